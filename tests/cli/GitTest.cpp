#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/Repository.h"

using namespace pfb;
using namespace pfb::test;

class GitTest : public QObject {
    Q_OBJECT

private slots:
    void nestedFilesComeFromTheSameRevisionAndFromLfs()
    {
        const Repository repository;
        const std::string id(64, 'a');
        repository.write("wedge.scene", contentsOf(fixture("wedge.scene")));
        repository.write("wedge.mesh", "version https://git-lfs.github.com/spec/v1\noid sha256:" + id + "\nsize 1\n");
        repository.git({"add", "."});
        repository.git({"commit", "-qm", "Wedge"});
        std::string mesh = contentsOf(fixture("wedge.mesh"));
        repository.write(".git/lfs/objects/aa/aa/" + id, mesh);
        repository.write("wedge.mesh", mesh.replace(mesh.find(R"("X":1)"), 5, R"("X":4)"));
        VERIFY_CONTAINS(repository.pfb({"diff", "HEAD:wedge.scene", "wedge.scene"}).output, "1 × 1 × 1 → 4 × 1 × 1");
    }

    void otherExportSettingsChangeNoObject()
    {
        const Repository repository;
        repository.commit("workshop-defaults.pfb.fbx");
        const Run run = repository.pfb({"diff", "main:level.pfb.fbx", "level.pfb.fbx", "--format", "json"});
        VERIFY_CONTAINS(run.output, R"("changes": [])");
        VERIFY_CONTAINS(run.output, "export-scale");
    }

    void reviewFailsOnlyForWhatTheChangeBroughtIn()
    {
        const Repository repository;
        repository.commit("slips.pfb.fbx");
        const Run worse = repository.pfb({"review", "main", "--format", "markdown"});
        QCOMPARE(worse.status, 1);
        VERIFY_CONTAINS(worse.output, "numbered");

        repository.git({"branch", "faulty"});
        repository.commit("workshop-advised.pfb.fbx");
        repository.git({"branch", "mended"});
        repository.commit("workshop-units.pfb.fbx");
        QCOMPARE(repository.pfb({"review", "mended", "--format", "markdown"}).status, 0);
        QCOMPARE(repository.git({"status", "--porcelain"}).output, "");
    }

    void gitDiffIsReadableThroughTextconv()
    {
        const Repository repository;
        repository.commit("pit.pfb.fbx");
        const Scratch scratch;
        const std::string attributes = scratch.write("attributes", "*.pfb.fbx diff=prefab\n");
        const Run run =
            repository.git({"-c", "core.attributesFile=" + attributes, "-c",
                            "diff.prefab.textconv='" + pfbProgram() + "' outline --format lines", "diff", "main"});
        QCOMPARE(run.status, 0);
        QVERIFY(!run.output.contains("Binary"));
        VERIFY_CONTAINS(run.output, "\n+" + load(fixture("pit.pfb.fbx")).objects.at(0).path);
    }

    void aRevisionNeverBecomesAnOption()
    {
        const Repository repository;
        QCOMPARE(repository.pfb({"diff", "--", "--output=x:level.pfb.fbx", "level.pfb.fbx"}).status, 2);
        QCOMPARE(repository.git({"status", "--porcelain"}).output, "");
    }

    void aReportIsNeverWrittenOverAFileThatAPrefabUses()
    {
        const Repository repository;
        const std::string shape = contentsOf(fixture("cube.mochi.json"));
        repository.write("cube.json", shape);
        repository.write("a.mochi_prefab", R"({"actors": {"rigid": [{"shape": "./cube.json"}]}})");
        VERIFY_CONTAINS(repository.pfb({"review", "--format", "markdown", "-o", "cube.json"}).errors, "will not write");
        QCOMPARE(contentsOf(repository.path("cube.json")), shape);
    }
};

QTEST_GUILESS_MAIN(GitTest)
#include "GitTest.moc"
