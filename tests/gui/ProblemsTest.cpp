#include "tests/gui/driver/Driver.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>

using namespace pfb;
using namespace pfb::test;

class ProblemsTest : public WindowSuite {
    Q_OBJECT

private slots:
    void aRowSelectsAndFramesItsObjects()
    {
        Driver user(fixture("slips.pfb.fbx"));
        auto& rows = user.rows("problemRows");
        QVERIFY(rows.isVisible());
        const QAbstractItemModelTester tester(rows.model());
        QCOMPARE(rows.model()->rowCount(), 3);
        user.clickRow(rows, "plain__mesh");
        QCOMPARE(user.outline().currentIndex().data(), "plain");
        VERIFY_NEAR(user.view().camera.target, glm::dvec3(-3, 0.5, 0), 0.2);
        VERIFY_CONTAINS(user.label("problemFix"), "Smart UV Project");

        const QModelIndex badge = user.outline().currentIndex().siblingAtColumn(gui::OutlineModel::Problem);
        VERIFY_CONTAINS(badge.data(Qt::ToolTipRole).toString().toStdString(), "UV");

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
        auto& rows = user.rows("problemRows");
        user.clickRow(rows, "plain__mesh");
        QTimer::singleShot(0, [] {
            auto* reason = QApplication::activeModalWidget()->findChild<QLineEdit*>();
            QTest::keyClicks(reason, "Never drawn");
            QTest::keyClick(reason, Qt::Key_Return);
        });
        user.find<QPushButton>("acceptProblem").click();
        user.settle();
        QCOMPARE(rows.model()->rowCount(), 2);
        QCOMPARE(contentsOf(scratch.path("prefab.toml")),
                 "# Ours.\n\n[[exceptions]]\nrule = \"mesh-without-uvs\"\n"
                 "file = \"slips.pfb.fbx\"\nobject = \"/plain__mesh\"\nreason = \"Never drawn\"\n");
    }
};

QTEST_MAIN(ProblemsTest)
#include "ProblemsTest.moc"
