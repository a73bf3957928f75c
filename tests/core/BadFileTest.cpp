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
        old.version = 6100;
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("other content") << QByteArray("<html></html>") << "not an FBX file";
        QTest::newRow("cut short") << good.left(good.size() / 2) << "offset 0x";
        QTest::newRow("cut in the header") << good.left(20) << "cut short";
        QTest::newRow("old text") << QByteArray::fromStdString(old.text())
                                  << "FBX 6.1 is too old to read: export as FBX 2011";
        QTest::newRow("old binary") << QByteArray(good).replace(23, 2, "\xd4\x17") << "FBX 6.1";
        QTest::newRow("big-endian") << QByteArray(good).replace(22, 1, "\x01") << "big-endian";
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
};

QTEST_GUILESS_MAIN(BadFileTest)
#include "BadFileTest.moc"
