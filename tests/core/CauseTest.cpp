#include "core/audit/Audit.h"
#include "core/audit/Causes.h"
#include "core/rules/Checks.h"
#include "core/rules/Policy.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/SceneBuilder.h"

using namespace pfb;
using namespace pfb::test;

namespace {

std::string findingsIn(const SceneBuilder& scene)
{
    const CheckedPrefab checked = check({shared(scene.build()), std::make_shared<const Config>()});
    return findingsOf(*checked.prefab, checked.report.findings);
}

SceneBuilder withFloor()
{
    SceneBuilder scene;
    scene.setBoxMesh(scene.addFloor(20), {20, 1, 20});
    return scene;
}

/// One-sided collision, of a box that may be inside out.
void addShell(SceneBuilder& scene, const glm::dvec3& size, bool facesInwards)
{
    MeshPart part = boxMesh(size)->parts.front();
    if (facesInwards)
        std::ranges::reverse(part.indices);
    scene.addBody("shell", Role::Static, glm::dvec3(0), TriangleMesh{.mesh = sharedMesh(part), .isOneSided = true});
}

} // namespace

class CauseTest : public QObject {
    Q_OBJECT

private slots:
    void eachCaseNamesItsCause_data()
    {
        QTest::addColumn<QString>("findings");
        QTest::addColumn<QString>("evidence");
        QTest::newRow("collider-far-too-small.gltf") << "collider-scale:UCX_Hut" << "1/100";
        QTest::newRow("colliders-piled-at-origin.pfb.fbx")
            << "collider-displaced:prop1_col__box collider-displaced:prop2_col__box collider-displaced:prop3_col__box"
            << "at the origin";
        QTest::newRow("floor-drawn-twice.pfb.fbx") << "mesh-duplicate:tile2__mesh" << "tile1";
        QTest::newRow("static-prop-floating.pfb.fbx") << "floating:crate__mesh" << "0.4 m over floor";
        QTest::newRow("thin-sensor.pfb.fbx") << "sensor-thin:finish__sensor" << "3 m/s"; // 5 cm, 60 times a second.
        QTest::newRow("marker-touching-sensor.pfb.fbx") << "marker-in-sensor:portal_exit__marker" << "inside portal";
        QTest::newRow("mirrored-level.gltf") << "mirrored:Deck-col" << "negative scale";
        QTest::newRow("empties-scaled-100.fbx") << "export-scale" << "scaled by 100 and turned by -90°";
        QTest::newRow("instances-with-own-offsets.pfb.fbx") << "instance-mismatch:rock__mesh" << "an offset of 1.5 m";
    }

    void eachCaseNamesItsCause()
    {
        QFETCH(QString, findings);
        QFETCH(QString, evidence);
        const Opened prefab = load(fixture(std::string("design/") + QTest::currentDataTag()));
        QCOMPARE(findingsOf(prefab), findings.toStdString());
        VERIFY_CONTAINS(prefab.findings.front().message, evidence.toStdString());
    }

    void aTenthOffIsWrongOnlyWhereTheProportionsAgree()
    {
        const auto withCollider = [](const glm::dvec3& factors) {
            SceneBuilder scene;
            const glm::dvec3 size(2, 3, 4);
            scene.setBoxMesh(
                scene.addBody("hut", Role::Static, {{9, 0, 0}, turned(30, {1, 2, 3})}, {{Box{size * factors}}}), size);
            return findingsIn(scene);
        };
        for (const double factor : {0.01, 0.1, 0.9, 1.1, 10.0})
            VERIFY_CONTAINS(withCollider(glm::dvec3(factor)), "collider-scale");
        QCOMPARE(withCollider(glm::dvec3(1.03)), "");
        QCOMPARE(withCollider({0.1, 1, 0.1}), ""); // A tree's trunk.
        QCOMPARE(withCollider({0.8, 0.9, 0.7}), "");
    }

    void anInsideOutSlabIsFlippedButARoomIsNot()
    {
        const auto withShell = [](const glm::dvec3& size, bool facesInwards) {
            SceneBuilder scene;
            addShell(scene, size, facesInwards);
            return findingsIn(scene);
        };
        VERIFY_CONTAINS(withShell({6, 0.4, 6}, true), "collision-flipped");
        QCOMPARE(withShell({6, 0.4, 6}, false), "");
        QCOMPARE(withShell({6, 3, 6}, true), "");
    }

    void whatRestsOnOrTouchesSomethingDoesNotFloat()
    {
        const auto withCrateAt = [](double gap, bool hasWall) {
            SceneBuilder scene = withFloor();
            scene.setBoxMesh(scene.addBody("crate", Role::Static, {0, 0.5 + gap, 0}, Box{}), glm::dvec3(1));
            if (hasWall)
                scene.addVisibleBox("wall", {0.6, 1.5, 0}, {0.2, 3, 5});
            return findingsIn(scene);
        };
        QCOMPARE(withCrateAt(0.2, false), "floating:crate");
        QCOMPARE(withCrateAt(0.2, true), "");
        QCOMPARE(withCrateAt(0.01, false), "");
        QCOMPARE(withCrateAt(3, false), "");
    }

    void aPlateAndAZoneAreNoFaults()
    {
        SceneBuilder scene = withFloor();
        scene.addBody("plate", Role::Sensor, {5, 0.02, 5}, Box{{1, 0.04, 1}});
        scene.addBody("zone", Role::Sensor, {0, 2, 0}, Box{{9, 4, 9}});
        scene.addObject("spawn", Kind::Marker, {});
        QCOMPARE(findingsIn(scene), "");
    }

    void placesFoldBeneathTheirCauseAndAreAcceptedWithIt()
    {
        const Scratch scratch;
        const auto file = scratch.write("hut.gltf", contentsOf(fixture("design/collider-far-too-small.gltf")));
        const auto auditReport = [&] {
            const Opened prefab = load(file);
            return reportOn(prefab.loaded, withCauses(prefab, audit(prefab, {}).findings));
        };
        const Report report = auditReport();
        const std::vector<Fold> folds = foldSymptoms(report.findings);
        QCOMPARE(folds.size(), 1U);
        QCOMPARE(report.findings[folds.front().lead].rule, "collider-scale");
        QVERIFY(!Tally(report).passes());

        scratch.write("prefab.toml", "[[exceptions]]\nrule = 'collider-scale'\nreason = 'A toy.'\n");
        QVERIFY(auditReport().findings.empty());
        scratch.write("prefab.toml", "[rules]\ncollider-scale = 'off'\n");
        QCOMPARE(foldSymptoms(auditReport().findings).size(), folds.front().symptoms.size());
    }
};

QTEST_GUILESS_MAIN(CauseTest)
#include "CauseTest.moc"
