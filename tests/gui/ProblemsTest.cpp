#include "app/gui/Theme.h"
#include "tests/gui/Driver.h"
#include "tests/support/Checks.h"
#include "viewer/render/Platform.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

using namespace pfb;
using namespace pfb::test;

class ProblemsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareWindowedGraphics(); }

private slots:
    void initTestCase() { gui::applyTheme(); }

    void aRowSelectsAndFramesItsObjects()
    {
        Driver user(fixture("slips.pfb.fbx"));
        auto& rows = user.find<QTreeWidget>("problemRows");
        QVERIFY(rows.isVisible());
        QCOMPARE(rows.topLevelItemCount(), 3);
        user.clickRow(rows, "plain__mesh");
        QCOMPARE(user.outline().currentIndex().data(), "plain");
        VERIFY_NEAR(user.view().camera.target, glm::dvec3(-3, 0.5, 0), 0.2);
        VERIFY_CONTAINS(user.label("problemFix"), "Smart UV Project");

        user.clickRow(rows, "2 times");
        QCOMPARE(user.view().selection.size(), 2);
        rows.expandAll();
        user.clickRow(rows, "start__marker.002");
        QCOMPARE(user.property("Position"), "5, 1, 0 m");
    }

    void acceptingWritesTheReasonAndClearsTheRow()
    {
        const Scratch scratch;
        scratch.write("prefab.toml", "# Ours.\n");
        Driver user(scratch.write("slips.pfb.fbx", contentsOf(fixture("slips.pfb.fbx"))));
        auto& rows = user.find<QTreeWidget>("problemRows");
        user.clickRow(rows, "plain__mesh");
        QTimer::singleShot(0, [] {
            auto* reason = QApplication::activeModalWidget()->findChild<QLineEdit*>();
            QTest::keyClicks(reason, "Never drawn");
            QTest::keyClick(reason, Qt::Key_Return);
        });
        user.find<QPushButton>("acceptProblem").click();
        user.settle();
        QCOMPARE(rows.topLevelItemCount(), 2);
        QCOMPARE(contentsOf(scratch.path("prefab.toml")),
                 "# Ours.\n\n[[exceptions]]\nrule = \"mesh-without-uvs\"\n"
                 "file = \"slips.pfb.fbx\"\nobject = \"/plain__mesh\"\nreason = \"Never drawn\"\n");
    }
};

QTEST_MAIN(ProblemsTest)
#include "ProblemsTest.moc"
