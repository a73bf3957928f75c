#include "core/diff/Diff.h"
#include "core/model/Measure.h"
#include "core/model/Text.h"
#include "core/physics/Drop.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/SceneBuilder.h"
#include "tests/support/TextFbx.h"

using namespace pfb;
using namespace pfb::test;

namespace {

/// Cubes of one metre, three metres apart.
Opened cubesNamed(const QStringList& names, const std::string& config = {})
{
    TextFbx fbx;
    double x = 0;
    for (const QString& name : names)
        fbx.addCube(name.toStdString(), moved({x += 300, 0, 0}), 0, 100);
    return loadText(fbx, config, "model.fbx");
}

/// A prism in OBJ: a polygon in the XZ plane, from y = 0 to `height`, and then transformed.
std::string prism(const std::string& name, const std::vector<glm::dvec2>& outline, double height = 1,
                  const glm::dmat3& transform = glm::dmat3(1), bool hasLid = true)
{
    const auto count = std::ssize(outline);
    std::string text = "o " + name + '\n';
    for (const double y : {0.0, height}) {
        for (const glm::dvec2& point : outline) {
            const glm::dvec3 v = transform * glm::dvec3(point.x, y, point.y);
            text += formatted("v {} {} {}\n", v.x, v.y, v.z);
        }
    }
    std::string bottom = "f";
    std::string lid = "f";
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        const auto next = (i + 1) % count;
        text += formatted("f {} {} {} {}\n", i - 2 * count, i - count, next - count, next - 2 * count);
        bottom += formatted(" {}", i - 2 * count);
        lid += formatted(" {}", -1 - i);
    }
    return text + bottom + '\n' + (hasLid ? lid + '\n' : "");
}

const std::vector<glm::dvec2> oblong{{0, 0}, {2, 0}, {2, 3}, {0, 3}};
const std::vector<glm::dvec2> ell{{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}};

Opened withProxy(const std::string& proxy)
{
    return load(Scratch().write("model.obj", prism("Wall", oblong) + proxy));
}

} // namespace

class ConventionTest : public QObject {
    Q_OBJECT

private slots:
    void theNamesChooseTheConvention_data()
    {
        QTest::addColumn<QStringList>("names");
        QTest::addColumn<QString>("choice");
        QTest::newRow("one prefix") << QStringList{"A", "UCX_A"} << "Unreal (from the name UCX_A)";
        QTest::newRow("one suffix") << QStringList{"A-col"} << "Godot (from the name A-col)";
        QTest::newRow("wheels") << QStringList{"front_wheel", "rear_wheel", "wall$color"} << "none";
        QTest::newRow("one by chance") << QStringList{"stone_col"} << "none";
        QTest::newRow("a habit") << QStringList{"a_col", "b_col"} << "Godot (from 2 names, such as a_col)";
        QTest::newRow("the majority") << QStringList{"A", "UCX_A", "UBX_A_1", "B-col"} << "Unreal";
    }

    void theNamesChooseTheConvention()
    {
        QFETCH(QStringList, names);
        QFETCH(QString, choice);
        VERIFY_CONTAINS(cubesNamed(names).choices.at(0).text(), choice.toStdString());
    }

    void godotMatchesSuffixesAsItsImporterDoes_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<bool>("isDrawn");
        QTest::addColumn<QString>("solid");
        QTest::addColumn<QString>("rule");
        for (const char* name : {"Crate-col.002", "Crate_COL2", "Crate$col_big", "Crate-col 3"})
            QTest::newRow(name) << "col" << true << "triangles"
                                << "";
        for (const char* name : {"Crate-col-big", "Crate.col", "Crate_collision", "Crate-col-only"})
            QTest::newRow(name) << "mesh" << true << ""
                                << "collider-near-miss";
        QTest::newRow("a-convcol") << "convcol" << true << "hull"
                                   << "";
        QTest::newRow("a-colonly") << "colonly" << false << "triangles"
                                   << "";
        QTest::newRow("a$convcolonly") << "convcolonly" << false << "hull"
                                       << "";
        QTest::newRow("a-rigid") << "rigid" << true << "hull"
                                 << "";
        QTest::newRow("a-navmesh") << "navmesh" << false << ""
                                   << "";
        QTest::newRow("a-occ") << "occ" << true << ""
                               << "";
        QTest::newRow("a-occonly") << "occonly" << false << ""
                                   << "";
        QTest::newRow("a-wheel") << "wheel" << true << ""
                                 << "";
        QTest::newRow("stone-column") << "mesh" << true << ""
                                      << "";
        QTest::newRow("front_wheel") << "wheel" << true << ""
                                     << "suffix-by-accident";
        QTest::newRow("wall$color") << "col" << true << "triangles"
                                    << "suffix-by-accident";
        QTest::newRow("-colonly") << "" << false << ""
                                  << "suffix-without-name";
    }

    void godotMatchesSuffixesAsItsImporterDoes()
    {
        const Opened prefab = cubesNamed({QTest::currentDataTag()}, "[import]\nconvention = \"godot\"\n");
        const Object& object = prefab.objects.at(0);
        QTEST(QString::fromStdString(object.type), "type");
        QTEST(object.mesh != nullptr, "isDrawn");
        QTEST(QString(object.hasShapes() ? solidName(prefab.shapes[0].solid).data() : ""), "solid");
        QTEST(QString::fromStdString(findingsOf(prefab)).section(':', 0, 0), "rule");
    }

    void noimpTakesItsChildrenAndANullGivesNoShape()
    {
        TextFbx fbx;
        fbx.addCube("kept-col", {}, fbx.addNull("deep", {}, fbx.addCube("draft-noimp")));
        fbx.addNull("edge-colonly");
        const Opened prefab = loadText(fbx, {}, "model.fbx");
        QCOMPARE(totalsOf(prefab).ignored, 3);
        QVERIFY(prefab.shapes.empty());
        QCOMPARE(findingsOf(prefab), "collider-on-null:edge-colonly");
    }

    void theNameOfTheMeshDataCountsToo()
    {
        TextFbx fbx;
        fbx.addCube("first", {}, 0, 100);
        fbx.geometryName = "Rock-convcol.001";
        fbx.addCube("second", moved({300, 0, 0}), 0, 100);
        const Opened prefab = loadText(fbx, {}, "model.fbx");
        QVERIFY(!objectOf(prefab, "first").hasShapes());
        QCOMPARE(objectOf(prefab, "second").type, "convcol");
    }

    void aRigidBodyComesToRestOnScaledTriangles()
    {
        TextFbx fbx;
        fbx.addCube("floor-colonly", scaled({-10, 1, 10}), 0, 100);
        fbx.addCube("crate-rigid", moved({300, 300, 0}), 0, 40);
        const Opened prefab = loadText(fbx, {}, "model.fbx");
        QCOMPARE(prefab.bodies.at(1).mass.mass, 1);
        VERIFY_NEAR(simulate(setUpDrop(prefab, {})).bodies.at(0).position, glm::dvec3(3, 0.5 + 0.2, 0), 0.01);
    }

    void aBoxThatLandsFlatOnOpenTrianglesStaysPut()
    {
        const glm::dmat3 wideAndUpsideDown(10, 0, 0, 0, -1, 0, 0, 0, -10);
        const Opened prefab =
            load(Scratch().write("model.obj", prism("tray-col", oblong, 1, wideAndUpsideDown, false)));
        const DropSettings boxFromAbove{
            .mode = DropMode::Point, .point = {7, 4, -9}, .probe = ProbeKind::Box, .probeSize = 0.4};
        VERIFY_NEAR(simulate(setUpDrop(prefab, boxFromAbove)).bodies.at(0).position, glm::dvec3(7, 0.2, -9), 0.01);
    }

    void unrealCollidersFindTheirMeshByName()
    {
        const Opened prefab = cubesNamed(
            {"UBX_Floor_1.003", "Floor", "Floor_1", "UBX_Floor_1", "MCDCX_Floor", "UCX_Floor.001", "ucx_Floor"});
        const auto ownerOf = [&](std::string_view node) {
            const auto body = prefab.shapes[objectOf(prefab, node).shapes.at(0)].body;
            return body ? prefab.objects[prefab.bodies[*body].object].node : "";
        };
        QCOMPARE(ownerOf("UBX_Floor_1.003"), "Floor");
        QCOMPARE(ownerOf("UBX_Floor_1"), "Floor_1");
        QCOMPARE(ownerOf("MCDCX_Floor"), "Floor");
        QCOMPARE(ownerOf("UCX_Floor.001"), "");
        QCOMPARE(totalsOf(prefab).triangles, 3 * 12);
        QCOMPARE(findingsOf(prefab),
                 "collider-without-mesh:UCX_Floor.001 collider-ambiguous:UBX_Floor_1 collider-near-miss:ucx_Floor");
        VERIFY_CONTAINS(prefab.findings[0].fix, "UCX_Floor_NN");
    }

    void aSocketIsAMarkerAndMayLieInsideItsMesh()
    {
        TextFbx fbx;
        fbx.addNull("SOCKET_Grip", {}, fbx.addCube("Gun", {}, 0, 100));
        fbx.addCube("UBX_Gun", {}, 0, 100);
        const Opened prefab = loadText(fbx, {}, "model.fbx");
        QCOMPARE(objectOf(prefab, "SOCKET_Grip").kind, Kind::Marker);
        QCOMPARE(findingsOf(prefab), "");
    }

    void aColliderElsewhereInTheTreeMovesWithItsMesh()
    {
        const Recording drop = simulate(setUpDrop(cubesNamed({"UBX_Crate", "Crate"}), {.mode = DropMode::Loose}));
        const auto motions = drop.motionsAt(drop.duration);
        QCOMPARE(motions.at(0).value().position, motions.at(1).value().position);
    }

    void solidsAreFoundThoughTheirRotationIsBaked()
    {
        const glm::dmat3 turn = glm::mat3_cast(turned(40, {1, 2, 3}));
        const Opened box = withProxy(prism("UBX_Wall", oblong, 1, turn));
        QCOMPARE(findingsOf(box), "");
        VERIFY_NEAR(box.bodies[0].mass.mass, 6000.0, 0.1);
        VERIFY_NEAR(box.shapes[0].pose.position, turn * glm::dvec3(1, 0.5, 1.5), 1e-5);

        // From one corner of this prism, which is 2 m across and 5 m long, to the opposite one.
        const Shape capsule = withProxy(prism("UCP_Wall", {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}, 5, turn)).shapes.at(0);
        VERIFY_NEAR(solidSize(capsule.solid).y, std::hypot(2, 5), 1e-3);
        VERIFY_NEAR(std::abs(glm::dot(capsule.pose.rotation * glm::dvec3(0, 1, 0), turn[1])), 5 / std::hypot(2, 5),
                    1e-6);
    }

    void aDiffSeesAProxyWhoseVerticesMoved()
    {
        const auto changes = [](const std::string& before, const std::string& after) {
            std::string text;
            for (const Change& change : diffPrefabs(shared(withProxy(before)), shared(withProxy(after))).changes)
                text += formatted("{}: {};", changeName(change.kind), change.detail);
            return text;
        };
        const std::vector<glm::dvec2> shifted{{1, 0}, {3, 0}, {3, 3}, {1, 3}};
        QCOMPARE(changes(prism("UBX_Wall", oblong), prism("UBX_Wall", shifted)), "moved: by 1 m (1, 0, 0);");
        QCOMPARE(changes(prism("a-convcol", oblong), prism("a-convcol", shifted)), "geometry: vertices moved;");
    }

    void misshapenProxiesAreReported()
    {
        QCOMPARE(findingsOf(withProxy(prism("UCX_Wall", oblong))), "");
        QCOMPARE(findingsOf(withProxy(prism("UCX_Wall", oblong, 1, glm::dmat3(1), false))), "collider-open:UCX_Wall");
        QCOMPARE(findingsOf(withProxy(prism("USP_Wall", oblong))), "collider-deformed:USP_Wall");
        QCOMPARE(findingsOf(withProxy(prism("UBX_Wall", oblong, 1, {1, 0, 0, 0.3, 1, 0, 0, 0, 1}))),
                 "collider-deformed:UBX_Wall");
        const Opened concave = withProxy(prism("UCX_Wall", ell));
        VERIFY_CONTAINS(findingOf(concave, "collider-concave").message, "85%"); // 3 m² of 3.5.
        VERIFY_NEAR(concave.bodies[0].mass.mass, 3500.0, 1e-6);
    }
};

QTEST_APPLESS_MAIN(ConventionTest)
#include "ConventionTest.moc"
