#include "tests/support/Checks.h"
#include "tests/support/GodotProject.h"
#include "tests/support/Program.h"

#include <QJsonArray>

using namespace pfb;
using namespace pfb::test;

class GodotCommandTest : public QObject {
    Q_OBJECT

private slots:
    void theSamplePassesEverything()
    {
        for (const char* command : {"check", "walk", "audit", "drop"}) {
            const Run run = runPfb({command, sourceFile("resources/samples/godot/keep.tscn"), "--fail-on", "warning"});
            QVERIFY2(run.status == 0, run.output.c_str());
        }
    }

    void aFolderGivesIts3dScenesAndEachFaultOnce()
    {
        const GodotProject project;
        project.copySample();
        project.put("menu.tscn", "[gd_scene format=3]\n[node name='Menu' type='Control']");
        project.write("rock.mesh", "RSRC");
        project.write("attic/.gdignore", "");
        project.write("attic/broken.tscn", "");
        project.edit("crate.tscn", "shape = SubResource('shape')", "");
        const QJsonDocument json = jsonOf(runPfb({"check", project.path(), "--format", "json"}).output);
        QCOMPARE(json["skipped"], 3);
        QStringList counts;
        for (const QJsonValue file : json["files"].toArray())
            counts.append(
                QString("%1 %2").arg(file["file"].toString().section('/', -1)).arg(file["findings"].toArray().size()));
        QCOMPARE(counts.join(", "), "crate.tscn 1, keep.tscn 0, player.tscn 0");
    }

    void whatOnlyTheEditorReadsDoesNotPassTheWalk()
    {
        const GodotProject project;
        project.write("house.blend", "BLENDER");
        const auto file = project.scene("a.tscn", "[ext_resource type='PackedScene' path='res://house.blend' id='1']",
                                        "[node name='House' parent='.' instance=ExtResource('1')]");
        QCOMPARE(runPfb({"check", file}).status, 0);
        QCOMPARE(runPfb({"walk", file}).status, 1);
    }

    void diffNamesTheCellsThatChanged()
    {
        const GodotProject before;
        const GodotProject after;
        after.copySample();
        after.edit("keep.tscn", "65532, 65532, 0, 65532, 65533, 0", "65532, 65532, 1");
        const std::string changes = runPfb({"diff", before.copySample(), after.path("keep.tscn")}).output;
        VERIFY_CONTAINS(changes, "Keep/Ground/cell -4,0,-4");
        VERIFY_CONTAINS(changes, "Grass → Paving");
        VERIFY_CONTAINS(changes, "Keep/Ground/cell -4,0,-3");
    }

    void reviewFollowsAChangeIntoTheLevelsThatUseIt()
    {
        const GodotProject project;
        project.copySample();
        for (const std::vector<std::string>& call : std::vector<std::vector<std::string>>{
                 {"init", "-qb", "main"},
                 {"add", "."},
                 {"-c", "user.name=T", "-c", "user.email=t@example.com", "commit", "-qm", "Keep"}})
            QCOMPARE(runProgram("git", call, project.path()).status, 0);
        project.edit("tiles.tres", "item/0/shapes", "item/0/unused");
        const Run run = runPfb({"review", "HEAD", "--format", "markdown"}, project.path());
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.output, "### keep.tscn");
        VERIFY_CONTAINS(run.output, "| leak |");
        QVERIFY(!run.output.contains("### player.tscn"));
    }
};

QTEST_GUILESS_MAIN(GodotCommandTest)
#include "GodotCommandTest.moc"
