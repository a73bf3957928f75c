#include "app/gui/NumberBox.h"
#include "app/gui/Theme.h"
#include "tests/gui/Driver.h"
#include "tests/support/Checks.h"
#include "tests/support/Program.h"
#include "viewer/render/Platform.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QPushButton>
#include <QSlider>
#include <QTreeWidget>

using namespace pfb;
using namespace pfb::test;

namespace {

const Recording& recordingOf(Driver& user)
{
    user.settle();
    const SharedRecording& recording = user.find<gui::DropPlayer>().recording();
    if (!recording)
        throw std::runtime_error("nothing was dropped");
    return *recording;
}

} // namespace

class CollisionTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareWindowedGraphics(); }

private slots:
    void initTestCase() { gui::applyTheme(); }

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
        QCOMPARE(user.find<gui::DropPlayer>().time(), 0.5);
        const QImage plain = user.picture();
        user.find<QCheckBox>("trails").click();
        QVERIFY(user.picture() != plain);

        auto& rows = user.find<QTreeWidget>("dropRows");
        rows.setCurrentItem(rows.topLevelItem(0));
        QCOMPARE(gui::toQt(user.view().prefab->objects[user.view().selection.at(0)].name),
                 rows.topLevelItem(0)->text(0));
        QCOMPARE(QString("%1 s").arg(user.find<gui::DropPlayer>().time(), 0, 'f', 2), rows.topLevelItem(0)->text(2));
    }

    void aProbeFallsWhereTheUserClicks()
    {
        Driver user(sample());
        QTest::keyClick(&user.find<QComboBox>("dropMode"), Qt::Key_End);
        user.click(user.pixelOf(glm::dvec3(5, 0, 7)));
        const BodyResult& probe = recordingOf(user).bodies.back();
        QVERIFY(probe.isProbe);
        QVERIFY(std::hypot(probe.position.x - 5, probe.position.z - 7) < 0.2);
    }

    void aHoleIsPaintedAndProved()
    {
        Driver user(fixture("pit.pfb.fbx"));
        const QImage plain = user.picture();
        user.find<QDockWidget>("audit").raise();
        QVERIFY(user.picture() != plain);
        auto& places = user.find<QTreeWidget>("auditPlaces");
        places.setCurrentItem(places.topLevelItem(0));
        user.find<QPushButton>("auditProbe").click();
        const BodyResult& probe = recordingOf(user).bodies.back();
        QVERIFY(probe.isProbe);
        QCOMPARE(probe.verdict, Verdict::FellOut);
    }
};

QTEST_MAIN(CollisionTest)
#include "CollisionTest.moc"
