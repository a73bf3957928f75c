#include "tests/gui/driver/Driver.h"
#include "tests/support/Pixels.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QSlider>

using namespace pfb;
using namespace pfb::test;

class WindowTest : public WindowSuite {
    Q_OBJECT

private slots:
    void inspectAndDropTheSample()
    {
        Driver user(sample());
        QCOMPARE(user.property("Format"), "Rayve prefab");
        const QImage opened = user.picture();

        const QPoint crate = user.pixelOf("crate3__dynamic");
        user.click(crate);
        QCOMPARE(user.outline().currentIndex().data(), "crate3");
        QCOMPARE(user.property("Mass"), "512 kg");
        QVERIFY(user.picture().pixelColor(crate).blue() > opened.pixelColor(crate).blue() + 30);
        QTest::keyClick(&user.window, Qt::Key_Escape);
        QCOMPARE(user.picture(), opened);

        const QColor sensor = styleOf(Overlay::Sensors).colour;
        QVERIFY(countPixels(opened, sensor) > 200);
        user.trigger("overlay-sensors");
        QCOMPARE(countPixels(user.picture(), sensor), 0);
        user.trigger("overlay-sensors");

        const QPoint ballAtRest = user.pixelOf(glm::dvec3(9.3, 0.4, 5));
        const QPoint ballAtStart = user.pixelOf("ball__dynamic");
        // The overlay's stripes cross the ball, so one pixel would not tell.
        const auto showsBall = [](const QImage& picture, const QPoint& pixel) {
            const QColor mean = picture.copy(QRect(pixel + QPoint(-3, 1), QSize(7, 6)))
                                    .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                    .pixelColor(0, 0);
            return mean.blue() > mean.green() + 5;
        };
        QVERIFY(showsBall(opened, ballAtStart));
        QVERIFY(!showsBall(opened, ballAtRest));
        QTest::keyClick(&user.window, Qt::Key_Space);
        const QImage dropped = user.picture();
        VERIFY_CONTAINS(user.label("dropSummary"), "Passed: 6 resting");
        QVERIFY(dropped.pixelColor(crate) != opened.pixelColor(crate));
        QVERIFY(showsBall(dropped, ballAtRest));

        user.trigger("resetDrop");
        QCOMPARE(user.picture(), opened);
    }

    void pauseHoldsTheMoment()
    {
        Driver user(sample());
        const auto& player = user.session().player;
        user.trigger("drop");
        QTRY_VERIFY(player.time() > 0.2);
        user.trigger("drop");
        const double paused = player.time();
        QTest::qWait(100);
        QCOMPARE(player.time(), paused);
        user.trigger("drop");
        QTRY_VERIFY(player.time() > paused);
    }

    void theTreeSelectsAndFrames()
    {
        Driver user(sample());
        const QAbstractItemModelTester tester(user.outline().model());
        user.clickRow(user.outline(), "player_start");
        QCOMPARE(user.view().selection, std::vector{idOf(*user.view().prefab, "player_start__marker")});
        QTest::keyClick(&user.outline(), Qt::Key_F);
        QVERIFY((user.pixelOf("player_start__marker") - user.viewport().rect().center()).manhattanLength() < 60);
        QVERIFY(user.view().camera.distance < 15);

        user.clickRow(user.outline(), "Castle");
        QCOMPARE(user.outline().currentIndex().siblingAtColumn(1).data(), "untyped group");
        QCOMPARE(user.outline().currentIndex().data(Qt::ForegroundRole), gui::toneColour(gui::Tone::Faint));
    }

    void theMouseOrbitsPansAndZooms()
    {
        Driver user(sample());
        const Camera start = user.view().camera;
        user.drag(Qt::LeftButton, {300, 300}, {200, 300});
        QCOMPARE(user.view().camera.yaw, start.yaw + 30);
        QVERIFY(user.view().selection.empty());

        const glm::dvec3 grabbed(5, 0, 5);
        const QPoint before = user.pixelOf(grabbed);
        user.drag(Qt::RightButton, before, before + QPoint(50, 20));
        QVERIFY((user.pixelOf(grabbed) - before - QPoint(50, 20)).manhattanLength() <= 2);

        const double farBefore = glm::distance(user.view().camera.eye(), grabbed);
        QWheelEvent wheel(user.pixelOf(grabbed), {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&user.viewport(), &wheel);
        QVERIFY(glm::distance(user.view().camera.eye(), grabbed) < farBefore * 0.9);
    }

    void viewpointsLookAlongAxesAndThroughCameras()
    {
        Driver user(sample());
        user.press(Qt::ALT | Qt::Key_3);
        QCOMPARE(user.pixelOf(glm::dvec3(4, 0, 4)), user.pixelOf(glm::dvec3(4, 5, 4)));
        user.press(Qt::ALT | Qt::Key_1);
        QCOMPARE(user.pixelOf(glm::dvec3(4, 1, -5)), user.pixelOf(glm::dvec3(4, 1, 5)));
        user.press(Qt::ALT | Qt::Key_2);
        QCOMPARE(user.pixelOf(glm::dvec3(-5, 1, 4)), user.pixelOf(glm::dvec3(5, 1, 4)));
        user.press(Qt::Key_C);
        VERIFY_NEAR(user.view().camera.eye(), glm::dvec3(7, 2.4, 6), 1e-3);
        QVERIFY(!user.view().camera.isOrthographic);
    }

    void everyAidChangesThePictureAndIsUndone()
    {
        Driver user(sample());
        const QImage plain = user.picture();
        for (const auto& [on, off] : {std::pair(Qt::Key_Z, Qt::Key_V),
                                      {Qt::Key_B, Qt::Key_V},
                                      {Qt::Key_X, Qt::Key_X},
                                      {Qt::Key_L, Qt::Key_L},
                                      {Qt::Key_G, Qt::Key_G}}) {
            user.press(on);
            QVERIFY(user.picture() != plain);
            user.press(off);
            QCOMPARE(user.picture(), plain);
        }
    }

    void aSectionLetsClicksReachWhatItUncovers()
    {
        Driver user(sample());
        user.press(Qt::ALT | Qt::Key_3);
        user.press(Qt::Key_K);
        user.find<QSlider>("sectionSlider").setValue(30); // 0.15 of the way from -0.8 to 8.09 m.
        user.settle();
        VERIFY_NEAR(user.view().display.section->offset, 0.53, 0.01);
        user.click(user.pixelOf(glm::dvec3(-3.6, 0, -4.2))); // Under a tree's crown.
        QCOMPARE(user.property("Node"), "ground__mesh");
    }

    void measuringGivesTheDistanceBetweenTwoClicks()
    {
        Driver user(sample());
        user.press(Qt::Key_M);
        user.click(user.pixelOf(glm::dvec3(6, 0, 3)));
        user.click(user.pixelOf(glm::dvec3(2, 0, 2.7)));
        VERIFY_NEAR(user.viewport().measuredDistance().value(), std::hypot(4, 0.3), 0.1);
        user.press(Qt::Key_Escape);
        QVERIFY(!user.find<QAction>("measure").isChecked());
    }

    void spacePressesTheButtonThatHasTheFocus()
    {
        Driver user(sample());
        user.trigger("show-dropTest");
        auto& trails = user.find<QCheckBox>("trails");
        trails.setFocus();
        user.press(Qt::Key_Space);
        QVERIFY(trails.isChecked());
        QCOMPARE(user.session().player.state(), gui::DropPlayer::State::Idle);
    }

    void noTwoCommandsShareAKey()
    {
        const Driver user(sample());
        QSet<QKeySequence> keys;
        for (const QAction* action : user.window.findChildren<QAction*>()) {
            QVERIFY2(action->shortcut().isEmpty() || !keys.contains(action->shortcut()), qPrintable(action->text()));
            keys.insert(action->shortcut());
        }
        QVERIFY(keys.size() > 40);
    }

    void everyPanelFitsASmallLaptop()
    {
        Driver user(draft());
        user.press(Qt::Key_K);
        user.window.resize(1366, 700);
        for (const char* panel : {"folder", "dropTest", "audit", "placement", "changes"})
            user.trigger(QString("show-") + panel);
        user.settle();
        QCOMPARE(user.window.size(), QSize(1366, 700));
        QVERIFY(user.viewport().width() > 600 && user.viewport().height() > 300);
    }

    void layoutThemeAndRecentFilesAreRemembered()
    {
        {
            Driver user(sample());
            user.find<QDockWidget>("properties").close();
            user.trigger("lightTheme");
            QVERIFY(user.outline().grab().toImage().pixelColor(2, 200).lightness() > 200);
            user.window.close();
        }
        QCOMPARE(gui::Preferences().appearance(), gui::Appearance::Light);
        Driver user;
        QVERIFY(user.find<QDockWidget>("properties").isHidden());
        user.trigger("resetLayout");
        QVERIFY(!user.find<QDockWidget>("properties").isHidden());
        user.find<QMenu>("recentFiles").actions().constFirst()->trigger();
        user.settle();
        QCOMPARE(user.property("Name"), "courtyard.pfb.fbx");
    }

    /// It was saved with the Audit tab in front, before there was a Walk tab.
    void anEarlierVersionsSettingsOpenWhole()
    {
        const QSettings old(fixture("window-0.1.ini").c_str(), QSettings::IniFormat);
        QSettings own(QSettings::IniFormat, QSettings::UserScope, "prefab-inspector", "window");
        for (const QString& key : old.allKeys())
            own.setValue(key, old.value(key));
        own.sync();
        QCOMPARE(gui::Preferences().appearance(), gui::Appearance::Light);
        QCOMPARE(gui::Preferences().recentFiles(), QStringList{"/levels/keep.pfb.fbx"});
        const Driver user(sample());
        auto& audit = user.find<QDockWidget>("audit");
        QVERIFY(!audit.visibleRegion().isEmpty());
        QVERIFY(user.window.tabifiedDockWidgets(&audit).contains(&user.find<QDockWidget>("walk")));
    }

    void aBadFileLeavesTheSceneInPlace()
    {
        Driver user(sample());
        const SharedPrefab before = user.view().prefab;
        const Scratch scratch;
        user.window.open(scratch.write("<b>bad.pfb.fbx", "nonsense"));
        user.settle();
        QVERIFY(user.find<QLabel>("bannerMessage").isVisible());
        QCOMPARE(user.find<QLabel>("bannerMessage").textFormat(), Qt::PlainText);
        VERIFY_CONTAINS(user.label("bannerMessage"), "<b>bad.pfb.fbx: this is not an FBX file");
        QCOMPARE(user.view().prefab, before);

        user.window.open(fixture("pit.pfb.fbx"));
        user.settle();
        QVERIFY(!user.find<QLabel>("bannerMessage").isVisible());
        QCOMPARE(user.outline().model()->rowCount(), 4);
    }

    void saveOutlineSuggestsTheEnginesName()
    {
        const Scratch scratch;
        Driver user(scratch.write("pit.pfb.fbx", contentsOf(fixture("pit.pfb.fbx"))));
        answerNextDialog();
        user.trigger("saveOutline");
        VERIFY_CONTAINS(contentsOf(scratch.path("pit.pfb.txt")), "└─ gone_col");
    }
};

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"
