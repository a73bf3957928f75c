#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/Program.h"
#include "tests/support/TextFbx.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace pfb;
using namespace pfb::test;

namespace {

Run onCases(const std::string& line)
{
    const std::vector<std::string_view> words = wordsOf(line);
    return runPfb({words.begin(), words.end()}, fixture("verdicts"));
}

std::string lastLineOf(const std::string& text)
{
    return text.substr(text.rfind('\n', text.size() - 2) + 1);
}

} // namespace

class VerdictTest : public QObject {
    Q_OBJECT

private slots:
    void eachCaseGetsItsVerdict_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* command, int status, const char* says) {
            QTest::newRow(command) << status << says;
        };
        row("diff crate-on-floor.scene crate-group-off.scene", 1, "[collision]");
        row("diff crate-on-floor.scene crate-floor-shapeless.scene", 1, "[collision]");
        row("diff list-a.scene list-b.scene", 1, "9 → 99");
        row("diff faces-up.obj faces-down.obj", 1, "flipped");
        row("diff sheet.glb sheet-rougher.glb", 1, "0.5 → 0.9");
        row("diff sheet.glb sheet-other-extras.glb", 1, "1 → 5");
        row("diff sheet.glb sheet.glb", 0, "No changes.");
        row("check normal-map-missing.glb --fail-on warning", 1, "missing-texture");
        row("drop crate-on-floor.scene", 0, "Passed: 1 resting");
        row("drop crate-group-off.scene", 1, "fell-out");
        row("drop crate-floor-shapeless.scene", 1, "Failed");
        row("drop tiles-middle-missing.glb --mode rain", 1, "fell-through");
        row("drop only-wall-collides.glb --mode rain", 1, "fell-through");
        row("drop tiny-collider.obj --mode rain", 1, "fell-through");
        row("drop faces-up.obj --mode rain", 1, "Failed with 1 error:");
        row("drop long-fall.glb", 1, "nothing lies beneath it");
        row("drop ground-1km.glb --mode rain", 0, "Passed:");
        row("audit crate-on-floor.scene", 0, "Passed");
        row("audit crate-group-off.scene", 1, "81.00 m²");
        row("audit collision-1cm-above.glb", 0, "Passed:");
        row("audit terrain-coarser-collision.glb", 0, "Passed");
        row("audit face-down-floor.glb", 1, "It faces down");
        row("audit ground-1km.glb", 0, "Passed:");
        row("outline sheet.glb --assets-root .", 2, "--assets-root applies only to");
    }

    void eachCaseGetsItsVerdict()
    {
        QFETCH(const QString, says);
        const Run run = onCases(QTest::currentDataTag());
        VERIFY_CONTAINS(run.output + run.errors, says.toStdString());
        QTEST(run.status, "status");
    }

    void aUserPropertyOfAnFbxNodeIsCompared()
    {
        const Scratch scratch;
        const auto withNote = [&](const std::string& word) {
            TextFbx fbx;
            fbx.addCube("crate");
            const std::string note =
                formatted(R"(P: "note", "KString", "", "U", "{}")", std::string(500, 'a') + word) + '\n';
            std::string text = fbx.text();
            return scratch.write(word + ".fbx", text.insert(text.find("P: ", text.find("Model::crate")), note));
        };
        const Run run = runPfb({"diff", withNote("old"), withNote("new")});
        VERIFY_CONTAINS(run.output, "aaaold → …aaa");
        QVERIFY(run.output.size() < 200);
    }

    void theUpAxisTurnsAnObj()
    {
        const auto heightOf = [](const std::string& flags) {
            const QJsonValue bounds =
                jsonOf(onCases("outline faces-up.obj --format json" + flags).output)["objects"][0]["bounds"];
            return vectorOf(bounds["max"]).y - vectorOf(bounds["min"]).y;
        };
        QCOMPARE(heightOf(""), 0.0);
        QVERIFY(heightOf(" --up z") > 1);
    }

    void theVerdictComesLastAndFollowsFailOn()
    {
        const Run rain = onCases("drop tiles-middle-missing.glb --mode rain");
        QVERIFY(lastLineOf(rain.output).starts_with("Failed with 4 errors: 84 resting, 16 fell through"));
        QVERIFY(std::ranges::count(rain.output, '\n') < 25);

        const Run letBy = onCases("drop tiles-middle-missing.glb --mode rain --fail-on never");
        QCOMPARE(letBy.status, 0);
        QVERIFY(lastLineOf(letBy.output).starts_with("Not judged"));
        QCOMPARE(runPfb({"audit", fixture("pit.pfb.fbx"), "--least-area", "17", "--fail-on", "note"}).status, 0);
    }

    void jsonIsOneObjectForAFileAndAListForSeveral()
    {
        const QJsonDocument one = jsonOf(onCases("drop long-fall.glb --format json").output);
        QCOMPARE(one["passed"], false);
        QCOMPARE(one["findings"][0]["rule"], "fell-out");
        QVERIFY(one["findings"][0]["path"].toArray().size() >= 2);

        const Run run = onCases("audit ground-1km.glb gone.glb face-down-floor.glb --format json --fail-on never");
        QCOMPARE(run.status, 2);
        const QJsonValue files = jsonOf(run.output)["files"];
        QCOMPARE(files[0]["passed"], true);
        QCOMPARE(files[1]["passed"], false);
        // A wall of 0.3 m stands across the middle of its 30 × 30 m.
        VERIFY_NEAR(files[2]["holes"][0]["area"].toDouble(), 30 * (30 - 0.3) / 2, 1);
    }

    void aDropFailureCanBeAccepted()
    {
        const Scratch scratch;
        const auto file = scratch.write("a.glb", contentsOf(fixture("verdicts/long-fall.glb")));
        scratch.write("prefab.toml", "[[exceptions]]\nrule = 'fell-out'\nreason = 'A meteor'\n");
        const Run run = runPfb({"drop", file});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.output, "Passed (1 accepted)");
    }

    void aPartThatCannotBeReadFailsEveryAnalysis()
    {
        const Scratch scratch;
        scratch.write("bad.mochi.json", "{");
        const auto file = scratch.write("a.mochi_prefab", R"({"actors": {"rigid": [{"shape": "./bad.mochi.json"}]}})");
        for (const char* command : {"check", "drop", "audit"})
            QCOMPARE(runPfb({command, file}).status, 1);
        QCOMPARE(runPfb({"diff", file, file}).status, 2);
    }

    void aTextureThatIsNoImageIsAFinding()
    {
        const Scratch scratch;
        scratch.write("a.mtl", "newmtl paint\nmap_Kd paint.png\n");
        scratch.write("paint.png", "<html>Not found</html>");
        const auto file = scratch.write("a.obj", "mtllib a.mtl\nusemtl paint\nv 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n");
        VERIFY_CONTAINS(runPfb({"check", file}).output, "invalid-texture");
    }

    void linkedFoldersAreSearchedOnceAndSkipsAreCounted()
    {
        const Scratch scratch;
        const std::string model = contentsOf(fixture("wedge.obj"));
        scratch.write("game/_Project/a.obj", model);
        scratch.write("game/_draft.pfb.fbx", "skipped by its engine");
        scratch.write("library/b.obj", model);
        std::filesystem::create_directory_symlink("../library", scratch.path("game/linked"));
        std::filesystem::create_directory_symlink("../game", scratch.path("library/back"));
        const Run run = runPfb({"check", scratch.path("game")});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.output, "Skipped 1 file");
        VERIFY_CONTAINS(run.output, "in 2 files.");
    }

    void sarifHasWhatCodeScanningNeeds()
    {
        const Scratch scratch;
        runProgram("git", {"init", "-q"}, scratch.path());
        scratch.write("levels/a b.glb", contentsOf(fixture("verdicts/face-down-floor.glb")));
        const auto runOf = [&](const char* command) {
            return jsonOf(runPfb({command, ".", "--format", "sarif"}, scratch.path("levels")).output)["runs"][0];
        };
        for (const char* command : {"audit", "drop"}) {
            const QJsonValue run = runOf(command);
            const QJsonValue result = run["results"][0];
            QCOMPARE(result["level"], "error");
            QCOMPARE(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "levels/a%20b.glb");
            QVERIFY(result["partialFingerprints"]["primaryLocationLineHash"].toString().endsWith(":1"));
            for (const auto rule : run["tool"]["driver"]["rules"].toArray())
                QVERIFY(!rule.toObject().value("help")["text"].toString().isEmpty());
        }
    }

    void sarifKeepsTheWorstOfTooManyResults()
    {
        const Scratch scratch;
        std::string scene;
        for (int id = 1; id <= 25'010; ++id)
            scene += "not a line of a scene\n";
        scratch.write("a.scene", "[engine.node local-id='1' parent='0']\n" + scene);
        scratch.write("prefab.toml", "rules = { scene-syntax = 'warning' }\n");
        scratch.write("z.glb", "broken");
        const QJsonValue run = jsonOf(runPfb({"check", ".", "--format", "sarif"}, scratch.path()).output)["runs"][0];
        QCOMPARE(run["results"].toArray().size(), 25'000);
        QCOMPARE(run["results"][0]["ruleId"], "unreadable");
    }

    void aClosedStandardInputDoesNoHarm()
    {
        const Run run = runProgram("sh", {"-c", R"("$0" outline --no-cache "$1" <&-)", pfbProgram(), sample()});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.output, runPfb({"outline", sample()}).output);
    }
};

QTEST_GUILESS_MAIN(VerdictTest)
#include "VerdictTest.moc"
