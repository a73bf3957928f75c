#include "core/physics/Drop.h"
#include "tests/support/Checks.h"
#include "tests/support/SceneBuilder.h"

#include <random>

using namespace pfb;
using namespace pfb::test;

namespace {

using Parts = std::vector<SceneBuilder::Part>;

Recording drop(const SceneBuilder& scene, double duration = 10)
{
    return simulate(setUpDrop(scene.build(), {.duration = duration, .keepTracks = false}));
}

/// Each is `size` tall, and centred on its origin.
std::map<std::string, Parts> bodiesOfSize(double size)
{
    const Box half{{size / 2, size, size}};
    return {{"ball", {{Sphere{size / 2}}}},
            {"box", {{Box{glm::dvec3(size)}}}},
            {"cylinder", {{Cylinder{size / 2, size}}}},
            {"capsule", {{Capsule{size / 2, 2 * size}, {glm::dvec3(0), turned(90, {0, 0, 1})}}}},
            {"hull", {{Hull{boxMesh(glm::dvec3(size))}}}},
            {"pair", {{half, {{-size / 4, 0, 0}}}, {half, {{size / 4, 0, 0}}}}}};
}

} // namespace

class PhysicsTest : public QObject {
    Q_OBJECT

private slots:
    void freeFallFollowsNewton()
    {
        SceneBuilder scene;
        scene.addFloor(10);
        scene.addBody("ball", Role::Dynamic, {0, 100, 0}, Sphere{});
        const BodyResult ball = drop(scene, 2).bodies.at(0);
        QCOMPARE(ball.verdict, Verdict::Moving);
        VERIFY_NEAR(100 - ball.position.y, 19.62, 19.62 * 0.005);
    }

    void restHeightIsExact_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<double>("size");
        QTest::addColumn<double>("away");
        for (const auto& body : bodiesOfSize(1))
            for (const double size : {0.02, 0.3, 20.0})
                for (const double away : {0.0, 5000.0})
                    QTest::addRow("%s of %g m at %g m", body.first.c_str(), size, away)
                        << body.first.c_str() << size << away;
    }

    void restHeightIsExact()
    {
        QFETCH(QString, kind);
        QFETCH(double, size);
        QFETCH(double, away);
        const glm::dvec3 site(away, 0, -away);
        SceneBuilder scene;
        scene.addFloor(100, 1, site);
        scene.addBody("body", Role::Dynamic, {site + glm::dvec3(0, size / 2 + 0.5, 0)},
                      bodiesOfSize(size).at(kind.toStdString()));
        const BodyResult body = drop(scene).bodies.at(0);
        QCOMPARE(body.verdict, Verdict::Resting);
        VERIFY_NEAR(body.position.y, size / 2, size / 2 * 0.01);
    }

    void aBoxSlidesOnlyAboveItsFrictionAngle()
    {
        for (const double beyond : {-1, 1}) {
            const glm::dquat tilt = turned(glm::degrees(std::atan(0.5)) + beyond, {0, 0, 1});
            const glm::dvec3 start = tilt * glm::dvec3(0, 0.7, 0);
            SceneBuilder scene;
            scene.addBody("slope", Role::Static, {glm::dvec3(0), tilt}, {{Box{{40, 1, 10}}}});
            scene.addBody("box", Role::Dynamic, {start, tilt}, {{Box{{1, 0.4, 1}}}});
            const BodyResult box = drop(scene, 3).bodies.at(0);
            QCOMPARE(box.verdict, beyond < 0 ? Verdict::Resting : Verdict::Moving);
            // a = g (sin θ - μ cos θ) = 0.191 m/s² at one degree beyond.
            VERIFY_NEAR(glm::distance(box.position, start), beyond < 0 ? 0 : 0.191 * 9 / 2, 0.05);
        }
    }

    void aCompoundTipsIfItsWeightOverhangs()
    {
        for (const double offset : {0.0, 0.4}) {
            SceneBuilder scene;
            scene.addFloor(20);
            scene.addBody("stand", Role::Dynamic, {{0, 1.2, 0}},
                          {{Box{{0.3, 1, 1}}, {{0, -0.7, 0}}}, {Box{{1, 0.4, 1}}, {{offset, 0, 0}}}});
            // The centre of mass is 4/7 of the offset from the middle of a foot 0.15 m to each side.
            QCOMPARE(drop(scene).bodies.at(0).position.y < 1.1, offset * 4 / 7 > 0.15);
        }
    }

    void nothingTunnelsThroughAThinFloor_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"ball", "box", "pair"})
            QTest::newRow(kind) << kind;
    }

    void nothingTunnelsThroughAThinFloor()
    {
        QFETCH(QString, kind);
        std::mt19937 random(7);
        std::uniform_real_distribution<double> unit(-1, 1);
        SceneBuilder scene;
        scene.addFloor(400, 0.02);
        for (int i = 0; i < 1000; ++i) {
            const glm::dvec3 start(i % 32 * 3 - 48, 25 + unit(random) / 4, std::floor(i / 32.0) * 3 - 48);
            const glm::dvec3 axis{unit(random), unit(random), unit(random)};
            scene.addBody("body", Role::Dynamic, {start, turned(180 * unit(random), axis)},
                          bodiesOfSize(0.05).at(kind.toStdString()));
        }
        for (const BodyResult& body : drop(scene, 4.5).bodies)
            QVERIFY2(body.position.y > 0.024, describe(body.position).c_str());
    }

    void aThinSensorSeesAFastBody()
    {
        SceneBuilder scene;
        scene.addFloor(200);
        scene.addBody("film", Role::Sensor, {0, 3, 0}, Box{{200, 0.01, 200}});
        for (int i = 0; i < 50; ++i)
            scene.addBody("ball", Role::Dynamic, {i, 40 + 0.013 * i, 0}, Sphere{0.025});
        const Recording recording = drop(scene);
        QCOMPARE(std::ranges::count(recording.events, Crossing::Enter, &SensorEvent::crossing), 50);
        QCOMPARE(std::ranges::count(recording.events, Crossing::Exit, &SensorEvent::crossing), 50);
    }
};

QTEST_GUILESS_MAIN(PhysicsTest)
#include "PhysicsTest.moc"
