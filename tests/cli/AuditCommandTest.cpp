#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/Program.h"
#include "tests/support/TextFbx.h"

#include <QJsonArray>

using namespace pfb;
using namespace pfb::test;

// The pit has a tile of 4 × 0.2 × 4 m without collision, whose top is centred at 4, 0, 0.
class AuditCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aHoleOverNothingFailsWithItsAreaAndPlace()
    {
        const Run run = runPfb({"audit", fixture("pit.pfb.fbx"), "--format", "json"});
        QCOMPARE(run.status, 1);
        const QJsonDocument json = jsonOf(run.output);
        QCOMPARE(json["holes"].toArray().size(), 1);
        QCOMPARE(json["holes"][0]["object"], "hollow_tile__mesh");
        VERIFY_NEAR(json["holes"][0]["area"].toDouble(), 16, 0.01);
        VERIFY_NEAR(vectorOf(json["holes"][0]["position"]), glm::dvec3(4, 0, 0), 0.2);
        // Three of its sides stand free.
        VERIFY_NEAR(json["walls"][0]["area"].toDouble(), 3 * 4 * 0.2, 0.01);
    }

    void flagsAndTheProjectDecideWhatCounts()
    {
        const Scratch scratch;
        const auto file = scratch.write("pit.pfb.fbx", contentsOf(fixture("pit.pfb.fbx")));
        QCOMPARE(runPfb({"audit", file, "--least-area", "17"}).status, 0);
        VERIFY_CONTAINS(runPfb({"audit", file, "--cell", "0"}).errors, "cell size must be from");

        scratch.write("prefab.toml", "[[exceptions]]\nrule = 'hole'\nobject = 'hollow*'\n");
        VERIFY_CONTAINS(runPfb({"audit", file}).output, "Passed with 1 note, 1 accepted.");
        scratch.write("prefab.toml", "rules = { hole = 'warning', wall = 'off' }\n");
        VERIFY_CONTAINS(runPfb({"audit", file}).output, "Passed with 1 warning (1 hole over nothing).");
    }

    void aNameInTheTableCannotBecomeAFormula()
    {
        TextFbx fbx;
        fbx.addCube("=1,&quot;2__mesh");
        const Run run = runPfb({"audit", Scratch().write("a.pfb.fbx", fbx.text()), "--format", "csv"});
        VERIFY_CONTAINS(run.output, "fault,severity,object,area,x,y,z\r\nhole,error,\"'=1,\"\"2__mesh\",1,");
    }

    void anUnreadableFileHasARowInTheCsv()
    {
        const Scratch folder;
        const Run run = runPfb({"audit", folder.write("a.obj", ""), folder.write("b.obj", ""), "--format", "csv"});
        VERIFY_CONTAINS(run.output, "\r\nunreadable,error,");
        VERIFY_CONTAINS(run.output, "b.obj\"\r\n");
    }
};

QTEST_GUILESS_MAIN(AuditCommandTest)
#include "AuditCommandTest.moc"
