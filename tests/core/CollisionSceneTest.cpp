#include "core/collision/CollisionScene.h"

#include "core/physics/Drop.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/SceneBuilder.h"

#include <random>

using namespace pfb;
using namespace pfb::test;

namespace {

/// One metre square, facing up.
SharedMesh sheet()
{
    return sharedMesh({{{{-0.5, 0, -0.5}}, {{-0.5, 0, 0.5}}, {{0.5, 0, 0.5}}, {{0.5, 0, -0.5}}}, {0, 1, 2, 0, 2, 3}});
}

Prefab levelOf(const Solid& solid, const Pose& pose = {})
{
    SceneBuilder scene;
    scene.addBody("level", Role::Static, pose, {{solid}});
    return scene.build();
}

/// Each has its top at y = 1, over the origin.
std::vector<Prefab> levelsOfEverySolid()
{
    const std::array<float, 9> heights{1, 1, 1, 1, 1, 1, 1, 1, 1};
    return {levelOf(Box{{4, 2, 4}}),
            levelOf(Sphere{1}),
            levelOf(Capsule{0.5, 2}),
            levelOf(Cylinder{2, 2}),
            levelOf(Plane(), Pose{{0, 1, 0}}),
            levelOf(Hull{boxMesh(glm::dvec3(1)), {4, 2, 4}}),
            levelOf(TriangleMesh{boxMesh(glm::dvec3(1)), {4, 2, 4}}),
            levelOf(heightField(heights, 3, {2, 1, 2}))};
}

constexpr Ray fromAbove{{0, 5, 0}, {0, -1, 0}};

} // namespace

class CollisionSceneTest : public QObject {
    Q_OBJECT

private slots:
    void everySolidAnswersRaysSweepsAndOverlaps()
    {
        for (const Prefab& level : levelsOfEverySolid()) {
            const CollisionScene scene(level);
            const Obstacles& blocking = scene.blocking();
            VERIFY_NEAR(blocking.castRay(fromAbove, 10).value().distance, 4, 1e-4);
            QVERIFY(!blocking.castRay(fromAbove, 3.9));
            VERIFY_NEAR(blocking.sweep({{0, 3, 0}, {0, 4, 0}, 0.25}, -worldUp, 10).value().distance, 1.75, 1e-3);
            QCOMPARE(blocking.overlapping({{0, 1.2, 0}, {0, 2, 0}, 0.25}).size(), 1U);
            QCOMPARE(blocking.overlapping({{0, 1.3, 0}, {0, 2, 0}, 0.25}).size(), 0U);
        }
    }

    void theDropRestsWhereTheQueriesSay()
    {
        for (const Prefab& level : levelsOfEverySolid()) {
            if (std::holds_alternative<Sphere>(level.shapes[0].solid) ||
                std::holds_alternative<Capsule>(level.shapes[0].solid))
                continue;
            const Recording drop =
                simulate(setUpDrop(level, {.mode = DropMode::Point, .point = {0, 2, 0}, .probeSize = 0.5}));
            VERIFY_NEAR(drop.bodies.at(0).position.y, 1.25, 0.01);
        }
    }

    void aBallSweptAtABallStopsWhereArithmeticSays()
    {
        const Prefab level = levelOf(Sphere{1});
        const CollisionScene scene(level);
        std::mt19937 random(7);
        for (int trial = 0; trial < 200; ++trial) {
            const double aside = std::uniform_real_distribution(0.0, 2.0)(random);
            const glm::dvec3 start(aside, 6, 0);
            const auto contact = scene.blocking().sweep({start, start, 0.5}, -worldUp, 20);
            QCOMPARE(contact.has_value(), aside < 1.5);
            if (aside < 1.45)
                VERIFY_NEAR(contact.value().distance, 6 - std::sqrt(1.5 * 1.5 - aside * aside), 1e-3);
        }
    }

    void aOneSidedFaceStopsOnlyWhatMeetsItsFront()
    {
        for (const double degrees : {0, 180}) {
            const Prefab level =
                levelOf(TriangleMesh{sheet(), {20, 1, 20}, true}, {glm::dvec3(0), turned(degrees, {1, 0, 0})});
            QCOMPARE(CollisionScene(level).blocking().castRay(fromAbove, 10).has_value(), degrees == 0);
            const Recording drop = simulate(setUpDrop(level, {.mode = DropMode::Point, .point = {1, 2, 0}}));
            QCOMPARE(passes(drop.findings), degrees == 0);
        }
    }

    void triggersInactiveShapesAndIgnoredLayersBlockNothing()
    {
        const std::vector<std::function<void(PrefabBuilder&)>> spoilers{
            [](PrefabBuilder& level) { level.shapes[0].isTrigger = true; },
            [](PrefabBuilder& level) { level.deactivateShapes(0); },
            [](PrefabBuilder& level) {
                level.shapes[0].layer = level.layerNamed("ghosts");
                level.contacts.ignoredLayers = {{defaultLayer, level.shapes[0].layer},
                                                {level.shapes[0].layer, defaultLayer}};
            }};
        for (const auto& spoil : spoilers) {
            SceneBuilder scene;
            scene.setBoxMesh(scene.addFloor(20), {20, 1, 20});
            spoil(scene.builder());
            const Prefab level = scene.build();
            QVERIFY(!CollisionScene(level).blocking().castRay(fromAbove, 10));
            QVERIFY(!passes(simulate(setUpDrop(level, {.mode = DropMode::Point, .point = {0, 2, 0}})).findings));
        }
    }
};

QTEST_GUILESS_MAIN(CollisionSceneTest)
#include "CollisionSceneTest.moc"
