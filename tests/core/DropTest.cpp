#include "core/physics/Drop.h"

#include "core/tasks/Parallel.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/SceneBuilder.h"

using namespace pfb;
using namespace pfb::test;

namespace {

constexpr double g = 9.81;

Recording drop(const SceneBuilder& scene, const DropSettings& settings = {})
{
    return simulate(setUpDrop(scene.build(), settings));
}

const BodyResult& resultOf(const Recording& recording, std::string_view node)
{
    const ObjectId object = idOf(*recording.setup.scene, node);
    return recording.bodies.at(std::ranges::find(recording.bodies, object, &BodyResult::object) -
                               recording.bodies.begin());
}

} // namespace

class DropTest : public QObject {
    Q_OBJECT

private slots:
    void bodiesRestBelowTheirStart()
    {
        const Recording recording = simulate(setUpDrop(load(fixture("workshop-defaults.pfb.fbx"))));
        QVERIFY(passes(recording.findings));
        QVERIFY(!recording.setup.groundHeight);
        VERIFY_NEAR(resultOf(recording, "parcel__dynamic").position, glm::dvec3(3, 0.8 + 0.15, -2), 0.005);
        VERIFY_NEAR(resultOf(recording, "drum__dynamic").position, glm::dvec3(-2, 0.4, 0), 0.005);
        VERIFY_NEAR(resultOf(recording, "orb__dynamic").position, glm::dvec3(0, 0.3, 3), 0.005);
        QCOMPARE(std::ranges::count(recording.bodies, Verdict::Resting, &BodyResult::verdict), 3);

        // The orb's bottom falls 1.7 m to the hoop's top, and its top 3.3 m to the hoop's bottom.
        QCOMPARE(recording.events.size(), 2);
        QCOMPARE(recording.events[0].crossing, Crossing::Enter);
        QCOMPARE(recording.events[0].field, idOf(*recording.setup.scene, "hoop__sensor"));
        VERIFY_NEAR(recording.events[0].time, std::sqrt(2 * 1.7 / g), 0.01);
        VERIFY_NEAR(recording.events[1].time, std::sqrt(2 * 3.3 / g), 0.01);
    }

    void aBodyOverAHoleFallsOut()
    {
        const Recording recording = simulate(setUpDrop(load(fixture("pit.pfb.fbx"))));
        QCOMPARE(resultOf(recording, "gone__dynamic").verdict, Verdict::FellOut);
        QCOMPARE(resultOf(recording, "kept__dynamic").verdict, Verdict::Resting);
        QVERIFY(!passes(recording.findings));
    }

    void everyRunIsTheSame()
    {
        const Prefab prefab = load(sample());
        const std::uint64_t hash = simulate(setUpDrop(prefab)).hash;
        for (const std::uint64_t other : parallelMap(std::array{true, false, true, false}, [&](bool keepTracks) {
                 return simulate(setUpDrop(prefab, {.keepTracks = keepTracks})).hash;
             }))
            QCOMPARE(other, hash);
        QVERIFY(simulate(setUpDrop(prefab, {.gravity = 9.8})).hash != hash);
    }

    void aBarrierBlocksAndASensorDoesNot()
    {
        for (const Role role : {Role::Barrier, Role::Sensor}) {
            SceneBuilder scene;
            scene.addBody("field", role, {0, 2, 0}, Box{{4, 1, 4}});
            scene.addBody("crate", Role::Dynamic, {0, 5, 0}, Box{});
            const Recording recording = drop(scene);
            QCOMPARE(recording.setup.groundHeight.has_value(), role == Role::Sensor);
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
        QCOMPARE(recording.bodies.size(), 1);
        QCOMPARE(recording.bodies[0].verdict, Verdict::Resting);
        QVERIFY(recording.events.empty());
        QVERIFY(recording.motionsAt(10)[idOf(*recording.setup.scene, "vase")].value().position.y < -0.4);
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
        QCOMPARE(recording.setup.settings.mode, DropMode::Rain);
        QVERIFY(passes(recording.findings));
        QVERIFY(recording.bodies.size() > 20);
        for (const BodyResult& probe : recording.bodies) {
            const double fromMiddle = std::abs(recording.setup.scene->objects[probe.object].position().x - 10);
            QCOMPARE(probe.verdict, fromMiddle < 5 ? Verdict::FellOut : Verdict::Resting);
        }
    }

    void aBodyThatBeginsInsideIsEjected()
    {
        for (const double sunk : {0.01, 0.3}) {
            SceneBuilder scene;
            const ObjectId floor = scene.addFloor(10);
            scene.addBody("crate", Role::Dynamic, {0, 0.5 - sunk, 0}, Box{});
            const Recording recording = drop(scene);
            QCOMPARE(passes(recording.findings), sunk < 0.1);
            QCOMPARE(recording.bodies[0].verdict, sunk < 0.1 ? Verdict::Resting : Verdict::Ejected);
            if (const auto inside = recording.bodies[0].beganInside) {
                QCOMPARE(inside->other, floor);
                VERIFY_NEAR(inside->depth, sunk, 1e-6);
            }
        }
    }

    void aFallNamesWhereItBegan()
    {
        SceneBuilder scene;
        scene.addFloor(4);
        scene.bodyOf(scene.addBody("ball", Role::Dynamic, {0, 0.1, 0}, Sphere{0.1})).velocity = {4, 0, 0};
        scene.addBody("stone", Role::Dynamic, {-5, 3, 1}, Sphere{0.1});
        const Recording recording = drop(scene);
        VERIFY_NEAR(resultOf(recording, "ball").left.value().position, glm::dvec3(2, 0.1, 0), 0.1);
        VERIFY_NEAR(resultOf(recording, "stone").left.value().position, glm::dvec3(-5, -1, 1), 0.1);
    }

    void aPostThatFallsOverHasToppled()
    {
        for (const double lean : {2, 25}) {
            SceneBuilder scene;
            scene.addFloor(20);
            scene.addBody("post", Role::Dynamic, {{0, 1.05, 0}, turned(lean, {0, 0, 1})}, {{Box{{0.3, 2, 0.3}}}});
            QCOMPARE(drop(scene).bodies.at(0).isToppled, lean > 10);
        }
    }

    void everythingLooseFallsFromTheHeight()
    {
        SceneBuilder scene;
        scene.addBody("wall", Role::Static, {0, 1, 0}, Box{{4, 2, 1}});
        scene.addBody("buttress", Role::Static, {0, 0.5, 0.7}, Box{});
        const Recording recording = drop(scene, {.mode = DropMode::Loose, .height = 3});
        QVERIFY(passes(recording.findings));
        VERIFY_NEAR(objectOf(*recording.setup.scene, "wall").position().y, 4, 1e-9);
        VERIFY_NEAR(resultOf(recording, "wall").position, glm::dvec3(0, 1, 0), 0.01);
        VERIFY_NEAR(resultOf(recording, "buttress").position, glm::dvec3(0, 0.5, 0.7), 0.01);
    }

    void aPlayerAtEachMarkerStandsFallsOrIsStuck()
    {
        SceneBuilder scene;
        scene.addFloor(10);
        scene.addBody("beam", Role::Static, {3, 1.5, 0}, Box{});
        for (const auto& [name, x] : {std::pair("good", 0), std::pair("low", 3), std::pair("void", 8)})
            scene.addObject(name, Kind::Marker, {{x, 0, 0}});
        const Recording recording = drop(scene, {.mode = DropMode::Markers, .probe = ProbeKind::Capsule});
        VERIFY_NEAR(resultOf(recording, "(probe at good)").position, glm::dvec3(0, 0.9, 0), 0.005);
        QCOMPARE(resultOf(recording, "(probe at low)").verdict, Verdict::Ejected);
        QVERIFY(resultOf(recording, "(probe at void)").fails);
    }

    void settingsChangeTheWorld()
    {
        SceneBuilder scene;
        scene.addFloor(2);
        const DropSettings offTheEdge{
            .mode = DropMode::Point, .point = {5, 10, 0}, .probe = ProbeKind::Box, .probeSize = 1};
        QCOMPARE(drop(scene, offTheEdge).bodies.at(0).verdict, Verdict::FellOut);
        DropSettings caught = offTheEdge;
        caught.ground = Ground::On;
        caught.groundHeight = -4;
        VERIFY_NEAR(drop(scene, caught).bodies.at(0).position.y, -3.5, 0.005);
        caught.gravity = 1;
        caught.duration = 2;
        VERIFY_NEAR(drop(scene, caught).bodies.at(0).position.y, 10.53 - 2, 0.01);
        QVERIFY(!validate(DropSettings{.duration = NAN}));

        // A box at 3 m/s slides v² / (2 μ g).
        SceneBuilder rink;
        rink.addFloor(50);
        rink.bodyOf(rink.addBody("puck", Role::Dynamic, {0, 0.1, 0}, Box{{1, 0.2, 1}})).velocity = {3, 0, 0};
        VERIFY_NEAR(drop(rink, {.friction = 0.1}).bodies.at(0).position.x, 9 / (2 * 0.1 * g), 0.05);
    }

    void theRecordingHasTrailsAndContacts()
    {
        SceneBuilder scene;
        scene.addFloor(10);
        scene.addBody("ball", Role::Dynamic, {1, 2.5, 0}, Sphere{});
        const Recording recording = drop(scene);
        QVERIFY(recording.contacts.pointsAt(0.3).empty());
        VERIFY_NEAR(recording.contacts.pointsAt(0.9).at(0), glm::dvec3(1, 0, 0), 0.005);
        const std::vector<glm::dvec3> trail = recording.bodies[0].track.trailUntil(5, 20);
        QVERIFY(trail.size() <= 21);
        VERIFY_NEAR(trail.front(), glm::dvec3(1, 2.5, 0), 1e-6);
        VERIFY_NEAR(trail.back(), glm::dvec3(1, 0.5, 0), 0.005);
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
