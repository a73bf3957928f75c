#include "app/gui/widgets/NumberBox.h"
#include "tests/gui/driver/Driver.h"
#include "tests/support/Lockup.h"

#include <QDockWidget>

using namespace pfb;
using namespace pfb::test;

namespace {

void openWalkTab(Driver& user)
{
    user.press(Qt::CTRL | Qt::Key_9);
    user.settle();
}

} // namespace

class PlayTest : public WindowSuite {
    Q_OBJECT

private slots:
    void aTrapIsListedReplayedAndAccepted()
    {
        const Scratch scratch;
        Driver user(scratch.write("keep.pfb.fbx", Lockup{.pitDepth = 2}.text()));
        const QImage plain = user.picture();
        openWalkTab(user);
        QVERIFY(user.picture() != plain);
        QCOMPARE(user.column("walkFaults", 1), QStringList{"Trap"});

        user.rows("walkFaults").setCurrentRow(0);
        QVERIFY(user.session().walker.isReplaying());
        VERIFY_CONTAINS(user.label("walkExplanation"), "but not out again");
        user.accept("walkAccept", "A dungeon");
        VERIFY_CONTAINS(contentsOf(scratch.path("prefab.toml")), "rule = \"trap\"");
        QVERIFY(user.column("walkFaults", 1).isEmpty());
    }

    void aWiderPlayerIsWalkedAgain()
    {
        const Scratch scratch;
        Driver user(scratch.write("keep.pfb.fbx", Lockup().text()));
        openWalkTab(user);
        QVERIFY(!user.column("walkTargets", 1).contains("Not reached"));
        user.find<gui::NumberBox>("player_radius").setValue(0.6);
        user.settle();
        QCOMPARE(user.column("walkTargets", 1).count("Not reached"), 1);
    }

    void theUserWalksThroughASensorUpToAWallAndLeaves()
    {
        const Scratch scratch;
        Driver user(scratch.write("keep.pfb.fbx", Lockup{.doorWidth = 0}.text()));
        user.press(Qt::ALT | Qt::Key_1);
        user.settle();
        const Camera before = user.view().camera;
        const gui::Play& play = user.session().play;
        user.trigger("play");
        QTRY_VERIFY(play.isOn());
        VERIFY_NEAR(play.stance().feet, glm::dvec3(0, 0, 4), 0.25);

        bool hasEntered = false;
        connect(&play, &gui::Play::moved, this, [&] { hasEntered = hasEntered || !play.sensors().empty(); });
        auto& overlay = user.find<QWidget>("playOverlay");
        QTest::keyPress(&overlay, Qt::Key_W);
        constexpr double stop = 0.1 + 0.3; // The wall's face, and the player's radius.
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(play.stance().feet.z - stop) < 0.01, 30'000);
        QTest::keyRelease(&overlay, Qt::Key_W);
        QVERIFY(hasEntered);

        QTest::keyClick(&overlay, Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(play.stance().isInAir(), 30'000);
        QTest::keyClick(&overlay, Qt::Key_Escape);
        QVERIFY(!play.isOn());
        QVERIFY(user.view().camera == before);
    }
};

QTEST_MAIN(PlayTest)
#include "PlayTest.moc"
