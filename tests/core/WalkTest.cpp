#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/Yard.h"

using namespace pfb;
using namespace pfb::test;

namespace {

using Hindrance = walk::Obstruction::Cause;

/// Each form, at an angle and distance from the origin that changes from case to case.
std::vector<Yard> yards()
{
    std::vector<Yard> all;
    for (const Yard::Form form : {Yard::Form::Boxes, Yard::Form::Hulls, Yard::Form::Triangles})
        for (const double angle : {0.0, 13.0, 45.0, 118.7})
            all.emplace_back(form, Pose{glm::dvec3(41.3, 1.7, -77.7) * angle, turned(angle, worldUp)});
    return all;
}

using AddObstacle = std::function<void(Yard&, double measure)>;

/// A floor of 10 m with a square left out of its middle.
void addFloorWithPit(Yard& yard, double width)
{
    yard.enclose(5);
    yard.marker("start", {0, 0, 4});
    for (const double side : {-5.0, width / 2}) {
        yard.block("floor", {side, -4, -5}, {side + 5 - width / 2, 0, 5});
        yard.block("floor", {-width / 2, -4, side}, {width / 2, 0, side + 5 - width / 2});
    }
}

void addRamp(Yard& yard, double degrees)
{
    const double run = 2.5 / std::tan(glm::radians(degrees));
    const glm::dquat tilt = turned(degrees, {1, 0, 0});
    yard.turnedBlock("ramp", {glm::dvec3(0, 1.25, run / 2 - 2) - tilt * worldUp * 0.1, tilt},
                     {10, 0.2, std::hypot(run, 2.5)});
    yard.block("top", {-5, 0, -5}, {5, 2.5, -2});
    yard.marker("goal", {0, 2.5, -4});
}

void addStairs(Yard& yard, const std::vector<double>& risers)
{
    double top = 0;
    double front = 2;
    for (const double riser : risers)
        yard.block("stairs", {-1, 0, -5}, {1, top += riser, front -= 0.3});
}

} // namespace

class WalkTest : public QObject {
    Q_OBJECT

    /// The goal is reached at the easier measure; at the harder one, that is given as the cause.
    static void checkLimit(Hindrance cause, double easier, double harder, double tolerance, const AddObstacle& add)
    {
        for (Yard& yard : yards()) {
            yard.room(5);
            Yard other = yard;
            add(yard, easier);
            add(other, harder);
            QVERIFY(Walked(yard).target("goal").isReached);
            const Walked walked(other);
            QVERIFY(!walked.target("goal").isReached);
            QCOMPARE(walked.target("goal").obstruction->cause, cause);
            VERIFY_NEAR(walked.target("goal").obstruction->measure, harder, tolerance);
        }
    }

private slots:
    void aRoomIsReachedWholeAndIsSound()
    {
        for (Yard& yard : yards()) {
            yard.room(5);
            const Walked walked(yard);
            VERIFY_NEAR(walked.survey->area, 100, 4);
            QCOMPARE(walked.rules(), "");
            QCOMPARE(walked.survey->startKind, walk::StartKind::Named);
        }
    }

    void doorwaysAreRightToTwoCentimetres()
    {
        checkLimit(Hindrance::Narrow, 0.62, 0.58, 0.01, [](Yard& yard, double width) {
            yard.doorway(5, width);
            yard.marker("goal", {2, 0, -3});
        });
    }

    void lintelsAreRightToTwoCentimetres()
    {
        checkLimit(Hindrance::Low, 1.82, 1.78, 0.01, [](Yard& yard, double height) {
            yard.doorway(5, 1, height);
            yard.marker("goal", {2, 0, -3});
        });
    }

    void ledgesAreRightToTwoCentimetres()
    {
        checkLimit(Hindrance::High, 0.98, 1.02, 0.01, [](Yard& yard, double height) {
            yard.block("ledge", {-5, 0, -5}, {5, height, -1});
            yard.marker("goal", {0, height, -3});
        });
    }

    void slopesAreRightToTwoDegrees() { checkLimit(Hindrance::Steep, 43, 47, 0.5, addRamp); }

    void gapsAreRightToThreeCentimetres()
    {
        checkLimit(Hindrance::Gap, 1.97, 2.03, 0.02, [](Yard& yard, double width) {
            yard.block("step", {-1, 0, 2}, {1, 0.8, 3});
            yard.block("near", {-1, 0, 0}, {1, 1.6, 2});
            yard.block("far", {-1, 0, -5}, {1, 1.6, -width});
            yard.marker("goal", {0, 1.6, -4});
        });
    }

    void stepsNeedNoJump()
    {
        for (const auto& [height, isReached] : {std::pair(0.33, true), std::pair(0.37, false)}) {
            for (Yard& yard : yards()) {
                yard.room(5);
                yard.block("ledge", {-5, 0, -5}, {5, height, -1});
                yard.marker("goal", {0, height, -3});
                QCOMPARE(Walked(yard, {{{.jumpHeight = 0}}}).target("goal").isReached, isReached);
            }
        }
    }

    void aDoorwayThatIsALittleSmallIsNamed()
    {
        Yard yard;
        yard.room(5);
        yard.doorway(5, 0.5);
        yard.marker("goal", {2, 0, -3});
        const Walked walked(yard);
        QCOMPARE(walked.rules(), "narrow-passage unreachable");
        for (const Finding& finding : walked.findings) {
            VERIFY_CONTAINS(finding.message, "a doorway 0.50 m wide; the player needs 0.60");
            VERIFY_NEAR(*finding.position, glm::dvec3(0), 0.3);
        }
    }

    void aPlayerWhoCannotLeaveItsFirstRoomIsNoPass()
    {
        Yard yard;
        yard.enclose(6);
        yard.block("floor", {-6, -1, -6}, {6, 0, 6});
        yard.block("wall", {-6, 1.2, 4}, {6, 6, 4.2});
        yard.marker("start", {0, 0, 5});
        const Walked walked(yard);
        QCOMPARE(walked.rules(), "unreachable");
        VERIFY_CONTAINS(walked.findings[0].message, "Most of the floor, 120 m², cannot be reached");
        VERIFY_CONTAINS(walked.findings[0].message, "an opening 1.20 m high");
    }

    void onlyFixedThingsBlock()
    {
        for (const auto& [role, isReached] : {std::pair(Role::Dynamic, true), std::pair(Role::Sensor, true),
                                              std::pair(Role::Barrier, false), std::pair(Role::Static, false)}) {
            Yard yard;
            yard.room(5);
            yard.doorway(5, 1);
            yard.volume("door", role, {-0.5, 0, -0.1}, {0.5, 2.5, 0.1});
            yard.marker("goal", {2, 0, -3});
            const Walked walked(yard);
            QCOMPARE(walked.target("goal").isReached, isReached);
            QVERIFY(isReached || walked.target("goal").obstruction->cause == Hindrance::Blocked);
        }
    }

    void aHoleThatThePlayerFitsIsOneLeak()
    {
        for (const auto& [width, rules] : {std::pair(0.63, "leak"), std::pair(3.0, "leak"), std::pair(0.57, "")}) {
            for (Yard& yard : yards()) {
                addFloorWithPit(yard, width);
                const Walked walked(yard);
                QCOMPARE(walked.rules(), rules);
                for (const Finding& leak : walked.findings) {
                    VERIFY_NEAR(*leak.position, yard.placed({0, 0, 0}), 0.3);
                    VERIFY_NEAR(leak.path.front(), yard.placed({0, 0, 4}), 0.3);
                    QVERIFY(leak.path.back().y < yard.placed({0, -5, 0}).y);
                }
            }
        }
    }

    void aKillZoneMakesALeakANote()
    {
        Yard yard;
        addFloorWithPit(yard, 2);
        yard.volume("kill", Role::Sensor, {-9, -12, -9}, {9, -10, 9});
        const Walked walked(yard);
        QCOMPARE(walked.rules(), "(leak)");
        QVERIFY(walked.target("kill").isReached);
    }

    void aCrateLeadsOverAFence()
    {
        Yard yard;
        yard.enclose(5, 1.7);
        yard.block("floor", {-5, -1, -5}, {5, 0, 5});
        yard.marker("start", {0, 0, 0});
        QCOMPARE(Walked(yard).rules(), "");
        yard.block("crate", {3.5, 0, 0}, {4.5, 0.9, 1});
        const Walked walked(yard);
        QCOMPARE(walked.rules(), "leak");
        VERIFY_CONTAINS(walked.findings[0].message, "It gets up there from crate");
    }

    void aPitIsATrapIfItIsSmallDeepAndHasNoSensor()
    {
        const auto pit = [](Yard yard, double width, double depth) {
            addFloorWithPit(yard, width);
            yard.block("bottom", {-width / 2, -4, -width / 2}, {width / 2, -depth, width / 2});
            yard.marker("coin", {0, -depth, 0});
            return yard;
        };
        for (const Yard& yard : yards()) {
            const Walked walked(pit(yard, 2, 1.05));
            QCOMPARE(walked.rules(), "trap");
            VERIFY_NEAR(walked.findings[0].path.back(), yard.placed({0, -1.05, 0}), 1);
            QCOMPARE(Walked(pit(yard, 0.65, 2)).rules(), "trap");
            QCOMPARE(Walked(pit(yard, 2, 0.95)).rules(), "");
        }
        QCOMPARE(Walked(pit(Yard(), 6, 2)).rules(), "(trap)");
        Yard withExit = pit(Yard(), 2, 2);
        withExit.volume("teleport", Role::Sensor, {-0.3, -2, -0.3}, {0.3, -1, 0.3});
        QCOMPARE(Walked(withExit).rules(), "(trap)");
    }

    void oneHighRiserInAFlightIsNamed()
    {
        for (Yard& yard : yards()) {
            yard.room(5);
            Yard sound = yard;
            addStairs(sound, {0.2, 0.2, 0.2, 0.2, 0.2});
            QCOMPARE(Walked(sound).rules(), "");
            addStairs(yard, {0.2, 0.2, 0.5, 0.2, 0.2});
            const Walked walked(yard);
            QCOMPARE(walked.rules(), "step-too-high");
            VERIFY_CONTAINS(walked.findings[0].message, "0.50 m high");
        }
        const Opened first = load(fixture("design/first-step-too-high.pfb.fbx"));
        const Findings findings = walk::walkLevel(first.loaded, {})->findings;
        VERIFY_CONTAINS(std::ranges::find(findings, std::string("step-too-high"), &Finding::rule)->message,
                        "0.55 m high");
    }

    void aLipIsASeamOnlyWhereNoneIsSeen()
    {
        for (Yard& yard : yards()) {
            yard.room(5);
            Yard seen = yard;
            seen.block("threshold", {-5, -1, -5}, {5, 0.04, 0});
            QCOMPARE(Walked(seen).rules(), "");
            Yard slight = yard;
            slight.volume("slab", Role::Static, {-5, -1, -5}, {5, 0.01, 0});
            QCOMPARE(Walked(slight).rules(), "");
            yard.volume("slab", Role::Static, {-5, -1, -5}, {5, 0.025, 0});
            const Walked walked(yard);
            QCOMPARE(walked.rules(), "seam");
            VERIFY_NEAR(*walked.findings[0].position, yard.placed({0, 0, 0}), 0.4);
        }
    }

    void aStartNeedsRoomAndAFloor()
    {
        Yard yard;
        yard.room(5);
        yard.marker("spawn_in_wall", {4.9, 0, 0});
        yard.marker("spawn_outside", {9, 0, 0});
        const Walked walked(yard);
        QCOMPARE(walked.rules(), "start-blocked start-blocked");
        VERIFY_CONTAINS(walked.findings[0].message, "would stand in wall");
        VERIFY_CONTAINS(walked.findings[1].message, "has no floor");
    }

    void withoutAStartTheLargestFloorIsTaken()
    {
        Yard yard;
        yard.enclose(5);
        yard.block("floor", {-5, -1, -5}, {5, 0, 5});
        yard.block("wall", {-5, 0, -2}, {5, 6, -1});
        const Walked walked(yard);
        QCOMPARE(walked.survey->startKind, walk::StartKind::LargestFloor);
        VERIFY_NEAR(walked.survey->area, 60, 3);
        VERIFY_NEAR(Walked(yard, {.from = {"0,0,-4"}}).survey->area, 30, 3);

        Yard prop;
        prop.block("crate", {0, 0, 0}, {1, 1, 1});
        QCOMPARE(Walked(prop).survey->startKind, walk::StartKind::None);
        QCOMPARE(Walked(prop).rules(), "");
    }

    void aCheckpointCanBeAvoidedUnlessItFillsTheDoorway()
    {
        for (const auto& [right, isAvoidable] : {std::pair(0.35, true), std::pair(0.45, false)}) {
            Yard yard;
            yard.room(5);
            yard.doorway(5, 2);
            yard.volume("checkpoint", Role::Sensor, {-1, 0, -0.1}, {right, 2.5, 0.1});
            yard.marker("exit", {0, 0, -4});
            QCOMPARE(Walked(yard, {.to = {"exit"}, .avoid = {"checkpoint"}}).target("exit").isReached, isAvoidable);
            const Walked promised(yard, {{.routes = {{.to = {"exit*"}, .avoiding = {"check*"}, .isPossible = false}}}});
            QCOMPARE(promised.rules(), isAvoidable ? "route" : "");
            QVERIFY(!isAvoidable || glm::distance(promised.findings[0].path.back(), {0, 0, -4}) < 1);
        }
    }

    void roundShapesLeaveTheirTrueGap()
    {
        for (const Solid& post : std::vector<Solid>{Cylinder{1, 6}, Capsule{1, 6}}) {
            for (const auto& [gap, isReached] : {std::pair(0.62, true), std::pair(0.58, false)}) {
                Yard yard;
                yard.room(5);
                yard.doorway(5, 3);
                for (const double side : {-1, 1})
                    yard.scene.addBody("post", Role::Static, {side * (1 + gap / 2), 1, 0}, post);
                yard.marker("goal", {2, 0, -3});
                QCOMPARE(Walked(yard).target("goal").isReached, isReached);
            }
        }
    }

    void aLevelPastTheLimitDoesNotPass()
    {
        Yard yard;
        yard.block("floor", {0, -1, 0}, {1e5, 0, 1e5});
        const Walked walked(yard);
        QCOMPARE(walked.rules(), "unmeasured");
        QVERIFY(!passes(walked.findings));
    }

    void theSampleIsSoundAndItsDraftIsNot()
    {
        const Opened sound = load(sample());
        QCOMPARE(findingsOf(sound, walk::walkLevel(sound.loaded, {})->findings), "");
        const Opened spoilt = load(draft());
        QCOMPARE(findingsOf(spoilt, walk::walkLevel(spoilt.loaded, {})->findings),
                 "leak:ground__mesh trap:cistern__mesh");
    }
};

QTEST_GUILESS_MAIN(WalkTest)
#include "WalkTest.moc"
