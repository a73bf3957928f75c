#include "app/gui/widgets/NumberBox.h"
#include "tests/gui/driver/Driver.h"
#include "tests/support/TextFbx.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QToolButton>

using namespace pfb;
using namespace pfb::test;

class OutlineTest : public WindowSuite {
    Q_OBJECT

private slots:
    void aDesignerFindsASensorAndSeesItsNextExport()
    {
        const Scratch scratch;
        Driver user(scratch.write("level.pfb.fbx", contentsOf(draft())));
        user.press(Qt::CTRL | Qt::Key_F);
        user.type("type:sensor");
        QCOMPARE(user.shownNames(), QStringList{"checkpoint"});
        user.press(Qt::Key_Return);
        user.press(Qt::CTRL | Qt::Key_F);
        user.press(Qt::Key_Escape);
        user.press(Qt::Key_Right);
        user.press(Qt::Key_Down);
        user.press(Qt::Key_F);
        QCOMPARE(user.property("Size", "Shape"), "1.2 × 1.8 × 2.4 m");
        QCOMPARE(user.property("Position", "World transform"), "2, 0.9, 5.2 m");
        QCOMPARE(user.property("Position", "Local transform"), "0, 0, 0 m");
        const Camera camera = user.view().camera;

        user.awaitLoad([&] { scratch.write("level.pfb.fbx", contentsOf(sample())); });
        QCOMPARE(user.property("Size", "Shape"), "2.6 × 1.8 × 2.4 m");
        QVERIFY(user.view().camera == camera);
        QCOMPARE(user.outline().currentIndex().data(), "checkpoint_col");
        QVERIFY(user.shownNames().contains("checkpoint_col") && !user.shownNames().contains("east_edge_col"));
        VERIFY_CONTAINS(user.label("bannerMessage"), "4 added, 3 moved");
    }

    void anInstanceNamesItsSceneAndOpensIt()
    {
        Driver user(sourceFile("resources/samples/godot/keep.tscn"));
        user.press(Qt::CTRL | Qt::Key_F);
        user.type("crate3");
        user.press(Qt::Key_Return);
        QCOMPARE(user.property("Instance of"), "crate.tscn");
        QCOMPARE(user.property("Overrides"), "mass, transform");
        QCOMPARE(user.property("● mass"), "5");
        user.awaitLoad([&] { user.press(Qt::CTRL | Qt::Key_I); });
        QCOMPARE(user.view().prefab->file.filename(), "crate.tscn");
    }

    void search_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QStringList>("names");
        QTest::newRow("part, in any case") << "TOWER2" << QStringList{"gate_tower2", "gate_tower2_col"};
        QTest::newRow("wildcard") << "crate?" << QStringList{"crate1", "crate2", "crate3"};
        QTest::newRow("kind") << "kind:marker" << QStringList{"terrace", "archer", "player_start"};
        QTest::newRow("half a type") << "type:barr" << QStringList{"east_edge", "south_edge"};
        QTest::newRow("all words") << "kind:shape ball" << QStringList{"ball", "ball_col"};
        QTest::newRow("nothing") << "[(" << QStringList();
    }

    void search()
    {
        QFETCH(QString, words);
        QFETCH(QStringList, names);
        const Driver user(sample());
        const QAbstractItemModelTester tester(user.outline().model());
        user.find<QLineEdit>("search").setText(words);
        QCOMPARE(user.shownNames(), names);
    }

    void kindFiltersCountAndAddUp()
    {
        const Driver user(sample());
        QCOMPARE(user.find<QToolButton>("kind-light").text(), "3");
        user.find<QToolButton>("kind-light").click();
        user.find<QToolButton>("kind-camera").click();
        user.trigger("selectAll");
        QCOMPARE(user.selectedNames(), QStringList({"intro", "lamp1", "lamp2", "sun"}));
    }

    void severalRowsAreSelectedAndCopied()
    {
        const Driver user(sample());
        user.clickRow(user.outline(), "crate3");
        user.clickRow(user.outline(), "crate1", Qt::ShiftModifier);
        user.clickRow(user.outline(), "crate2", Qt::ControlModifier);
        QCOMPARE(user.selectedNames(), QStringList({"crate1", "crate3"}));
        QCOMPARE(user.property("Mass"), "1843 kg"); // 1.1³ and 0.8³ m³ of water.
        user.press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), "crate3__dynamic\ncrate1__dynamic");

        user.click(user.pixelOf("crate3__dynamic"), Qt::ShiftModifier);
        user.press(Qt::Key_I);
        QCOMPARE(user.selectedNames(), QStringList({"crate1", "crate2"}));
    }

    void hiddenObjectsCannotBeSeenOrClicked()
    {
        const Driver user(sample());
        const QImage whole = user.picture();
        const QPoint crate = user.pixelOf("crate3__dynamic");
        user.click(crate);
        user.press(Qt::Key_H);
        QVERIFY(user.picture().pixelColor(crate) != whole.pixelColor(crate));
        user.clickRow(user.outline(), "crate3", {}, gui::OutlineModel::Eye);
        QCOMPARE(user.picture(), whole);

        user.clickRow(user.outline(), "keep");
        user.press(Qt::SHIFT | Qt::Key_H);
        user.click(crate);
        QCOMPARE(user.selectedNames(), QStringList());
        user.press(Qt::Key_U);
        QCOMPARE(user.picture(), whole);
    }

    void placementMovesThePrefabAndKeepsTheSelection()
    {
        const Driver user(sample());
        user.clickRow(user.outline(), "player_start"); // At 2, 0.3, 7.2.
        user.find<gui::NumberBox>("scale").setValue(2);
        user.find<gui::NumberBox>("rotationY").setValue(180);
        user.find<gui::NumberBox>("translationX").setValue(100);
        user.settle();
        QCOMPARE(user.property("Position"), "96, 0.6, -14.4 m");
        QCOMPARE(user.find<gui::NumberBox>("rotationY").value(), 180);
    }

    void openRowsFollowTheirObjectsThroughAReload()
    {
        const auto level = [](const std::vector<std::string>& names) {
            TextFbx fbx;
            for (const std::string& name : names)
                fbx.addNull(name + "_spot__marker", {}, fbx.addCube(name + "__mesh", moved({name[0], 0, 0})));
            return fbx.text();
        };
        const Scratch scratch;
        Driver user(scratch.write("a.pfb.fbx", level({"b", "c", "d"})));
        user.trigger("collapseAll");
        user.clickRow(user.outline(), "d");
        user.press(Qt::Key_Right);
        user.outline().expand(user.outline().model()->index(0, 0));
        const int typeWidth = user.outline().columnWidth(gui::OutlineModel::Type);

        user.awaitLoad([&] { scratch.write("a.pfb.fbx", level({"x", "a", "c", "d"})); });
        const QStringList expected{"x", "a", "c", "d", "d_spot"};
        QCOMPARE(user.shownNames(), expected);
        QCOMPARE(user.outline().currentIndex().data(), "d");
        QCOMPARE(user.outline().columnWidth(gui::OutlineModel::Type), typeWidth);
        user.find<QLineEdit>("search").setText("spot");
        user.find<QLineEdit>("search").clear();
        QCOMPARE(user.shownNames(), expected);
    }
};

QTEST_MAIN(OutlineTest)
#include "OutlineTest.moc"
