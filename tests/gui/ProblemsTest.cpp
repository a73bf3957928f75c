#include "core/config/Exceptions.h"
#include "tests/gui/driver/Driver.h"
#include "tests/support/Program.h"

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
        user.accept("acceptProblem", "Never drawn");
        QCOMPARE(rows.model()->rowCount(), 2);
        QCOMPARE(contentsOf(scratch.path("prefab.toml")),
                 "# Ours.\n\n[[exceptions]]\nrule = \"mesh-without-uvs\"\n"
                 "file = \"slips.pfb.fbx\"\nobject = \"/plain__mesh\"\nreason = \"Never drawn\"\n");
    }

    void acceptingOneBudgetLeavesTheOthers()
    {
        const Scratch scratch;
        scratch.write("prefab.toml", "[budgets]\ntriangles = 1\nmesh_triangles = 1\nobjects = 0\n");
        const auto file = scratch.write("wedge.obj", contentsOf(fixture("wedge.obj")));
        const Opened before = load(file);
        QCOMPARE(before.findings.size(), 3U);
        const auto total = std::ranges::find(before.findings, std::string("triangles"), &Finding::detail);
        QVERIFY(
            addException(configFileFor(before.loaded), exceptionFor(before.loaded, *total, before.findings, "Ours")));
        const Opened after = load(file);
        QCOMPARE(after.findings.size(), 2U);
        QCOMPARE(after.accepted.at(0).detail, "triangles");
    }

    void aHoleAndAFallCanBeAccepted()
    {
        const Scratch scratch;
        const auto file = scratch.write("a.scene", contentsOf(fixture("verdicts/crate-floor-shapeless.scene")));
        scratch.write("prefab.toml", "rules = { no-collision = 'off' }\n");
        Driver user(file);
        user.session().player.showMoment(0);
        user.settle();
        VERIFY_CONTAINS(user.label("dropSummary"), "Failed with 1 error");
        user.rows("dropRows").setCurrentRow(0);
        user.accept("dropAccept", "Never drawn");
        QCOMPARE(runPfb({"drop", file}).status, 0);

        user.session().auditor.setView(AuditView::Places);
        user.settle();
        QCOMPARE(runPfb({"audit", file}).status, 1);
        user.rows("auditPlaces").setCurrentRow(0);
        user.accept("auditAccept", "Never drawn");
        QCOMPARE(runPfb({"audit", file}).status, 0);
    }

    void aJobThatRunsOutOfMemoryGivesAnError()
    {
        gui::Job<int> job;
        std::string message;
        job.start([](const gui::JobControl&) -> Result<int> { throw std::bad_alloc(); },
                  [&](const Result<int>& result) { message = result ? "none" : result.error().message(); });
        QTRY_VERIFY(!job.isRunning());
        VERIFY_CONTAINS(message, "not enough memory");
    }
};

QTEST_MAIN(ProblemsTest)
#include "ProblemsTest.moc"
