#include "app/gui/Theme.h"
#include "tests/gui/Driver.h"
#include "tests/support/Checks.h"
#include "tests/support/Pixels.h"
#include "viewer/render/Platform.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QFileDialog>

using namespace pfb;
using namespace pfb::test;

class WindowTest : public QObject {
    Q_OBJECT

public:
    static void initMain()
    {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        prepareWindowedGraphics();
    }

private slots:
    void initTestCase() { gui::applyTheme(); }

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
            const QColor mean = picture.copy(QRect(pixel + QPoint(2, 2), QSize(5, 5)))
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
        const auto& player = user.find<gui::DropPlayer>();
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
        QTimer::singleShot(0, [] { qobject_cast<QDialog*>(QApplication::activeModalWidget())->accept(); });
        user.trigger("saveOutline");
        VERIFY_CONTAINS(contentsOf(scratch.path("pit.pfb.txt")), "└─ gone_col");
    }
};

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"
