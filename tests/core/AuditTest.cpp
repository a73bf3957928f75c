#include "core/audit/Audit.h"

#include "tests/support/Checks.h"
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

std::vector<Region> regionsOf(const SceneBuilder& scene, Fault fault)
{
    std::vector<Region> regions = audit(scene.build(), {}).regions;
    std::erase_if(regions, [&](const Region& region) { return region.fault != fault; });
    return regions;
}

} // namespace

class AuditTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeFloorIsClean()
    {
        SceneBuilder scene;
        addSplitFloor(scene, 20, 0, 0);
        QVERIFY(audit(scene.build(), {}).regions.empty());
    }

    void aNarrowGapInALargeLevelIsFound()
    {
        SceneBuilder scene;
        addSplitFloor(scene, 200, 0.3, 0);
        const std::vector<Region> holes = regionsOf(scene, Fault::Hole);
        QCOMPARE(holes.size(), 1U);
        QCOMPARE(holes[0].severity, Severity::Error);
        QVERIFY(std::abs(holes[0].area - 200 * 0.3) < 6);
    }

    void aHoleOverALowerStoreyIsAWarning()
    {
        SceneBuilder scene;
        addSplitFloor(scene, 10, 0, 0);
        addSplitFloor(scene, 10, 1, 3);
        const std::vector<Region> holes = regionsOf(scene, Fault::Hole);
        QCOMPARE(holes.size(), 1U);
        QCOMPARE(holes[0].severity, Severity::Warning);
        QVERIFY(std::abs(holes[0].position.y - 3.25) < 0.01);
    }

    void collisionBeyondItsMeshIsInvisibleAndExcess()
    {
        SceneBuilder scene;
        scene.setBoxMesh(scene.addBody("step", Role::Static, glm::dvec3(0), Box{{2, 2, 2}}), {2, 1, 2});
        const std::vector<Region> tops = regionsOf(scene, Fault::Invisible);
        QCOMPARE(tops.size(), 1U);
        QVERIFY(std::abs(tops[0].area - 4) < 0.4);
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
        VERIFY_NEAR(regionsOf(scene, Fault::WalkThrough).at(0).area, 2 * 2 * (4 + 1), 0.01);
        const std::vector<Region> blocked = regionsOf(scene, Fault::BlockedAir);
        QCOMPARE(blocked.size(), 1U);
        VERIFY_NEAR(blocked[0].area, 2 * 2 * (3 + 1), 0.01);
    }

    void anObjectTooLargeToSampleIsAnErrorOnItAlone()
    {
        SceneBuilder scene;
        addSplitFloor(scene, 10, 1, 0);
        const ObjectId stretched = scene.addBody("stretched", Role::Static, {0, 50, 0}, Box{{1e30, 1, 1}});
        scene.setBoxMesh(stretched, {1e30, 1, 3});
        const std::vector<Region> unmeasured = regionsOf(scene, Fault::Unmeasured);
        QCOMPARE(unmeasured.size(), 1U);
        QCOMPARE(unmeasured[0].object, stretched);
        QCOMPARE(unmeasured[0].severity, Severity::Error);
        VERIFY_NEAR(regionsOf(scene, Fault::Hole).at(0).area, 10, 0.5);
    }
};

QTEST_GUILESS_MAIN(AuditTest)
#include "AuditTest.moc"
