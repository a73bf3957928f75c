#include "core/audit/Audit.h"

#include "core/audit/Fault.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/SceneBuilder.h"

using namespace pfb;
using namespace pfb::test;

namespace {

/// A visible square floor, whose collision leaves out a strip across its middle.
void addSplitFloor(SceneBuilder& scene, double width, double gap, double height)
{
    const glm::dvec3 half((width - gap) / 2, 0.5, width);
    const glm::dvec3 aside((width + gap) / 4, 0, 0);
    const ObjectId floor = scene.addBody("floor", Role::Static, Pose{{0, height, 0}},
                                         {{Box{half}, Pose{aside}}, {Box{half}, Pose{-aside}}});
    scene.setBoxMesh(floor, {width, 0.5, width});
}

Findings regionsOf(const SceneBuilder& scene, const Fault& fault)
{
    Findings regions = audit(scene.build(), {}).findings;
    std::erase_if(regions, [&](const Finding& region) { return region.detail != fault.name; });
    return regions;
}

/// Rolling ground, with heights of up to `rise` metres and a wavelength of 200 m.
SharedMesh terrain(std::uint32_t cells, double width, double rise)
{
    MeshPart part;
    for (std::uint32_t row = 0; row <= cells; ++row) {
        for (std::uint32_t column = 0; column <= cells; ++column) {
            const glm::dvec2 at = glm::dvec2(column, row) * (width / cells);
            const glm::dvec2 wave = glm::sin(at * glm::two_pi<double>() / 200.0);
            part.vertices.push_back({glm::dvec3(at.x, rise * wave.x * wave.y, at.y)});
            if (row < cells && column < cells)
                for (const std::uint32_t corner : {0U, cells + 1, 1U, 1U, cells + 1, cells + 2})
                    part.indices.push_back(row * (cells + 1) + column + corner);
        }
    }
    return sharedMesh(std::move(part));
}

SceneBuilder meshWithCollision(const SharedMesh& seen, const SharedMesh& collision)
{
    SceneBuilder scene;
    const ObjectId ground = scene.addBody("ground", Role::Static, glm::dvec3(0), TriangleMesh{collision});
    scene.setBoxMesh(ground, glm::dvec3(1));
    scene.builder().objects[ground].mesh = seen;
    return scene;
}

} // namespace

class AuditTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeFloorIsClean()
    {
        SceneBuilder scene;
        addSplitFloor(scene, 20, 0, 0);
        QVERIFY(audit(scene.build(), {}).findings.empty());
    }

    void aNarrowGapInALargeLevelIsFound()
    {
        SceneBuilder scene;
        addSplitFloor(scene, 200, 0.3, 0);
        const Findings holes = regionsOf(scene, faults::holeOverNothing);
        QCOMPARE(holes.size(), 1U);
        QCOMPARE(holes[0].severity, Severity::Error);
        QVERIFY(std::abs(holes[0].area() - 200 * 0.3) < 6);
    }

    void aHoleOverALowerStoreyIsAWarning()
    {
        SceneBuilder scene;
        addSplitFloor(scene, 10, 0, 0);
        addSplitFloor(scene, 10, 1, 3);
        const Findings holes = regionsOf(scene, faults::hole);
        QCOMPARE(holes.size(), 1U);
        QCOMPARE(holes[0].severity, Severity::Warning);
        QVERIFY(std::abs(holes[0].position.value().y - 3.25) < 0.01);
    }

    void collisionBeyondItsMeshIsInvisibleAndExcess()
    {
        SceneBuilder scene;
        scene.setBoxMesh(scene.addBody("step", Role::Static, glm::dvec3(0), Box{{2, 2, 2}}), {2, 1, 2});
        const Findings tops = regionsOf(scene, faults::invisibleFloor);
        QCOMPARE(tops.size(), 1U);
        QVERIFY(std::abs(tops[0].area() - 4) < 0.4);
        const Fit fit = audit(scene.build(), {}).fits.at(0);
        QVERIFY(std::abs(fit.excess - 0.5) < 0.01);
        QVERIFY(fit.uncovered < 0.01);
    }

    void aWallWithoutCollisionAndOneWithoutAMeshAreFound()
    {
        SceneBuilder scene;
        scene.addVisibleBox("seen", {0, 0, 0}, {4, 2, 1});
        scene.addBody("unseen", Role::Static, {0, 0, 10}, Box{{3, 2, 1}});
        scene.addBody("fence", Role::Barrier, {0, 0, 20}, Box{});
        VERIFY_NEAR(regionsOf(scene, faults::wallWithoutCollision).at(0).area(), 2 * 2 * (4 + 1), 0.01);
        const Findings blocked = regionsOf(scene, faults::invisibleWall);
        QCOMPARE(blocked.size(), 1U);
        VERIFY_NEAR(blocked[0].area(), 2 * 2 * (3 + 1), 0.01);
    }

    void anObjectTooLargeToSampleIsAnErrorOnItAlone()
    {
        SceneBuilder scene;
        addSplitFloor(scene, 10, 1, 0);
        const ObjectId stretched = scene.addBody("stretched", Role::Static, {0, 50, 0}, Box{{1e30, 1, 1}});
        scene.setBoxMesh(stretched, {1e30, 1, 3});
        const Findings unmeasured = regionsOf(scene, faults::unmeasured);
        QCOMPARE(unmeasured.size(), 1U);
        QCOMPARE(unmeasured[0].object, stretched);
        QCOMPARE(unmeasured[0].severity, Severity::Error);
        VERIFY_NEAR(regionsOf(scene, faults::holeOverNothing).back().area(), 10, 0.5);
    }

    void terrainOfTwoKilometresIsMeasuredAndItsOneHoleFound()
    {
        // A chord of 10 m lies at most 2 × (2π / 200)² × 10² / 4 = 0.05 m off this wave.
        const SharedMesh seen = terrain(400, 2000, 2);
        const SharedMesh coarse = terrain(200, 2000, 2);
        QVERIFY(audit(meshWithCollision(seen, coarse).build(), {}, FitDetail::None).findings.empty());

        MeshPart torn = coarse->parts[0];
        const auto cell = torn.indices.begin() + 6L * (200 * 70 + 130);
        torn.indices.erase(cell, cell + 6);
        const Findings holes = audit(meshWithCollision(seen, sharedMesh(torn)).build(), {}, FitDetail::None).findings;
        QCOMPARE(holes.size(), 1U);
        VERIFY_NEAR(holes[0].area(), 100, 5);
        VERIFY_NEAR(holes[0].position.value(), glm::dvec3(1305, 0, 705), 2);
    }

    void onlyTheAreaOverNothingIsAnError()
    {
        SceneBuilder scene;
        scene.addVisibleBox("deck", {0, 3, 0}, {10, 0.02, 10});
        scene.setBoxMesh(scene.addFloor(10, 0.02, {3, 0, 0}), {10, 0.02, 10});
        VERIFY_NEAR(regionsOf(scene, faults::holeOverNothing).at(0).area(), 30, 1);
        VERIFY_NEAR(regionsOf(scene, faults::hole).at(0).area(), 70, 1);
    }

    void aLoneShapeNeedNotBeConvex()
    {
        const SharedMesh hills = terrain(20, 200, 20);
        SceneBuilder scene = meshWithCollision(hills, hills);
        const Fit fit = audit(scene.build(), {}).fits.at(0);
        QVERIFY(fit.excess < 0.01 && fit.uncovered < 0.01);
    }

    void whatBlocksNothingIsNoFloor()
    {
        const std::vector<std::function<void(Prefab&)>> spoilers{[](Prefab& p) { p.shapes[0].isTrigger = true; },
                                                                 [](Prefab& p) { p.bodies[0].isCollidable = false; }};
        for (const auto& spoil : spoilers) {
            SceneBuilder scene;
            scene.setBoxMesh(scene.addFloor(4), {4, 1, 4});
            spoil(scene.builder());
            VERIFY_NEAR(regionsOf(scene, faults::holeOverNothing).at(0).area(), 16, 0.01);
        }
    }
};

QTEST_GUILESS_MAIN(AuditTest)
#include "AuditTest.moc"
