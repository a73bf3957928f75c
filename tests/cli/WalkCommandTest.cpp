#include "tests/support/Checks.h"
#include "tests/support/Lockup.h"
#include "tests/support/Repository.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonObject>

using namespace pfb;
using namespace pfb::test;

namespace {

Run walkIn(const Lockup& level, std::vector<std::string> flags = {}, const std::string& settings = {})
{
    const Scratch scratch;
    scratch.write("prefab.toml", settings);
    flags.insert(flags.begin(), {"walk", scratch.write("keep.pfb.fbx", level.text())});
    return runPfb(flags);
}

Run reviewOf(const Lockup& before, const Lockup& after)
{
    const Repository repository;
    repository.write("keep.pfb.fbx", before.text());
    repository.git({"add", "-A"});
    repository.git({"commit", "-qm", "Add the keep"});
    repository.write("keep.pfb.fbx", after.text());
    return repository.pfb({"review", "HEAD", "--format", "markdown"});
}

QJsonValue targetOf(const QJsonDocument& json, const QString& object)
{
    for (const QJsonValue target : json["targets"].toArray())
        if (target["object"] == object)
            return target;
    return {};
}

} // namespace

class WalkCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundLevelGivesItsStartAreaAndTargets()
    {
        const Run run = walkIn({}, {"--format", "json"});
        QCOMPARE(run.status, 0);
        const QJsonDocument json = jsonOf(run.output);
        QCOMPARE(json["passed"], true);
        QCOMPARE(json["findings"].toArray().size(), 0);
        QCOMPARE(json["starts"][0]["object"], "start__marker");
        VERIFY_NEAR(json["area"].toDouble(), 10 * 10 - 9 * 0.2, 3);
        QCOMPARE(targetOf(json, "goal__marker")["reached"], true);
    }

    void aTargetThatIsAskedForMustBeReached()
    {
        QCOMPARE(walkIn({.doorWidth = 0.5}).status, 0);
        QCOMPARE(walkIn({.doorWidth = 0.5}, {"--fail-on", "warning"}).status, 1);
        const Run run = walkIn({.doorWidth = 0.5}, {"--to", "goal", "--format", "json"});
        QCOMPARE(run.status, 1);
        const QJsonValue goal = targetOf(jsonOf(run.output), "goal__marker");
        QCOMPARE(goal["cause"], "narrow");
        VERIFY_NEAR(goal["measure"].toDouble(), 0.5, 0.01);
        VERIFY_NEAR(vectorOf(goal["at"]), glm::dvec3(0), 0.5);
        QCOMPARE(walkIn({.doorWidth = 0.5}, {"--from", "1,0,-2", "--to", "goal"}).status, 0);
        VERIFY_CONTAINS(walkIn({}, {"--to", "gaol"}).errors, "no object named \"gaol\"");
    }

    void flagsWinOverTheProjectsPlayer()
    {
        const std::string wide = "[player]\nradius = 0.6\n";
        VERIFY_CONTAINS(walkIn({}, {}, wide).output, "a doorway 1.00 m wide; the player needs 1.20");
        QCOMPARE(walkIn({}, {"--radius", "0.4", "--to", "goal"}, wide).status, 0);
        VERIFY_CONTAINS(walkIn({}, {}, "[player]\nstart = 'goal*'\n").output, "From goal__marker (as set)");
        const Run wrong = walkIn({}, {}, "\n[player]\nradius = 1\n");
        QCOMPARE(wrong.status, 2);
        VERIFY_CONTAINS(wrong.errors, "at least twice its radius");
    }

    void aBrokenPromiseFailsWithThePathThatBreaksIt()
    {
        const std::string promise = "[[routes]]\nto = 'goal*'\navoiding = 'checkpoint*'\npossible = false\n";
        const Run run = walkIn({}, {"--format", "json"}, promise);
        QCOMPARE(run.status, 1);
        const QJsonValue finding = jsonOf(run.output)["findings"][0];
        QCOMPARE(finding["rule"], "route");
        const QJsonArray path = finding["path"].toArray();
        VERIFY_NEAR(vectorOf(path.last()), glm::dvec3(0, 0, -4), 0.8);
        for (const QJsonValue point : path)
            QVERIFY(std::abs(vectorOf(point).x) > 2 || std::abs(vectorOf(point).z - 1.5) > 0.5);

        QCOMPARE(walkIn({}, {}, promise + "file = 'other*'\n").status, 0);
        QCOMPARE(walkIn({.doorWidth = 0.5}, {}, promise).status, 0);
        QCOMPARE(walkIn({.doorWidth = 0.5}, {}, "[[routes]]\nto = 'goal*'\n").status, 1);
        VERIFY_CONTAINS(walkIn({}, {}, "[[routes]]\nto = 'gaol*'\n").output, "cannot be checked");
    }

    void aLeakFailsUnlessItIsAccepted()
    {
        const Run run = walkIn({.pitDepth = 10}, {"--format", "sarif"});
        QCOMPARE(run.status, 1);
        QCOMPARE(jsonOf(run.output)["runs"][0]["results"][0]["ruleId"], "leak");
        VERIFY_CONTAINS(walkIn({.pitDepth = 10}, {}, "[[exceptions]]\nrule = 'leak'\n").output, "1 accepted");
    }

    void aPropIsNoFailure()
    {
        const Run run = runPfb({"walk", fixture("wedge.obj")});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.output, "no floor to walk on");
    }

    void thePictureIsPaintedOnlyWhereThePlayerGets()
    {
        const Scratch scratch;
        const auto file = scratch.write("keep.pfb.fbx", Lockup{.doorWidth = 0.5}.text());
        const auto pictureWith = [&](std::vector<std::string> flags) {
            flags.insert(flags.begin(),
                         {"render", file, "--view", "top", "--overlays", "none", "-o", scratch.path("a.png")});
            runPfb(flags);
            return QImage(scratch.path("a.png").c_str());
        };
        const QImage walked = pictureWith({"--walk"});
        const QPoint south(walked.width() * 45 / 100, walked.height() * 65 / 100);
        const QPoint north(south.x(), walked.height() - south.y());
        const auto isGreen = [](const QColor& colour) { return colour.green() > colour.red() + 30; };
        QVERIFY(isGreen(walked.pixelColor(south)));
        QVERIFY(!isGreen(walked.pixelColor(north)));
        QVERIFY(isGreen(pictureWith({"--walk", "--player-radius", "0.2"}).pixelColor(north)));
    }

    void reviewFailsANewWayOutOrTrapButNotAnOldOne()
    {
        const Run leak = reviewOf({}, {.pitDepth = 10});
        QCOMPARE(leak.status, 1);
        VERIFY_CONTAINS(leak.output, "| leak |");
        const Run trap = reviewOf({}, {.pitDepth = 2});
        QCOMPARE(trap.status, 1);
        VERIFY_CONTAINS(trap.output, "| trap |");
        QCOMPARE(reviewOf({.pitDepth = 2}, {.doorWidth = 2, .pitDepth = 2}).status, 0);
    }

    void reviewSaysWhatIsCutOffOrOpened()
    {
        const std::string closed = reviewOf({}, {.doorWidth = 0.5}).output;
        VERIFY_CONTAINS(closed, "It can no longer be reached");
        VERIFY_CONTAINS(closed, "a doorway 0.50 m wide");
        VERIFY_CONTAINS(reviewOf({.doorWidth = 0.5}, {}).output, "It can now be reached");
    }
};

QTEST_GUILESS_MAIN(WalkCommandTest)
#include "WalkCommandTest.moc"
