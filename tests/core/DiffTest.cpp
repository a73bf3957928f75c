#include "core/diff/Diff.h"

#include "tests/support/Checks.h"
#include "tests/support/SceneBuilder.h"

using namespace pfb;
using namespace pfb::test;

namespace {

/// Two copies of a marker, of which one has been given a number.
SharedPrefab copies(ObjectId numbered)
{
    SceneBuilder scene;
    scene.addObject("spot", Kind::Marker, Pose{{0, 0, 0}});
    scene.addObject("spot", Kind::Marker, Pose{{2, 0, 0}});
    Prefab prefab = scene.build();
    Finding& finding = prefab.findings.emplace_back();
    finding.rule = "name-numbered";
    finding.object = numbered;
    return std::make_shared<const Prefab>(std::move(prefab));
}

SharedPrefab crateAt(double x)
{
    SceneBuilder scene;
    scene.addBody("crate", Role::Static, {x, 0, 0}, Box{});
    return std::make_shared<const Prefab>(scene.build());
}

} // namespace

class DiffTest : public QObject {
    Q_OBJECT

private slots:
    void renumberedCopiesBringInNothing()
    {
        const Diff diff = diffPrefabs(copies(0), copies(1));
        QVERIFY(diff.changes.empty());
        QVERIFY(diff.newFindings.empty());
        QVERIFY(diff.fixedFindings.empty());
    }

    void aMovedParentIsOneChange()
    {
        const Diff diff = diffPrefabs(crateAt(1), crateAt(2.5));
        QCOMPARE(diff.changes.size(), 1U);
        QCOMPARE(diff.changes[0].kind, ChangeKind::Moved);
        QCOMPARE(diff.changes[0].impact, Impact::Collision);
        VERIFY_CONTAINS(diff.changes[0].detail, "1.5 m");
    }
};

QTEST_GUILESS_MAIN(DiffTest)
#include "DiffTest.moc"
