#include "core/physics/Drop.h"

#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/SceneBuilder.h"

using namespace pfb;
using namespace pfb::test;

namespace {

constexpr double g = 9.81;

Recording drop(const SceneBuilder& scene, const DropSettings& settings = {})
{
    return simulate(stageDrop(scene.build()), settings);
}

const BodyResult& resultOf(const Recording& recording, std::string_view node)
{
    const ObjectId object = idOf(*recording.stage.scene, node);
    return recording.bodies.at(std::ranges::find(recording.bodies, object, &BodyResult::object) -
                               recording.bodies.begin());
}

} // namespace

class DropTest : public QObject {
    Q_OBJECT

private slots:
    void bodiesRestBelowTheirStart()
    {
        const Recording recording = simulate(stageDrop(load(fixture("workshop-defaults.pfb.fbx"))));
        QVERIFY(recording.passed());
        QVERIFY(!recording.stage.groundHeight);
        VERIFY_NEAR(resultOf(recording, "parcel__dynamic").position, glm::dvec3(3, 0.8 + 0.15, -2), 0.005);
        VERIFY_NEAR(resultOf(recording, "drum__dynamic").position, glm::dvec3(-2, 0.4, 0), 0.005);
        VERIFY_NEAR(resultOf(recording, "orb__dynamic").position, glm::dvec3(0, 0.3, 3), 0.005);
        QCOMPARE(std::ranges::count(recording.bodies, Verdict::Resting, &BodyResult::verdict), 3);

        // The orb's bottom falls 1.7 m to the hoop's top, and its top 3.3 m to the hoop's bottom.
        QCOMPARE(recording.events.size(), 2);
        QCOMPARE(recording.events[0].crossing, Crossing::Enter);
        QCOMPARE(recording.events[0].field, idOf(*recording.stage.scene, "hoop__sensor"));
        VERIFY_NEAR(recording.events[0].time, std::sqrt(2 * 1.7 / g), 0.01);
        VERIFY_NEAR(recording.events[1].time, std::sqrt(2 * 3.3 / g), 0.01);
    }

    void aBodyOverAHoleFallsOut()
    {
        const Recording recording = simulate(stageDrop(load(fixture("pit.pfb.fbx"))));
        QCOMPARE(resultOf(recording, "gone__dynamic").verdict, Verdict::FellOut);
        QCOMPARE(resultOf(recording, "kept__dynamic").verdict, Verdict::Resting);
        QVERIFY(!recording.passed());
    }

    void everyRunIsTheSame()
    {
        const Stage stage = stageDrop(load(sample()));
        const std::uint64_t hash = simulate(stage).hash;
        QCOMPARE(simulate(stage, {.keepTracks = false}).hash, hash);
        QVERIFY(simulate(stage, {.gravity = glm::dvec3(0, -9.8, 0)}).hash != hash);
    }

    void aBarrierBlocksAndASensorDoesNot()
    {
        for (const Role role : {Role::Barrier, Role::Sensor}) {
            SceneBuilder scene;
            scene.addBody("field", role, {0, 2, 0}, Box{{4, 1, 4}});
            scene.addBody("crate", Role::Dynamic, {0, 5, 0}, Box{});
            const Recording recording = drop(scene);
            QCOMPARE(recording.stage.groundHeight.has_value(), role == Role::Sensor);
            VERIFY_NEAR(resultOf(recording, "crate").position.y, role == Role::Barrier ? 3 : 0.5, 0.005);
        }
    }

    void aPropFallsWhole()
    {
        SceneBuilder scene;
        const ObjectId table = scene.addBody("table", Role::Static, {0, 0.5, 0}, Box{{2, 1, 1}});
        scene.addBody("vase", Role::Static, Pose{{0, 1.2, 0}}, {{Cylinder{0.1, 0.4}}}, table);
        scene.addBody("aura", Role::Sensor, {0, 0.5, 0}, Sphere{1});
        const Recording recording = drop(scene);
        QCOMPARE(recording.stage.mode, DropMode::WholeProp);
        QCOMPARE(recording.bodies.size(), 1);
        QCOMPARE(recording.bodies[0].verdict, Verdict::Resting);
        QVERIFY(recording.events.empty());
        QVERIFY(recording.motionsAt(10)[idOf(*recording.stage.scene, "vase")].value().position.y < -0.4);
    }

    void aPropWithoutCollisionFallsAsItsHull()
    {
        SceneBuilder scene;
        scene.addVisibleBox("book", {0, 0.05, 0}, {0.3, 0.1, 0.2});
        const Recording recording = drop(scene);
        QCOMPARE(resultOf(recording, "book").verdict, Verdict::Resting);
        VERIFY_NEAR(resultOf(recording, "book").position, glm::dvec3(0, 0.05, 0), 0.002);
    }

    void probesThatMissALevelDoNotFailIt()
    {
        SceneBuilder scene;
        scene.addFloor(10);
        scene.addFloor(10, 1, {20, 0, 0});
        const Recording recording = drop(scene);
        QCOMPARE(recording.stage.mode, DropMode::ProbeRain);
        QVERIFY(recording.passed());
        QVERIFY(recording.bodies.size() > 20);
        for (const BodyResult& probe : recording.bodies) {
            const double fromMiddle = std::abs(recording.stage.scene->objects[probe.object].position().x - 10);
            QCOMPARE(probe.verdict, fromMiddle < 5 ? Verdict::FellOut : Verdict::Resting);
        }
    }

    void anEmptyPrefabStillDropsSomething()
    {
        const Recording recording = drop({});
        QCOMPARE(recording.bodies.at(0).verdict, Verdict::Resting);
    }

    void childrenFollowTheirBody()
    {
        SceneBuilder scene;
        const ObjectId cart = scene.addBody("cart", Role::Dynamic, {0, 3, 0}, Box{});
        scene.addBody("wheels", Role::Static, Pose{{0, 2, 0}}, {{Box{}}}, cart);
        const ObjectId flag = scene.addObject("flag", Kind::Marker, {{0, 4, 0}}, cart);
        const Recording recording = drop(scene);
        VERIFY_NEAR(resultOf(recording, "cart").position.y, 1.5, 0.005);
        VERIFY_NEAR(recording.motionsAt(10)[flag].value().position, glm::dvec3(0, -1.5, 0), 0.005);
        VERIFY_NEAR(recording.motionsAt(0.4)[flag].value().position.y, -g * 0.4 * 0.4 / 2, 0.02);
    }
};

QTEST_GUILESS_MAIN(DropTest)
#include "DropTest.moc"
