#include "tests/gui/driver/Driver.h"
#include "tests/support/Program.h"
#include "tests/support/Workbench.h"

#include <QApplication>
#include <QClipboard>
#include <QColorSpace>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QSlider>

using namespace pfb;
using namespace pfb::test;

namespace fs = std::filesystem;

class OpeningTest : public WindowSuite {
    Q_OBJECT

private slots:
    void theStartPageOpensASample()
    {
        const Driver user;
        QVERIFY(!user.find<QAction>("saveOutline").isEnabled());
        user.find<QPushButton>("link").click();
        user.settle();
        QCOMPARE(user.property("Name"), "courtyard.pfb.fbx");
        QVERIFY(!user.find<QPushButton>("link").isVisible());
    }

    void aDroppedFolderIsCheckedFileByFile()
    {
        const Scratch scratch;
        scratch.write("bad.pfb.fbx", "nonsense");
        scratch.write("old/draft.pfb.fbx", contentsOf(draft()));
        scratch.write("ready.pfb.fbx", contentsOf(sample()));
        Driver user;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(scratch.path().c_str())});
        QDragEnterEvent enter({}, Qt::CopyAction | Qt::MoveAction, &data, {}, {});
        QDropEvent drop({}, Qt::CopyAction | Qt::MoveAction, &data, {}, Qt::ShiftModifier);
        QCoreApplication::sendEvent(&user.window, &enter);
        QCoreApplication::sendEvent(&user.window, &drop);
        user.settle();
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QCOMPARE(user.column("folderRows", 1), QStringList({"unreadable", "3", "0"}));

        user.clickRow(user.rows("folderRows"), "old/draft.pfb.fbx");
        user.settle();
        user.awaitLoad([&] { scratch.write("old/draft.pfb.fbx", contentsOf(sample())); });
        QCOMPARE(user.column("folderRows", 1), QStringList({"unreadable", "0", "0"}));
    }

    void aCancelledLoadChangesNothing()
    {
        Driver user(sample());
        user.window.open(draft());
        user.trigger("clearSelection");
        waitForBackgroundWork();
        user.settle();
        QCOMPARE(user.property("Name"), "courtyard.pfb.fbx");
    }

    void theLastGoodSceneOutlivesEveryWayOfSaving()
    {
        const Scratch scratch;
        const std::string ready = contentsOf(sample());
        const fs::path file = scratch.write("art/level.pfb.fbx", ready);
        Driver user(file);
        const SharedPrefab first = user.view().prefab;
        user.awaitLoad([&] { scratch.write("art/level.pfb.fbx", ready.substr(0, ready.size() / 2)); });
        VERIFY_CONTAINS(user.label("bannerMessage"), "cut short");
        user.awaitLoad([&] { fs::remove_all(file.parent_path()); });
        VERIFY_CONTAINS(user.label("bannerMessage"), "no such file");
        QCOMPARE(user.view().prefab, first);

        user.awaitLoad([&] { scratch.write("art/level.pfb.fbx", contentsOf(draft())); });
        QCOMPARE(user.property("Objects"), "69");
        user.awaitLoad([&] { fs::rename(scratch.write("art/saving.tmp", ready), file); });
        QCOMPARE(user.property("Objects"), "73");
        user.find<QPushButton>("bannerOffer").click();
        user.settle();
        QCOMPARE(user.column("changeRows", 0).count("added"), 4);
    }

    void otherFilesThatThePrefabNeedsReloadIt()
    {
        const Workbench bench;
        bench.put("part.mochi_prefab", "{'actors': {'rigid': [{'name': 'a', CUBE}]}}");
        Driver user(bench.put("levels/top.mochi_scene", "{'prefabs': [{'name': 'p', 'path': 'part.mochi_prefab'}]}"));
        QCOMPARE(user.view().prefab->bodies.size(), 1);
        user.awaitLoad([&] {
            bench.put("part.mochi_prefab", "{'actors': {'rigid': [{'name': 'a', CUBE}, {'name': 'b', CUBE}]}}");
        });
        QCOMPARE(user.view().prefab->bodies.size(), 2);
        user.awaitLoad([&] { bench.write("prefab.toml", "[budgets]\nshapes = 1\n"); });
        QCOMPARE(user.property("shapes"), "2 of 1");

        const SharedPrefab before = user.view().prefab;
        bench.write("levels/notes.txt", "Nothing needs this.");
        QTest::qWait(500);
        QCOMPARE(user.view().prefab, before);
    }

    void theCopiedCommandReopensTheSameMoment()
    {
        const Scratch scratch;
        QImage picture;
        {
            Driver user(scratch.write("it's $HOME; é.pfb.fbx", contentsOf(sample())));
            user.clickRow(user.outline(), "keep", {}, gui::OutlineModel::Eye);
            user.session().player.dropProbeAt({5, 0, 7}, {.gravity = 20});
            user.settle();
            user.find<QSlider>("timeline").setValue(20);
            user.rows("dropRows").setCurrentRow(6); // The probe.
            user.find<QSlider>("timeline").setValue(30);
            user.drag(Qt::LeftButton, {300, 300}, {200, 320});
            user.trigger("overlay-sensors");
            user.trigger("xRay");
            user.settle();
            user.press(Qt::Key_F12);
            picture = QApplication::clipboard()->image();
            user.press(Qt::SHIFT | Qt::Key_F12);
        }
        const std::string command = QApplication::clipboard()->text().toStdString();
        const Run shell = runProgram("sh", {"-c", "printf '%s\\n' " + command});
        std::vector<std::string> words;
        for (const QString& word : gui::toQt(shell.output).trimmed().split('\n').mid(1))
            words.push_back(word.toStdString());

        Driver again(Launch::parse(words).value());
        QCOMPARE(again.session().player.time(), 0.25);
        QCOMPARE(again.selectedNames().size(), 1);
        QCOMPARE(again.picture(), picture);

        words.insert(words.begin(), {"render", "-o", scratch.path("same.png"), "--size",
                                     formatted("{}x{}", picture.width(), picture.height())});
        QCOMPARE(runPfb(words).status, 0);
        again.session().player.setTraces({.trails = true, .contacts = true}); // The command always draws them.
        QImage rendered(gui::toQt(scratch.path("same.png").string()));
        rendered.setColorSpace({});
        QCOMPARE(rendered.convertToFormat(picture.format()), again.picture());
    }
};

QTEST_MAIN(OpeningTest)
#include "OpeningTest.moc"
