#include "core/model/Placement.h"

#include "core/model/Measure.h"
#include "tests/support/Checks.h"
#include "tests/support/SceneBuilder.h"

using namespace pfb;
using namespace pfb::test;

namespace {

Prefab crate()
{
    SceneBuilder scene;
    scene.setBoxMesh(scene.addBody("crate", Role::Dynamic, {1, 0, 0}, Box{{1, 2, 3}}), {1, 2, 3});
    scene.addBody("rock", Role::Static, {0, 9, 0}, Hull{boxMesh({1, 1, 1})});
    Prefab prefab = scene.build();
    prefab.objects[0].direction = {1, 0, 0};
    prefab.settings.gravity = {0, -3, 0};
    return prefab;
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
        VERIFY_NEAR(placed.objects[0].direction.value(), glm::dvec3(0, 1, 0), 1e-9);

        const MassProperties& mass = placed.bodies[0].mass;
        QCOMPARE(mass.mass, 6000.0 * 8);
        VERIFY_NEAR(mass.centre, glm::dvec3(10, 2, 0), 1e-9);
        QCOMPARE(mass.inertia[1][1], 6000.0 * (4 + 9) / 12 * 32);
        QCOMPARE(placed.settings.gravity, glm::dvec3(0, -3, 0));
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
