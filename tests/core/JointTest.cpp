#include "core/model/Text.h"
#include "core/physics/Drop.h"
#include "tests/support/Checks.h"
#include "tests/support/Workbench.h"

using namespace pfb;
using namespace pfb::test;

namespace {

constexpr double g = 9.81;

Recording drop(const std::string& json, double duration = 3)
{
    const Opened prefab = Workbench().open(json);
    if (!prefab.findings.empty())
        throw std::runtime_error(prefab.findings[0].message);
    return simulate(setUpDrop(prefab, {.duration = duration}));
}

/// Where a point of an object is at a time.
glm::dvec3 pointAt(const Recording& recording, std::string_view node, const glm::dvec3& start, double time)
{
    return (recording.motionsAt(time)[idOf(*recording.setup.scene, node)].value() * Pose{start}).position;
}

/// The box around all the places that a point of an object visits.
Bounds sweptBy(const Recording& recording, std::string_view node, const glm::dvec3& start, double from = 0)
{
    Bounds swept;
    for (auto step = static_cast<int>(from * stepsPerSecond); step <= recording.duration * stepsPerSecond; ++step)
        swept.add(pointAt(recording, node, start, 1.0 * step / stepsPerSecond));
    return swept;
}

/// One link, a bar 1 m along X, on a joint at the origin.
std::string bar(const std::string& joint, const std::string& more = {})
{
    return "{'actors': {'articulated': [{'joints': [{" + joint +
           "}], 'links': [{'name': 'bar', CUBE, 'shapeScale': [1, 0.02, 0.02], 'shapeTranslation': [0, -0.01, "
           "-0.01]}]" +
           more + "}]}}";
}

std::string cubes(const std::string& first, const std::string& second, const std::string& constraints)
{
    const std::string cube = "CUBE, 'scale': [0.2, 0.2, 0.2], 'shapeTranslation': [-0.1, -0.1, -0.1]";
    return "{'actors': {'rigid': [{'name': 'a', " + cube + first + "}, {'name': 'b', 'translation': [1, 0, 0], " +
           cube + second + "}]}, 'constraints': {" + constraints + "}}";
}

const std::string holdA = "'rigidPivotPosition': [{'actor': 'a', 'stiffness': 1e9}], 'rigidPivotRotation': [{'actor': "
                          "'a', 'stiffness': 1e9}], ";

} // namespace

class JointTest : public QObject {
    Q_OBJECT

private slots:
    void aDoublePendulumSwingsAndHolds()
    {
        const std::string link = "CUBE, 'colliderType': 'Box', 'layer': 'L', 'scale': [0.3, 0.02, 0.02], "
                                 "'shapeTranslation': [0, -0.01, -0.01]";
        const Recording recording = drop(
            "{'actors': {'rigid': [{'name': 'a', " + link + "}, {'name': 'b', 'translation': [0.3, 0, 0], " + link +
                "}]},"
                "'constraints': {'rigidPivotPosition': [{'actor': 'a', 'stiffness': 25000}], 'rigidSphericalJoint': "
                "[{'actorA': 'a', 'actorB': 'b', 'localPosA': [0.3, 0, 0], 'stiffness': 25000}]},"
                "'contactFilter': {'layerContactSymmetric': [{'layers': ['L', 'L'], 'enable': false}]}}",
            10);
        QVERIFY(passes(recording.findings));
        QVERIFY(sweptBy(recording, "b", {0.6, 0, 0}).min.y < -0.58);
        VERIFY_NEAR(sweptBy(recording, "a", {0, 0, 0}).size(), glm::dvec3(0), 0.005);
        for (int step = 0; step < 1200; ++step)
            VERIFY_NEAR(pointAt(recording, "a", {0.3, 0, 0}, step / 120.0),
                        pointAt(recording, "b", {0.3, 0, 0}, step / 120.0), 0.005);
    }

    void aHingedBarSwingsAsPhysicsSays()
    {
        // From the horizontal, a bar takes K(1/√2) √(2L / 3g) to pass beneath its pivot.
        const Recording recording = drop(bar("'type': 'Revolute', 'axis': [0, 0, 1]"));
        VERIFY_NEAR(pointAt(recording, "bar", {1, 0, 0}, 1.85407 * std::sqrt(2 / (3 * g))), glm::dvec3(0, -1, 0), 0.02);
        VERIFY_NEAR(sweptBy(recording, "bar", {1, 0, 0}).min.x, -1, 0.01);
    }

    void linksKeepToTheirLimits()
    {
        const Bounds cart = sweptBy(
            drop(bar("'type': 'Prismatic', 'axis': [-1, 0, 0], 'minLimit': [0.1, 0, 0], 'maxLimit': [-0.2, 0, 0]",
                     ", 'jointVelocities': [1]")),
            "bar", {0, 0, 0});
        VERIFY_NEAR(cart.min, glm::dvec3(-0.2, 0, 0), 0.003);
        for (const std::string joint : {"'type': 'Revolute', 'axis': [0, 0, 1]", "'type': 'Spherical'"})
            VERIFY_NEAR(
                pointAt(drop(bar(joint + ", 'minLimit': [0, 0, -0.5], 'maxLimit': [0, 0, 1]")), "bar", {1, 0, 0}, 3),
                glm::dvec3(std::cos(0.5), -std::sin(0.5), 0), 0.01);

        // One that starts beyond its limits is eased in, not flung.
        const Recording eased =
            drop(bar("'type': 'Revolute', 'axis': [0, 0, 1], 'minLimit': [0, 0, 0.5], 'maxLimit': [0, 0, 1.4]"));
        VERIFY_NEAR(pointAt(eased, "bar", {1, 0, 0}, 3).y, std::sin(0.5), 0.01);
        QVERIFY(sweptBy(eased, "bar", {1, 0, 0}).max.y < std::sin(1.0));
    }

    void jointFrictionSlowsASlider()
    {
        // With viscous friction c, a mass m comes to rest after v m / c.
        const Recording recording =
            drop(bar("'type': 'Prismatic', 'axis': [1, 0, 0], 'friction': {'viscous': 2}", ", 'jointVelocities': [5]"));
        VERIFY_NEAR(pointAt(recording, "bar", {0, 0, 0}, 3).x, 5 * 0.4 / 2, 0.02);
    }

    void aFreeChainLandsAndSleeps()
    {
        const Recording recording =
            drop("{'actors': {'articulated': [{'translation': [0, 1, 0], 'jointVelocities': [1, 0, 0, 0, 0, 0, 0],"
                 "'joints': [{'type': 'Free'}, {'type': 'Revolute', 'axis': [0, 0, 1], 'parentLinkFromJoint': "
                 "{'translation': [1, 0, 0]}}],"
                 "'links': [{'name': 'a', CUBE, 'shapeScale': [1, 0.2, 1]}, {'name': 'b', 'parentLink': 0, CUBE, "
                 "'shapeScale': [1, 0.2, 1]}]}]}}",
                 10);
        VERIFY_NEAR(pointAt(recording, "b", {1, 1, 0}, 0.4), glm::dvec3(1.4, 1 - g * 0.08, 0), 0.01);
        QCOMPARE(recording.bodies.at(1).verdict, Verdict::Resting);
        VERIFY_NEAR(recording.bodies[1].position.y, 0, 0.005);
    }

    void aSoftConstraintIsASpring()
    {
        // 8 kg on 400 N/m sinks m g / k.
        const Recording recording = drop(cubes(
            ", 'hasGravity': false", "",
            "'rigidPivotPosition': [{'actor': 'b', 'targetPosition': [1, 0, 0], 'stiffness': 400, 'damping': 100}]"));
        VERIFY_NEAR(pointAt(recording, "b", {1, 0, 0}, 3).y, -8 * g / 400, 0.005);
        VERIFY_NEAR(pointAt(recording, "a", {0, 0, 0}, 3), glm::dvec3(0), 1e-9);
    }

    void constraintRangesHold()
    {
        const Recording slide = drop(cubes("", "",
                                           holdA + "'rigidPrismaticJoint': [{'actorA': 'a', 'actorB': 'b', 'freeAxis': "
                                                   "[0, 1, 0], 'min': -0.3, 'max': 0.1, 'stiffness': 1e9}]"));
        VERIFY_NEAR(pointAt(slide, "b", {1, 0, 0}, 3), glm::dvec3(1, -0.3, 0), 0.01);
        const Recording swing = drop(cubes(
            "", "",
            holdA +
                "'rigidSphericalJoint': [{'actorA': 'a', 'actorB': 'b', 'localPosA': [0.5, 0, 0], 'localPosB': [-0.5, "
                "0, 0], 'stiffness': 1e9}],"
                "'jointRotationRange': [{'actorA': 'a', 'actorB': 'b', 'angleRangeZ': [-0.4, 1], 'stiffness': 1e9}]"));
        VERIFY_NEAR(pointAt(swing, "b", {1, 0, 0}, 3).y, -0.5 * std::sin(0.4), 0.01);
    }

    void aBallRestsInAMovingCup()
    {
        for (const std::string cup : {"'translation': [0, 0.1, 0]", "'isStatic': true"}) {
            const Recording recording =
                drop("{'actors': {'rigid': [{'name': 'cup', 'shape': 'cup.mochi.h5', " + cup +
                         "},"
                         "{'name': 'ball', CUBE, 'colliderType': 'Sphere', 'scale': [0.06, 0.06, 0.06], "
                         "'shapeTranslation': [-0.03, -0.03, -0.03], 'translation': [0.01, 0.6, 0]}]}}",
                     10);
            const BodyResult& ball = recording.bodies.back();
            QCOMPARE(ball.verdict, Verdict::Resting);
            VERIFY_NEAR(ball.position.y, 0.02 + 0.03, 0.002);
            QVERIFY(std::hypot(ball.position.x, ball.position.z) < 0.06);
        }
    }

    void theResultListsWhatWasLeftOut()
    {
        const std::string json = bar("'type': 'Revolute', 'axis': [0, 0, 1]", ", 'name': 'arm'");
        const Recording recording =
            drop(json.substr(0, json.size() - 1) + ", 'controllers': [{'articulatedActor': 'arm'}]}", 0.1);
        VERIFY_CONTAINS(joined(recording.notes, " "), "Controllers are left out: controller.");
    }
};

QTEST_GUILESS_MAIN(JointTest)
#include "JointTest.moc"
