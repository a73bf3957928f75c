#include "core/model/Primitives.h"
#include "core/physics/Drop.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/SceneBuilder.h"

using namespace pfb;
using namespace pfb::test;

namespace {

SceneBuilder visibleFloor()
{
    SceneBuilder scene;
    scene.setBoxMesh(scene.addFloor(20), {20, 1, 20});
    return scene;
}

std::string findingsOfDrop(const SceneBuilder& scene, const DropSettings& settings = {})
{
    const Prefab prefab = scene.build();
    return findingsOf(prefab, simulate(setUpDrop(prefab, settings)).findings);
}

} // namespace

class DropFindingsTest : public QObject {
    Q_OBJECT

private slots:
    void fallingThroughAFloorFailsThoughALowerOneCatches()
    {
        SceneBuilder scene = visibleFloor();
        scene.addVisibleBox("upper", {0, 2.9, 0}, {6, 0.2, 6});
        const Prefab prefab = scene.build();
        const Recording drop =
            simulate(setUpDrop(prefab, {.mode = DropMode::Point, .point = {1, 3.3, 1}, .probe = ProbeKind::Capsule}));
        QCOMPARE(findingsOf(prefab, drop.findings), "fell-through:upper");
        VERIFY_CONTAINS(drop.findings[0].message, "by 3.0 m");
        VERIFY_NEAR(drop.findings[0].position.value(), glm::dvec3(1, 3, 1), 0.01);
        QCOMPARE(findingsOfDrop(scene, {.mode = DropMode::Point, .point = {5, 3.3, 5}}), "");
    }

    void rainFailsForARampButNotForARoof()
    {
        for (const double height : {0, 3}) {
            SceneBuilder scene = visibleFloor();
            // 8 m long at 30°, so that its foot lies at `height`.
            scene.setBoxMesh(scene.addObject("slope", Kind::Mesh, {{0, height + 2, 0}, turned(30, {0, 0, 1})}),
                             {8, 0.02, 8});
            QCOMPARE(findingsOfDrop(scene, {.mode = DropMode::Rain}), height == 0 ? "fell-through:slope" : "");
        }
    }

    void rainMayPassThroughTheCrownOfATree()
    {
        SceneBuilder scene = visibleFloor();
        scene.addBody("trunk", Role::Static, {0.4, 1.5, 0.4}, Box{{0.3, 3, 0.3}});
        const ObjectId crown = scene.addVisibleBox("crown", {0.4, 6, 0.4}, glm::dvec3(1));
        scene.builder().objects[crown].mesh = sharedMesh(capsulePart(3, 6));
        QCOMPARE(findingsOfDrop(scene, {.mode = DropMode::Rain}), "");
    }

    void aBodyStillInTheAirDoesNotPass()
    {
        SceneBuilder scene = visibleFloor();
        scene.addBody("crate", Role::Dynamic, {0, 100, 0}, Box{});
        QCOMPARE(findingsOfDrop(scene, {.duration = 2}), "still-falling:crate");
        QCOMPARE(findingsOfDrop(scene), "");
    }

    void aSpeedPastTheLimitOfSubstepsIsAFinding()
    {
        SceneBuilder scene = visibleFloor();
        scene.bodyOf(scene.addBody("bullet", Role::Dynamic, {0, 5, 0}, Sphere{0.002})).velocity = {0, -3000, 0};
        VERIFY_CONTAINS(findingsOfDrop(scene), "too-fast:bullet");
    }

    void aStoppedDropEndsAtOnce()
    {
        SceneBuilder scene = visibleFloor();
        scene.addBody("feather", Role::Dynamic, {0, 100, 0}, Box{});
        std::stop_source stop;
        const auto stopAtATenth = [&](double share) {
            if (share >= 0.1)
                stop.request_stop();
        };
        const Recording drop =
            simulate(setUpDrop(scene.build(), {.gravity = 0.01, .duration = 60}), {stop.get_token(), stopAtATenth});
        VERIFY_NEAR(drop.duration, 6.5, 0.6);
    }

    void aMarkerAtFloorHeightIsBlamedOnTheWallThatItIsIn()
    {
        SceneBuilder scene = visibleFloor();
        scene.addBody("wall", Role::Static, {3, 1.5, 0}, Box{{0.4, 3, 8}});
        scene.addObject("free", Kind::Marker, Pose{{0, 0, 0}});
        scene.addObject("guard", Kind::Marker, Pose{{3, 0, 0}});
        const Prefab prefab = scene.build();
        Findings findings;
        checkMarkers(CollisionScene(prefab), findings);
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings[0].object, idOf(prefab, "guard"));
        VERIFY_CONTAINS(findings[0].message, "wall");
    }
};

QTEST_GUILESS_MAIN(DropFindingsTest)
#include "DropFindingsTest.moc"
