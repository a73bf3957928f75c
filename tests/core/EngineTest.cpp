#include "core/audit/Audit.h"
#include "core/audit/Causes.h"
#include "core/model/Measure.h"
#include "core/physics/Drop.h"
#include "core/physics/Setup.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/TextFbx.h"

using namespace pfb;
using namespace pfb::test;

namespace {

Opened loadCase(const std::string& name)
{
    return load(fixture("engines/" + name));
}

std::size_t activeShapesOf(const Prefab& prefab)
{
    return std::ranges::count_if(prefab.shapes, [](const Shape& shape) { return shape.body.has_value(); });
}

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

private slots:
    void eachCaseGivesItsFindingAndCollision_data()
    {
        QTest::addColumn<QString>("findings");
        QTest::addColumn<int>("activeShapes");
        QTest::newRow("godot-floor-flipped.gltf") << "collision-flipped:Floor-col" << 2;
        QTest::newRow("godot-rigid-scaled.gltf") << "rigid-scaled:Crate-rigid" << 2;
        QTest::newRow("godot-shared-mesh.gltf") << "" << 2;
        QTest::newRow("unreal-case.fbx") << "" << 1;
        QTest::newRow("unreal-namespace.fbx") << "" << 1;
        QTest::newRow("unreal-both.fbx") << "collider-ambiguous:UCX_Wall_01" << 1;
        QTest::newRow("unreal-sphere90.fbx") << "collider-deformed:USP_Ball" << 0;
        QTest::newRow("unreal-bevel.fbx") << "collider-deformed:UBX_Box" << 0;
        QTest::newRow("unreal-cylinder.fbx") << "collider-deformed:UCP_Post" << 1;
        QTest::newRow("mukia-thin.scene") << "collider-thin:collider" << 0;
        QTest::newRow("mukia-required.mesh") << "mesh-keys:mukia-required" << 0;
    }

    void eachCaseGivesItsFindingAndCollision()
    {
        QFETCH(QString, findings);
        QFETCH(int, activeShapes);
        const Opened prefab = loadCase(QTest::currentDataTag());
        QCOMPARE(findingsOf(prefab), findings.toStdString());
        QCOMPARE(activeShapesOf(prefab), static_cast<std::size_t>(activeShapes));
    }

    void aColliderFindsItsMeshInAnyCaseAndNamespace()
    {
        QVERIFY(objectOf(loadCase("unreal-case.fbx"), "SM_Wall").body);
        const Opened prefab = loadCase("unreal-namespace.fbx");
        QVERIFY(objectOf(prefab, "kit:SM_Wall").body);
        QCOMPARE(totalsOf(prefab).triangles, 12U);
    }

    void aCapsuleLiesBetweenItsFurthestVertices()
    {
        // The proxy is a cylinder 1 m across and 2 m long.
        VERIFY_NEAR(std::get<Capsule>(loadCase("unreal-cylinder.fbx").shapes[0].solid).length, std::sqrt(5.0), 1e-3);
    }

    void aLongThinSlabIsStillABox() { QCOMPARE(activeShapesOf(load(fixture("verdicts/ground-1km.glb"))), 1U); }

    void godotSharesAShapeOnlyWithLaterUsersOfTheSameMesh()
    {
        const QString good = QString::fromStdString(contentsOf(fixture("engines/godot-shared-mesh.gltf")));
        const Opened swapped = load(Scratch().write(
            "a.gltf", QString(good).replace("\"A-col\"", "\"A\"").replace("\"B\"", "\"B-col\"").toStdString()));
        QVERIFY(!objectOf(swapped, "A").body);

        TextFbx equalCopies;
        equalCopies.addCube("A-col");
        equalCopies.addCube("B", moved({300, 0, 0}));
        QCOMPARE(activeShapesOf(loadText(equalCopies, {}, "a.fbx")), 1U);
    }

    void aFlippedFloorLetsThingsThroughInTheDropAndTheAudit()
    {
        const Opened prefab = loadCase("godot-floor-flipped.gltf");
        QCOMPARE(simulate(setUpDrop(prefab, {})).bodies.at(0).verdict, Verdict::FellOut);
        const Findings findings = withCauses(prefab, audit(prefab, {}).findings);
        QCOMPARE(findingsOf(prefab, findings), "collision-flipped:Floor-col hole:Floor-col");
        VERIFY_NEAR(findings.back().area(), 100, 0.01);
    }

    void aMeshWithoutAColliderMayGetOneFromUnreal()
    {
        const Opened prefab = loadCase("unreal-auto.fbx");
        const Findings findings = withCauses(prefab, audit(prefab, {}).findings);
        QCOMPARE(foldSymptoms(findings).size(), 1U);
        QCOMPARE(findings.front().object, idOf(prefab, "Rock"));
        VERIFY_CONTAINS(findings.front().message, "no collider of its own. Unreal may generate");
    }

    void aLevelWithoutNamesGetsOneMessageAndCanUseItsMeshes()
    {
        TextFbx fbx;
        for (int tile = 0; tile < 12; ++tile)
            fbx.addCube(formatted("tile{}", tile), moved({300 * tile, 0, 0}), 0, 200);
        const Opened bare = loadText(fbx, {}, "a.fbx");
        const Findings findings = withCauses(bare, audit(bare, {}).findings);
        QCOMPARE(findingsOf(bare, findings), "no-collision");
        VERIFY_CONTAINS(findings.front().message, "48.00 m² of floor and 192.00 m² of wall");
        QVERIFY(!passes(findings));

        const Opened solid = loadText(fbx, "import.convention = 'meshes'", "a.fbx");
        QCOMPARE(activeShapesOf(solid), 12U);
        QVERIFY(audit(solid, {}).findings.empty());
    }

    void mukiaDrawsNoDisabledMeshAndRoundsCollidersDown()
    {
        QCOMPARE(totalsOf(loadCase("mukia-disabled.scene")).triangles, 0U);
        const QString thin = QString::fromStdString(contentsOf(fixture("engines/mukia-thin.scene")));
        const Opened prefab = load(Scratch().write("a.scene", QString(thin).replace("0.05", "0.38").toStdString()));
        VERIFY_NEAR(solidSize(prefab.shapes[0].solid), glm::dvec3(10, 0.3, 10), 1e-9);
    }
};

QTEST_GUILESS_MAIN(EngineTest)
#include "EngineTest.moc"
