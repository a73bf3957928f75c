#include "app/gui/widgets/NumberBox.h"
#include "tests/gui/driver/Driver.h"
#include "tests/support/Program.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QPushButton>
#include <QSlider>

using namespace pfb;
using namespace pfb::test;

namespace {

const Recording& recordingOf(Driver& user)
{
    user.settle();
    const SharedRecording& recording = user.session().player.recording();
    if (!recording)
        throw std::runtime_error("nothing was dropped");
    return *recording;
}

} // namespace

class CollisionTest : public WindowSuite {
    Q_OBJECT

private slots:
    void theWindowAndTheCommandGiveOneHash()
    {
        Driver user(fixture("pit.pfb.fbx"));
        user.find<gui::NumberBox>("gravity").setValue(20);
        user.trigger("drop");
        const std::string hash = QString("%1").arg(recordingOf(user).hash, 16, 16, QChar('0')).toStdString();
        VERIFY_CONTAINS(runPfb({"drop", fixture("pit.pfb.fbx"), "--gravity", "20"}).output, hash);

        auto& timeline = user.find<QSlider>("timeline");
        timeline.setValue(59);
        QTest::keyClick(&timeline, Qt::Key_Right);
        QCOMPARE(user.session().player.time(), 0.5);
        const QImage plain = user.picture();
        user.find<QCheckBox>("trails").click();
        QVERIFY(user.picture() != plain);

        auto& rows = user.rows("dropRows");
        rows.setCurrentRow(0);
        QCOMPARE(gui::toQt(user.view().prefab->objects[user.view().selection.at(0)].name), rows.currentIndex().data());
        QCOMPARE(QString("%1 s").arg(user.session().player.time(), 0, 'f', 2),
                 rows.currentIndex().siblingAtColumn(2).data());
    }

    void aProbeFallsWhereTheUserClicks()
    {
        Driver user(sample());
        QTest::keyClick(&user.find<QComboBox>("dropMode"), Qt::Key_End);
        user.click(user.pixelOf(glm::dvec3(5, 0, 1)));
        const BodyResult& probe = recordingOf(user).bodies.back();
        QVERIFY(probe.isProbe);
        QVERIFY(std::hypot(probe.position.x - 5, probe.position.z - 1) < 0.2);
    }

    void qaFindsAHoleProvesItAndSeesItMended()
    {
        const Scratch scratch;
        Driver user(scratch.write("level.pfb.fbx", contentsOf(draft())));
        user.press(Qt::CTRL | Qt::Key_5);
        user.settle();
        // The floor's box is 2.4 m short, over a width of 20 m. The soil and 16.5 m of grass on it are one row.
        QCOMPARE(user.column("auditPlaces", 1).constFirst(), "Hole over nothing");
        VERIFY_NEAR(user.column("auditPlaces", 2).constFirst().section(' ', 0, 0).toDouble(), 2.4 * (20 + 16.5), 0.5);

        const SharedPrefab shown = user.view().prefab;
        answerNextDialog();
        user.awaitLoad([&] { user.find<QPushButton>("auditExport").click(); });
        QCOMPARE(user.view().prefab, shown); // A new file in a folder that is searched for textures changes nothing.
        VERIFY_CONTAINS(contentsOf(scratch.path("level.pfb.csv")), "ground__mesh");

        user.rows("auditPlaces").setCurrentRow(0);
        user.find<QPushButton>("auditProbe").click();
        QCOMPARE(recordingOf(user).bodies.back().verdict, Verdict::FellOut);
        const glm::dvec3 hole = user.session().player.settings().point;

        user.awaitLoad([&] { scratch.write("level.pfb.fbx", contentsOf(sample())); });
        user.press(Qt::Key_Space);
        const BodyResult& probe = recordingOf(user).bodies.back();
        QCOMPARE(probe.verdict, Verdict::Resting);
        VERIFY_NEAR(probe.position, hole, 0.6);
        user.press(Qt::CTRL | Qt::Key_5);
        user.settle();
        QVERIFY(!user.column("auditPlaces", 1).contains("Hole over nothing"));
    }

    void theAuditTakesTheProjectsSettingsAsTheyAre()
    {
        const Scratch scratch;
        scratch.write("prefab.toml", "[audit]\ntolerance = 0.00625\n");
        Driver user(scratch.write("pit.pfb.fbx", contentsOf(fixture("pit.pfb.fbx"))));
        user.find<gui::NumberBox>("slope").setValue(30);
        QCOMPARE(user.session().auditor.settings().tolerance, 0.00625);
        QCOMPARE(user.session().auditor.settings().slope, 30);
    }

    void aHoleIsPaintedAndProved()
    {
        Driver user(fixture("pit.pfb.fbx"));
        const QImage plain = user.picture();
        user.find<QDockWidget>("audit").raise();
        QVERIFY(user.picture() != plain);
        user.rows("auditPlaces").setCurrentRow(0);
        user.find<QPushButton>("auditProbe").click();
        const BodyResult& probe = recordingOf(user).bodies.back();
        QVERIFY(probe.isProbe);
        QCOMPARE(probe.verdict, Verdict::FellOut);
    }
};

QTEST_MAIN(CollisionTest)
#include "CollisionTest.moc"
