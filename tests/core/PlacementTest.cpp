#include "core/model/Placement.h"

#include "core/model/Measure.h"
#include "tests/support/Checks.h"
#include "tests/support/SceneBuilder.h"

#include <random>

using namespace pfb;
using namespace pfb::test;

namespace {

Prefab crate()
{
    SceneBuilder scene;
    scene.setBoxMesh(scene.addBody("crate", Role::Dynamic, {1, 0, 0}, Box{{1, 2, 3}}), {1, 2, 3});
    scene.addBody("rock", Role::Static, {0, 9, 0}, Hull{boxMesh({1, 1, 1})});
    Prefab prefab = scene.build();
    prefab.objects[0].light = Light{{1, 0, 0}};
    prefab.joints.push_back({.child = 0,
                             .parentFrame = {{0, 1, 0}},
                             .childFrame = {{1, 1, 0}},
                             .slide = {Range{-1, 2}},
                             .turn = {Range{-1, 2}},
                             .stiffness = 7,
                             .damping = 3});
    prefab.bodies[0].velocity = {4, 0, 0};
    prefab.settings.gravity = {0, -3, 0};
    return prefab;
}

std::vector<glm::dvec3> measuresOf(const Prefab& prefab)
{
    const MassProperties& mass = prefab.bodies[0].mass;
    const Joint& joint = prefab.joints[0];
    std::vector<glm::dvec3> measures{mass.centre,
                                     mass.inertia[0],
                                     mass.inertia[1],
                                     {mass.mass, joint.slide[0].low, joint.turn[0].low},
                                     joint.parentFrame.position,
                                     joint.childFrame.rotation * glm::dvec3(1, 2, 3),
                                     *prefab.objects[0].direction()};
    for (const Object& object : prefab.objects)
        measures.insert(measures.end(), {object.position(), tightBounds(prefab, object).size()});
    return measures;
}

} // namespace

class PlacementTest : public QObject {
    Q_OBJECT

private slots:
    void scalesThenRotatesThenTranslates()
    {
        // A quarter turn about Z, not normalised.
        const Prefab placed = place(crate(), {"left", 2, glm::dquat(3, 0, 0, 3), {10, 0, 0}}).value();
        QCOMPARE(placed.objects[1].path, "left/crate/crate_col");
        for (const ObjectId id : {0, 1}) {
            VERIFY_NEAR(tightBounds(placed, placed.objects[id]).centre(), glm::dvec3(10, 2, 0), 1e-9);
            VERIFY_NEAR(tightBounds(placed, placed.objects[id]).size(), glm::dvec3(4, 2, 6), 1e-9);
        }
        VERIFY_NEAR(solidSize(placed.shapes[1].solid), glm::dvec3(2), 1e-9);
        VERIFY_NEAR(placed.objects[0].direction().value(), glm::dvec3(0, 1, 0), 1e-9);

        const MassProperties& mass = placed.bodies[0].mass;
        QCOMPARE(mass.mass, 6000.0 * 8);
        VERIFY_NEAR(mass.centre, glm::dvec3(10, 2, 0), 1e-9);
        QCOMPARE(mass.inertia[1][1], 6000.0 * (4 + 9) / 12 * 32);
        QCOMPARE(placed.settings.gravity, glm::dvec3(0, -3, 0));
        QCOMPARE(placed.bodies[0].velocity, glm::dvec3(4, 0, 0));

        const Joint& joint = placed.joints[0];
        VERIFY_NEAR(joint.childFrame.position, glm::dvec3(8, 2, 0), 1e-9);
        QCOMPARE((std::array{joint.slide[0].high, joint.turn[0].high, joint.stiffness, joint.damping}),
                 (std::array<double, 4>{4, 2, 7, 3}));
    }

    void placingTwiceEqualsPlacingOnceWithTheProduct()
    {
        std::mt19937 random(3);
        std::uniform_real_distribution<double> any(-2, 2);
        const auto vector = [&] { return glm::dvec3{any(random), any(random), any(random)}; };
        for (int trial = 0; trial < 200; ++trial) {
            const Placement first{"a", std::exp(any(random)), turned(90 * any(random), vector()), vector()};
            const Placement second{"b", std::exp(any(random)), turned(90 * any(random), vector()), vector()};
            const Prefab twice = place(place(crate(), first).value(), second).value();
            const Prefab once =
                place(crate(), {"b/a", first.scale * second.scale, second.rotation * first.rotation,
                                second.translation + second.rotation * first.translation * second.scale})
                    .value();
            QCOMPARE(twice.objects[1].path, once.objects[1].path);
            const std::vector<glm::dvec3> actual = measuresOf(twice);
            const std::vector<glm::dvec3> expected = measuresOf(once);
            for (std::size_t i = 0; i < actual.size(); ++i)
                VERIFY_NEAR(actual[i], expected[i], 1e-5 * (1 + glm::length(expected[i])));
        }
    }

    void sceneSettingsCanBeLeftOut() { QVERIFY(!place(crate(), {.useSceneSettings = false})->settings.gravity); }

    void badValuesAreRefused()
    {
        const std::vector<std::pair<Placement, std::string>> cases{{{.scale = 0}, "scale"},
                                                                   {{.scale = -1}, "scale"},
                                                                   {{.scale = INFINITY}, "scale"},
                                                                   {{.scale = NAN}, "scale"},
                                                                   {{.rotation = glm::dquat(0, 0, 0, 0)}, "rotation"},
                                                                   {{.rotation = glm::dquat(NAN, 0, 0, 1)}, "rotation"},
                                                                   {{.translation = {0, INFINITY, 0}}, "translation"}};
        for (const auto& [placement, word] : cases) {
            const Result<Prefab> placed = place(crate(), placement);
            QVERIFY(!placed);
            VERIFY_CONTAINS(placed.error().message(), word);
        }
    }
};

QTEST_GUILESS_MAIN(PlacementTest)
#include "PlacementTest.moc"
