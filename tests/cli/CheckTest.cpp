#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/Program.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace pfb;
using namespace pfb::test;

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void foldsRepeatsAndGivesTheFix()
    {
        const Run run = runPfb({"check", fixture("slips.pfb.fbx")});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.output, "  error name-numbered (2 times)\n    start__marker.001: ");
        VERIFY_CONTAINS(run.output, "    Fix: In Edit Mode, select all and use UV > Smart UV Project.\n");
        QVERIFY(run.output.ends_with("3 errors, 1 warning in 1 file.\n"));
    }

    void failOnChoosesTheExitStatus()
    {
        const std::string warns = fixture("workshop-defaults.pfb.fbx");
        QCOMPARE(runPfb({"check", warns}).status, 0);
        QCOMPARE(runPfb({"check", warns, "--fail-on", "warning"}).status, 1);
        QCOMPARE(runPfb({"check", sample(), "--fail-on", "note"}).status, 0);
        QCOMPARE(runPfb({"check", fixture("slips.pfb.fbx"), "--fail-on", "never"}).status, 0);
    }

    void aFolderIsCheckedPastAnUnreadableFile()
    {
        const Scratch scratch;
        for (const char* name :
             {"b/1.pfb.fbx", "b/2.pfb.fbx", "c.PFB.fbx", "d.pfb.fbx", "_old/e.pfb.fbx", "_f.pfb.fbx"})
            scratch.write(name, contentsOf(fixture("pit.pfb.fbx")));
        scratch.write("a.pfb.fbx", "broken");
        scratch.write("notes.txt", "");
        const Run run = runPfb({"check", ".", "d.pfb.fbx", "--format", "json"}, scratch.path());
        QCOMPARE(run.status, 2);
        QStringList seen;
        for (const QJsonValue file : jsonOf(run.output)["files"].toArray())
            seen.append(file["file"].toString() + file["findings"][0]["rule"].toString());
        QCOMPARE(seen.join(' '), "./a.pfb.fbxunreadable ./b/1.pfb.fbx ./b/2.pfb.fbx ./c.PFB.fbx ./d.pfb.fbx");
        QCOMPARE(runPfb({"check", Scratch().path()}).status, 2);
    }

    void sarifNamesRuleFileAndObject()
    {
        const Scratch scratch;
        scratch.write("my slips.pfb.fbx", contentsOf(fixture("slips.pfb.fbx")));
        const QJsonDocument sarif = jsonOf(runPfb({"check", ".", "--format", "sarif"}, scratch.path()).output);
        QCOMPARE(sarif["version"], "2.1.0");
        const QJsonValue result = sarif["runs"][0]["results"][0];
        QCOMPARE(result["ruleId"], "mesh-without-uvs");
        QCOMPARE(result["level"], "error");
        QCOMPARE(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "my%20slips.pfb.fbx");
        QCOMPARE(result["locations"][0]["logicalLocations"][0]["fullyQualifiedName"], "plain__mesh");
    }

    void theConventionsFlagOverridesTheProjectWhichOverridesTheNames()
    {
        const Scratch scratch;
        const auto file = scratch.write("model.obj", contentsOf(fixture("wedge.obj")));
        scratch.write("prefab.toml", "[import]\nconvention = \"None\"\n");
        VERIFY_CONTAINS(runPfb({"outline", file}).output, "0 shapes, 4 triangles)\nConvention: none (set by");
        VERIFY_CONTAINS(runPfb({"outline", file, "--convention", "auto"}).output,
                        "1 shape, 4 triangles)\nConvention: Godot");
        scratch.write("prefab.toml", "[import]\nconvention = \"unity\"\n");
        VERIFY_CONTAINS(refusalOf(file), "line 2");
    }

    void noInputIsWrittenOverAndAFullDiskIsAnError()
    {
        const Scratch scratch;
        const auto scene = scratch.write("wedge.scene", contentsOf(fixture("wedge.scene")));
        const auto mesh = scratch.write("wedge.mesh", contentsOf(fixture("wedge.mesh")));
        VERIFY_CONTAINS(runPfb({"convert", scene, "-o", mesh}).errors, "will not write over");
        QCOMPARE(contentsOf(mesh), contentsOf(fixture("wedge.mesh")));

        // A limit on the size of files acts as a full disk does, even for root.
        const auto kept = scratch.write("kept.mesh", "precious");
        const Run full = runProgram("sh", {"-c", R"(trap "" XFSZ; ulimit -f 1; exec "$@")", "sh", pfbProgram(),
                                           "convert", sample(), "--no-cache", "-o", kept});
        QCOMPARE(full.status, 2);
        VERIFY_CONTAINS(full.errors, "kept.mesh: cannot write it");
        QCOMPARE(contentsOf(kept), "precious");
    }

    void theManualListsEveryRule()
    {
        const std::string manual = contentsOf(sourceFile("docs/rules.md"));
        const QJsonArray rules =
            jsonOf(runPfb({"check", "--list-rules", "--format", "json"}).output)["rules"].toArray();
        QVERIFY(rules.size() > 20);
        for (const QJsonValue rule : rules)
            VERIFY_CONTAINS(manual,
                            QString("| `%1` | %2 | %3 |")
                                .arg(rule["id"].toString(), rule["severity"].toString(), rule["summary"].toString())
                                .toStdString());
    }

    void placementFlagsReachTheResult()
    {
        const Run run = runPfb({"outline", fixture("pit.pfb.fbx"), "--format", "json", "--name", "p", "--scale", "2",
                                "--rotation", "0,1,0,0", "--translation", "-1,0,.5"});
        const QJsonValue gone = jsonOf(run.output)["objects"][5];
        QCOMPARE(gone["path"], "p/gone__dynamic");
        VERIFY_NEAR(vectorOf(gone["position"]), glm::dvec3(-9, 3, 0.5), 1e-5);
        VERIFY_NEAR(gone["mass"].toDouble(), 216 * 8, 0.01);

        for (const auto& [flag, value] : {std::pair("scale", "0"), std::pair("scale", "1,5"),
                                          std::pair("rotation", "0,0,0,0"), std::pair("translation", "nan,0,0")}) {
            const Run refused = runPfb({"check", sample(), std::string("--") + flag, value});
            QCOMPARE(refused.status, 2);
            VERIFY_CONTAINS(refused.errors, flag);
        }
    }
};

QTEST_GUILESS_MAIN(CheckTest)
#include "CheckTest.moc"
