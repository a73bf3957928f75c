#include "tests/gui/driver/Driver.h"
#include "tests/support/Repository.h"

#include <QApplication>
#include <QClipboard>
#include <QProcess>

using namespace pfb;
using namespace pfb::test;

class CompareTest : public WindowSuite {
    Q_OBJECT

private slots:
    void aLeadReviewsABranchAndSeesItsNextSave()
    {
        const Repository repository;
        repository.write("level.pfb.fbx", contentsOf(draft()));
        repository.git({"commit", "-qam", "Draft"});
        Driver user(repository.write("level.pfb.fbx", contentsOf(sample())));
        answerNextDialog();
        user.press(Qt::CTRL | Qt::Key_R);
        user.settle();
        QVERIFY(user.rows("changeRows").isVisible());
        VERIFY_CONTAINS(user.label("changesSummary"), "4 added, 3 moved");
        VERIFY_CONTAINS(user.label("changesSummary"), "0 new, 3 fixed");

        user.trigger("nextChange");
        QCOMPARE(user.selectedNames(), QStringList{"ground_col"});
        QCOMPARE(user.property("Size", "Shape"), "20 × 0.8 × 16 m");
        const QImage after = user.picture();
        user.trigger("showOld");
        QVERIFY(user.picture() != after);
        QCOMPARE(user.selectedNames(), QStringList{"ground_col"});
        user.trigger("showOld");
        user.trigger("onlyChanges");
        QVERIFY(user.shownNames().contains("crate2") && !user.shownNames().contains("crate1"));

        user.trigger("copyCommand");
        VERIFY_CONTAINS(QApplication::clipboard()->text().toStdString(),
                        "HEAD:" + repository.path("level.pfb.fbx").string());
        VERIFY_CONTAINS(runPfb({"diff", user.session().comparison.version(), draft()}).output, "No changes");

        user.awaitLoad([&] { repository.write("level.pfb.fbx", contentsOf(draft())); });
        VERIFY_CONTAINS(user.label("changesSummary"), "No changes");
    }

    void twoFilesOpenAsAComparison()
    {
        Driver user(Launch::parse({sample(), draft()}).value());
        QVERIFY(user.find<QWidget>("changesSummary").width() > 400);
        QCOMPARE(user.column("changeRows", 0).count("removed"), 4);
        QCOMPARE(user.column("changeRows", 0).count("new problem"), 3);
        user.trigger("previousChange");
        QCOMPARE(user.selectedNames(), QStringList{"fountain_col1"});
        user.trigger("stopComparing");
        QVERIFY(user.view().looks.empty());
        QVERIFY(!user.rows("changeRows").isVisible());
    }

    void theSummaryCountsKindsTypesAndBudgets()
    {
        const Scratch scratch;
        scratch.write("prefab.toml", "[budgets]\nlights = 2\n");
        const Driver user(scratch.write("level.pfb.fbx", contentsOf(sample())));
        QCOMPARE(user.property("Markers", "Objects by kind"), "2");
        QCOMPARE(user.property("door", "Custom types"), "1");
        QCOMPARE(user.property("lights", "Budgets"), "3 of 2");
        QCOMPARE(user.property("Meshes", "Instancing"), "19 distinct, 24 drawn");
    }
};

QTEST_MAIN(CompareTest)
#include "CompareTest.moc"
