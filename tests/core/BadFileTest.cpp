#include "core/files/Disk.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/TextFbx.h"

using namespace pfb;
using namespace pfb::test;

class BadFileTest : public QObject {
    Q_OBJECT

private slots:
    void isRefusedWithFileAndCause_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("cause");
        const QByteArray good = QByteArray::fromStdString(contentsOf(fixture("pit.pfb.fbx")));
        TextFbx old;
        old.version = 5800;
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("other content") << QByteArray("<html></html>") << "not an FBX file";
        QTest::newRow("cut short") << good.left(good.size() / 2) << "offset 0x";
        QTest::newRow("cut in the header") << good.left(20) << "cut short";
        QTest::newRow("old text") << QByteArray::fromStdString(old.text())
                                  << "FBX 5.8 is too old to read: export as FBX 2006";
        QTest::newRow("old binary") << QByteArray(good).replace(23, 2, "\xa8\x16") << "FBX 5.8";
        QTest::newRow("big-endian") << QByteArray(good).replace(22, 1, "\x01") << "big-endian";
        QTest::newRow("saved as text") << QByteArray(good).replace('\0', ' ') << "saved as text";
        QTest::newRow("LFS pointer") << QByteArray("version https://git-lfs.github.com/spec/v1\noid sha256:0\n")
                                     << "Git LFS pointer";
    }

    void isRefusedWithFileAndCause()
    {
        QFETCH(QByteArray, contents);
        QFETCH(QString, cause);
        const std::string message = refusalOf(Scratch().write("bad.pfb.fbx", contents.toStdString()));
        VERIFY_CONTAINS(message, "bad.pfb.fbx");
        VERIFY_CONTAINS(message, cause.toStdString());
    }

    void whatIsNoFileIsNamedAsSuch()
    {
        const Scratch scratch;
        VERIFY_CONTAINS(refusalOf(scratch.path("absent.pfb.fbx")), "no such file");
        VERIFY_CONTAINS(refusalOf(scratch.write("folder.pfb.fbx/x", "").parent_path()), "a folder");
        VERIFY_CONTAINS(refusalOf(scratch.write("notes.txt", "hello")), ".pfb.fbx");
    }

    void aCountTooLargeForAnIntegerIsRefused()
    {
        const Scratch scratch;
        scratch.write("prefab.toml", "[budgets]\ntriangles = 4999e99\n");
        VERIFY_CONTAINS(refusalOf(scratch.write("a.obj", "")), "a whole number");
    }

    void anInputIsNeverWrittenOver()
    {
        const Scratch scratch;
        const auto input = scratch.write("a.fbx", "precious");
        QVERIFY(!writeFile(scratch.path("./a.fbx"), "new", {input}));
        QCOMPARE(contentsOf(input), "precious");
    }

    void anObjThatStopsInsideAMeshIsRefused()
    {
        const Scratch scratch;
        const std::string corners = "o a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n";
        for (const char* last :
             {"v 1 2", "v 1 2 3", "v", "vt 0.", "o b", "usem", "f", "f 1/1 2/1", "f 1/1 2/1 3", "f 1/1 2/1 3/"})
            VERIFY_CONTAINS(refusalOf(scratch.write("a.obj", corners + last)), "a.obj, line 7: it stops in the middle");
        for (const char* last : {"f 1/1 2/1 3/1", "f -1 -2 -3  ", "f 1 2 3 # The last.", "# 1 face", "g", "v 1 2 3\n"})
            QCOMPARE(refusalOf(scratch.write("a.obj", corners + last)), "");
    }

    void aKeyOfVeryManyPartsIsRefused()
    {
        const Scratch scratch;
        const auto file = scratch.write("a.obj", contentsOf(fixture("wedge.obj")));
        for (const char* part : {".a", " . 'a.b'", ".\"a b\""}) {
            scratch.write("prefab.toml", "\n[a" + QByteArray(part).repeated(100'000).toStdString() + "]\n");
            VERIFY_CONTAINS(refusalOf(file), "line 2: a key has more than the limit of 32 parts");
        }
        // The deepest that is left: as many brackets as toml++ allows, each with the longest key.
        const QByteArray level = "a" + QByteArray(".a").repeated(31) + " = {";
        scratch.write("prefab.toml", (level.repeated(250) + QByteArray(250, '}')).toStdString());
        VERIFY_CONTAINS(refusalOf(file), "unknown key");
    }
};

QTEST_GUILESS_MAIN(BadFileTest)
#include "BadFileTest.moc"
