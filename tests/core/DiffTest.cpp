#include "core/diff/Diff.h"

#include "tests/support/Checks.h"
#include "tests/support/SceneBuilder.h"

using namespace pfb;
using namespace pfb::test;

namespace {

SharedPrefab copies()
{
    SceneBuilder scene;
    scene.addObject("spot", Kind::Marker, Pose{{0, 0, 0}});
    scene.addObject("spot", Kind::Marker, Pose{{2, 0, 0}});
    return shared(scene.build());
}

Report numbered(ObjectId copy)
{
    return {{{.rule = "name-numbered", .object = copy}}};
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
        const Diff diff = diffPrefabs(copies(), numbered(0), copies(), numbered(1));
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

    void eachKindOfEditIsOneChangeOfThatKind()
    {
        SceneBuilder scene;
        scene.setBoxMesh(scene.addBody("crate", Role::Static, {1, 0, 0}, Box{}), glm::dvec3(1));
        const ObjectId shelf = scene.addObject("shelf", Kind::Group, Pose{{5, 0, 0}});
        const ObjectId spot = scene.addObject("spot", Kind::Marker, Pose{{9, 0, 0}});
        const std::vector<std::pair<std::string, std::function<void(Prefab&)>>> edits{
            {"added", [](Prefab& p) { p.objects.push_back({.node = "new", .name = "new"}); }},
            {"removed", [](Prefab& p) { p.objects.pop_back(); }},
            {"moved", [&](Prefab& p) { p.objects[spot].world[3].y = 0.01; }},
            {"resized", [](Prefab& p) { p.shapes[0].solid = Box{{1, 2, 1}}; }},
            {"renamed", [&](Prefab& p) { p.objects[spot].node = p.objects[spot].name = "place"; }},
            {"reparented", [&](Prefab& p) { p.objects[spot].parent = shelf; }},
            {"retyped", [&](Prefab& p) { p.objects[spot].type = "sound"; }},
            {"geometry", [](Prefab& p) { p.objects[0].mesh = boxMesh({1, 1, 3}); }},
            {"material", [](Prefab& p) { p.materials[0].colour.r = 1; }},
            {"property", [](Prefab& p) { p.bodies[0].friction = 0.9; }},
            {"", [&](Prefab& p) { p.objects[spot].world[3].y = 1e-5; }}};
        for (const auto& [expected, edit] : edits) {
            Prefab after = scene.build();
            edit(after);
            std::string kinds;
            for (const Change& change : diffPrefabs(shared(scene.build()), shared(std::move(after))).changes)
                kinds += changeName(change.kind);
            QCOMPARE(kinds, expected);
        }
    }
};

QTEST_GUILESS_MAIN(DiffTest)
#include "DiffTest.moc"
