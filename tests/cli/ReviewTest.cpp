#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/Repository.h"

#include <QImage>
#include <QRegularExpression>

using namespace pfb;
using namespace pfb::test;

namespace {

std::string caseOf(const std::string& name)
{
    return contentsOf(fixture("verdicts/" + name));
}

const std::string& soundScene()
{
    static const std::string scene = caseOf("crate-on-floor.scene");
    return scene;
}

const std::string& brokenScene()
{
    static const std::string scene = caseOf("crate-group-off.scene");
    return scene;
}

void commitAll(const Repository& repository)
{
    repository.git({"add", "-A"});
    repository.git({"commit", "-qm", "Work"});
}

/// Commits all, and makes that the main branch.
void release(const Repository& repository)
{
    commitAll(repository);
    repository.git({"branch", "-f", "main"});
}

Run review(const std::filesystem::path& folder, std::vector<std::string> arguments = {})
{
    arguments.insert(arguments.begin(), {"review", "--format", "markdown"});
    return runPfb(arguments, folder);
}

Run reviewEdit(const std::string& name, const std::string& before, const std::string& after)
{
    const Repository repository;
    repository.write(name, before);
    release(repository);
    repository.write(name, after);
    return review(repository.path());
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void aBodyThatNowFallsFails()
    {
        for (const std::string& broken : {brokenScene(), caseOf("crate-floor-shapeless.scene")}) {
            const Run run = reviewEdit("a.scene", soundScene(), broken);
            QCOMPARE(run.status, 1);
            VERIFY_CONTAINS(run.output, "| crate | fell-out |");
        }
        QCOMPARE(reviewEdit("a.scene", brokenScene(), brokenScene() + "# Known.\n").status, 0);
    }

    void aNewHoleCountsByItsPlace()
    {
        const Run run = reviewEdit("a.obj", caseOf("hole-100m2.obj"), caseOf("hole-108m2.obj"));
        QCOMPARE(run.status, 1);
        const QString area =
            QRegularExpression(R"(Hole over nothing: ([\d.]+))").match(QString::fromStdString(run.output)).captured(1);
        VERIFY_NEAR(area.toDouble(), 4 * 2, 0.1);
        QCOMPARE(reviewEdit("a.obj", caseOf("hole-108m2.obj"), caseOf("hole-100m2.obj")).status, 0);
    }

    void failOnDecidesTheStatus()
    {
        const Repository repository;
        repository.write("a.glb", caseOf("ground-1km.glb"));
        release(repository);
        repository.commit("workshop-defaults.pfb.fbx");
        QCOMPARE(review(repository.path()).status, 0);
        QCOMPARE(review(repository.path(), {"--fail-on", "note"}).status, 1);
        repository.write("a.glb", "broken");
        QCOMPARE(review(repository.path(), {"--fail-on", "never"}).status, 1);
    }

    void withoutAMainBranchItSaysWhatToPass()
    {
        const Repository repository;
        repository.git({"branch", "-m", "main", "release"});
        repository.commit("slips.pfb.fbx");
        const Run run = review(repository.path());
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.errors, "pfb review origin/main");
        QCOMPARE(review(repository.path(), {"release"}).status, 1);
    }

    void aShallowCloneSaysWhatToFetch()
    {
        const Repository origin;
        origin.commit("slips.pfb.fbx");
        const Scratch scratch;
        origin.git({"clone", "-q", "--depth=1", "file://" + origin.path().string(), scratch.path("clone")});
        const Run run = review(scratch.path("clone"));
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.errors, "--unshallow");
        origin.git({"-C", scratch.path("clone"), "fetch", "--unshallow", "origin", "main:refs/remotes/origin/main"});
        QCOMPARE(review(scratch.path("clone")).status, 1);
    }

    void aBaseThatLfsHasNotFetchedExcusesNothing()
    {
        const std::string pointer =
            "version https://git-lfs.github.com/spec/v1\noid sha256:" + std::string(64, 'a') + "\nsize 1\n";
        const Run run = reviewEdit("a.glb", pointer, caseOf("face-down-floor.glb"));
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.output, "git lfs fetch");
        QCOMPARE(reviewEdit("a.glb", pointer, caseOf("ground-1km.glb")).status, 1);
        QCOMPARE(reviewEdit("a.glb", "broken", caseOf("ground-1km.glb")).status, 0);
    }

    void itLooksIntoSubmodules()
    {
        const Repository props;
        props.write("a.scene", soundScene());
        commitAll(props);
        const Repository game;
        game.git({"-c", "protocol.file.allow=always", "submodule", "add", "-q", props.path(), "props"});
        release(game);
        QCOMPARE(review(game.path()).status, 0);
        game.write("props/a.scene", brokenScene());
        VERIFY_CONTAINS(review(game.path()).output, "| crate | fell-out |");
        game.git({"-C", "props", "commit", "-qam", "Break"});
        commitAll(game);
        VERIFY_CONTAINS(review(game.path()).output, "### props/a.scene");
    }

    void itLooksBehindLinks()
    {
        const Repository repository;
        repository.write("store/text.txt", soundScene());
        std::filesystem::create_symlink("store/text.txt", repository.path("a.scene"));
        release(repository);
        repository.write("store/text.txt", brokenScene());
        VERIFY_CONTAINS(review(repository.path()).output, "| crate | fell-out |");
    }

    void itSeesABufferWithAnEscapedName()
    {
        const auto triangle = [](float width) {
            const std::array<float, 9> corners{0, 0, 0, 0, 0, 1, width, 0, 0};
            const auto bytes = std::bit_cast<std::array<char, sizeof corners>>(corners);
            return std::string(bytes.begin(), bytes.end());
        };
        const Repository repository;
        repository.write("a.gltf", R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
            "nodes": [{"name": "sail", "mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "my%20sail.bin", "byteLength": 36}]})");
        repository.write("my sail.bin", triangle(1));
        release(repository);
        repository.write("my sail.bin", triangle(2));
        VERIFY_CONTAINS(review(repository.path()).output, "| **geometry** | sail |");
    }

    void whatIsNotCheckedOutOrOnlyTouchedIsNoChange()
    {
        const Repository repository;
        repository.write("far/a.scene", soundScene());
        repository.write("near/b.scene", soundScene());
        release(repository);
        repository.git({"sparse-checkout", "set", "near"});
        QVERIFY(!exists(repository.path("far")));
        last_write_time(repository.path("near/b.scene"), std::chrono::file_clock::now() + std::chrono::hours(1));
        const Run run = review(repository.path());
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.output, "No prefab changed");
    }

    void aRefusalByGitIsPassedOn()
    {
        const Repository repository;
        const Run run = runProgram("env",
                                   {"GIT_TEST_ASSUME_DIFFERENT_OWNER=1", "GIT_CONFIG_GLOBAL=/dev/null",
                                    "GIT_CONFIG_NOSYSTEM=1", pfbProgram(), "review"},
                                   repository.path());
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.errors, "safe.directory");
    }

    void aRenamedFileSaysSo()
    {
        const Repository repository;
        repository.git({"mv", "level.pfb.fbx", "keep.pfb.fbx"});
        const Run run = review(repository.path());
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.output, "### keep.pfb.fbx\n\nRenamed from level.pfb.fbx.");
    }

    void aLongCommentKeepsErrorsAndRemovals()
    {
        const auto nodes = [](int height) {
            std::string text;
            for (int id = 1; id <= 30; ++id)
                text += formatted("[engine.node3d local-id='{0}' parent='0']\nSystem.String Name=\"{1}{0}\"\n"
                                  "MukiaEngine.Vector3 Position={{\"X\":{0},\"Y\":{2},\"Z\":0}}\n",
                                  id, std::string(80, 'n'), height);
            return text;
        };
        const Repository repository;
        const auto writeMany = [&](int height) {
            for (int file = 0; file < 40; ++file)
                repository.write(formatted("a{}.scene", file), nodes(height));
        };
        writeMany(0);
        repository.write("y.scene", soundScene() + "\n");
        repository.write("z.scene", soundScene());
        release(repository);
        writeMany(1);
        remove(repository.path("y.scene"));
        repository.write("z.scene", brokenScene());
        const std::string comment = review(repository.path()).output;
        QVERIFY(comment.size() > 50'000 && comment.size() < 65'536);
        VERIFY_CONTAINS(comment, "### y.scene\n\nThe file is gone.");
        VERIFY_CONTAINS(comment, "| crate | fell-out |");
        VERIFY_CONTAINS(comment, "cut to fit");
    }

    void thePageHasBothPicturesAndNamesStayText()
    {
        const Repository repository;
        repository.write("<i>.scene", soundScene());
        release(repository);
        repository.write("<i>.scene", QString::fromStdString(brokenScene()).replace("crate", "<script>").toStdString());
        const Run run = repository.pfb({"review"});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.output, "<h2>&lt;i&gt;.scene</h2>");
        VERIFY_CONTAINS(run.output, "<code>&lt;script&gt;</code>");
        QVERIFY(!run.output.contains("<script"));
        int pictures = 0;
        for (const auto& match : QRegularExpression("base64,([^\"]+)").globalMatch(QString::fromStdString(run.output)))
            pictures += QImage::fromData(QByteArray::fromBase64(match.captured(1).toLatin1())).size() == QSize(900, 560)
                            ? 1
                            : 0;
        QCOMPARE(pictures, 2);
    }
};

QTEST_GUILESS_MAIN(ReviewTest)
#include "ReviewTest.moc"
