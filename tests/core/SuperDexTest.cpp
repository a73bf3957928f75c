#include "core/collision/CollisionScene.h"
#include "core/formats/superdex/Reader.h"
#include "core/model/Measure.h"
#include "core/model/Text.h"
#include "tests/support/Checks.h"
#include "tests/support/Workbench.h"

using namespace pfb;
using namespace pfb::test;

namespace {

Bounds boundsOf(const Prefab& prefab, std::string_view node)
{
    return tightBounds(prefab, objectOf(prefab, node));
}

std::string rigid(const std::string& keys, const std::string& more = {})
{
    return "{'actors': {'rigid': [{'name': 'a', " + keys + "}]}" + more + "}";
}

/// Two links, of which the second hangs on the given joint.
std::string arm(const std::string& joint, const std::string& keys = {}, const std::string& more = {})
{
    return "{'actors': {'articulated': [{'name': 'arm', 'joints': [{'type': 'Hard'}, {" + joint +
           "}], 'links': [{'name': 'base', CUBE}, {'name': 'tip', 'parentLink': 0, CUBE, 'parentJointFromLink': "
           "{'translation': [2,0,0]}}]" +
           keys + "}]}" + more + "}";
}

} // namespace

class SuperDexTest : public QObject {
    Q_OBJECT

private slots:
    void hdf5EqualsItsJsonTwin()
    {
        const Workbench bench;
        for (const std::string shape : {"cube", "cup"}) {
            const Opened json = bench.open(rigid("'shape': '" + shape + ".mochi.json'"));
            const Opened hdf5 = bench.open(rigid("'shape': '" + shape + ".mochi.h5'"));
            QCOMPARE(findingsOf(hdf5), "");
            QCOMPARE(hdf5.objects[0].mesh->parts[0].indices, json.objects[0].mesh->parts[0].indices);
            QCOMPARE(hdf5.objects[0].mesh->bounds.max, json.objects[0].mesh->bounds.max);
            // A prism of 16 sides has the area 8 r² sin(π/8).
            const double volume =
                shape == "cube" ? 1 : 8 * std::sin(glm::pi<double>() / 8) * (0.01 * 0.2 - 0.0064 * 0.18);
            VERIFY_NEAR(hdf5.bodies[0].mass.mass, 1000 * volume, 1e-4);
        }
    }

    void otherShapeEncodingsAreRead()
    {
        const Workbench bench;
        const std::string corners = "0 0 0\n1 0 0\n0 1 0\n0 0 1\n";
        const std::string faces = "3 0 2 1\n3 0 1 3\n3 0 3 2\n3 1 2 3\n";
        bench.put("old.mochi.json", "{'coordinates': [0,0,0, 1,0,0, 0,1,0, 0,0,1], 'connectivity': [0,2,1,3]}");
        bench.write("a.OBJ", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\no a\nf 1 3 2\nf 1 2 4\no b\nf 1 4 3\nf 2 3 4\n");
        bench.write("a.off", "OFF\n4 4 0\n" + corners + faces);
        bench.write("a.ply",
                    "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\n"
                    "element face 4\nproperty list uchar int vertex_indices\nend_header\n" +
                        corners + faces);
        std::string stl = "solid a\n";
        for (const char* face : {"0 0 0\nvertex 0 1 0\nvertex 1 0 0", "0 0 0\nvertex 1 0 0\nvertex 0 0 1",
                                 "0 0 0\nvertex 0 0 1\nvertex 0 1 0", "1 0 0\nvertex 0 1 0\nvertex 0 0 1"})
            stl += formatted("facet normal 0 0 0\nouter loop\nvertex {}\nendloop\nendfacet\n", face);
        bench.write("a.stl", stl + "endsolid a\n");
        for (const std::string file : {"old.mochi.json", "a.OBJ", "a.off", "a.ply", "a.stl"}) {
            const Opened prefab = bench.open(rigid("'shape': '" + file + "'"));
            QCOMPARE(findingsOf(prefab), "");
            VERIFY_NEAR(prefab.bodies[0].mass.mass, 1000.0 / 6, 1e-3);
        }
        for (const std::string file : {"a.off", "a.ply", "a.stl"}) {
            const std::string whole = contentsOf(bench.path(file));
            for (const std::size_t lost : {8, 11, 20}) {
                bench.write(file, whole.substr(0, whole.size() - lost));
                VERIFY_CONTAINS(findingOf(bench.open(rigid("'shape': '" + file + "'")), "invalid-file").message,
                                "cut short");
            }
        }
    }

    void aGlbLinesUpWithItsZUpShape()
    {
        // The model spans x -2.5..2.5 and, upwards, 1..3.
        const Opened prefab =
            Workbench().open(rigid("CUBE, 'renderModel': './painted.glb', 'renderModelScale': [0.2, 1, 0.5], 'scale': "
                                   "[1, 0.001, 1], 'shapeTranslation': [-0.5, 0, 0.5]"));
        VERIFY_CONTAINS(prefab.choices.back().text(), "+Z");
        const Bounds shape = solidBounds(prefab.shapes[0].solid, prefab.shapes[0].pose);
        VERIFY_NEAR(shape.min, glm::dvec3(-0.5, 0.5, 0), 0.002);
        VERIFY_NEAR(boundsOf(prefab, "a").min, shape.min, 0.002);
        VERIFY_NEAR(boundsOf(prefab, "a").max, shape.max, 0.002);
        QVERIFY(prefab.materials[prefab.objects[0].materials[0]].texture);
    }

    void theUpAxisTurnsGravityAndVelocities()
    {
        const Workbench bench;
        const std::string scene =
            rigid("CUBE, 'translation': [0, 0, 5], 'linearVelocity': [0, 2, 0]", ", 'scene': {'gravity': [0, 0, -3]}");
        const Opened prefab = bench.open(scene);
        VERIFY_NEAR(prefab.objects[0].position(), glm::dvec3(0, 5, 0), 1e-9);
        VERIFY_NEAR(prefab.settings.gravity.value(), glm::dvec3(0, -3, 0), 1e-9);
        VERIFY_NEAR(prefab.bodies[0].velocity, glm::dvec3(0, 0, -2), 1e-9);
        VERIFY_NEAR(bench.open(scene, {.import = {{"up", "y"}}}).objects[0].position(), glm::dvec3(0, 0, 5), 1e-9);
        VERIFY_NEAR(bench.open(rigid("'shape': 'ground.mochi.h5', 'isStatic': true")).shapes.at(0).pose.position,
                    glm::dvec3(0, 0.5, 0), 1e-9);

        bench.put("inner.mochi_scene", scene);
        QVERIFY(!bench.open("{'prefabs': [{'path': 'inner.mochi_scene'}]}").settings.gravity);
    }

    void nestingJoinsNamesAndMultipliesScales()
    {
        const Workbench bench;
        bench.put("parts/leaf.mochi_prefab",
                  rigid("CUBE, 'scale': [1, -2, 3], 'translation': [1, 0, 0], 'mass': 5, 'centerOfMass': [0.5, 0.5, "
                        "0.5], 'momentOfInertia': [2, 0.1, 0, 2, 0, 2]"));
        bench.put("parts/lone.mochi_prefab", "{'actors': {'rigid': [{CUBE}]}}");
        bench.put("parts/mid.mochi_prefab",
                  "{'prefabs': [{'name': 'child', 'path': './leaf.mochi_prefab', 'scale': 2, 'translation': [0, 1, "
                  "0]}, {'name': 'box', 'path': './lone.mochi_prefab'}]}");
        bench.put("wrap.mochi_prefab",
                  "{'prefabs': [{'name': 'parent', 'path': 'parts/mid.mochi_prefab', 'scale': 0.25}]}");
        const Opened prefab = bench.open("{'prefabs': [{'path': 'wrap.mochi_prefab'}]}", {.placement = {.scale = 2}});
        QCOMPARE(findingsOf(prefab), "");
        QCOMPARE(objectOf(prefab, "a").path, "parent/child/a");
        QCOMPARE(objectOf(prefab, "box").kind, Kind::Body);
        VERIFY_NEAR(boundsOf(prefab, "a").min, glm::dvec3(1, -1.5, 0), 1e-6);

        // The outer scales cancel. Each second moment of 1 grows by the volume, 6, and its own scale squared.
        const MassProperties& mass = bodyNamed(prefab, "a").mass;
        QCOMPARE(mass.mass, 30.0);
        VERIFY_NEAR(mass.centre, glm::dvec3(1.5, -0.5, 1.5), 1e-9);
        VERIFY_NEAR(mass.inertia[0], glm::dvec3(6 * (4 + 9), 0.1 * 6 * -2, 0), 1e-9);
    }

    void linksFollowTheirJointsPose()
    {
        const Opened prefab =
            Workbench().open(arm("'type': 'revolute', 'axis': [0,0,-2], 'minLimit': [0,0,-0.5], 'maxLimit': [0,0,-2]",
                                 ", 'scale': 0.5, 'jointPose': [1.5707963]"));
        VERIFY_NEAR(objectOf(prefab, "tip").position(), glm::dvec3(0, -1, 0), 1e-6);
        QCOMPARE(bodyNamed(prefab, "base").role, Role::Static);
        VERIFY_NEAR(bodyNamed(prefab, "tip").mass.mass, 125, 1e-3);
        QCOMPARE(objectOf(prefab, "joint_1").path, "arm/joint_1");
        VERIFY_NEAR(prefab.joints[1].turn[0].low, 0.5 - 1.5707963, 1e-9);
        VERIFY_NEAR(prefab.joints[1].turn[0].high, 2 - 1.5707963, 1e-9);
    }

    void contactFollowsCollidersAndFilters()
    {
        const auto touches = [](const std::string& second, const std::string& filter) {
            return canCollide(Workbench().open("{'actors': {'rigid': [{'name': 'a', 'layer': 'A', 'colliderType': "
                                               "'None', CUBE}, {'name': 'b', 'layer': 'B', CUBE" +
                                               second + "}]}, 'contactFilter': {" + filter + "}}"),
                              0, 1);
        };
        QVERIFY(touches("", ""));
        QVERIFY(!touches(", 'colliderType': 'None'", ""));
        QVERIFY(touches("", "'layerContactAsymmetric': [{'layers': ['B', 'A'], 'enable': false}]"));
        QVERIFY(!touches("", "'layerContactAsymmetric': [{'layers': ['A', 'B'], 'enable': false}]"));
        QVERIFY(!touches("", "'actorContactSymmetric': [{'actors': ['b', 'a'], 'enable': false}]"));
        const std::string hinge = "'type': 'Revolute', 'axis': [1,0,0]";
        QVERIFY(!canCollide(Workbench().open(arm(hinge)), 0, 1));
        QVERIFY(
            canCollide(Workbench().open(arm(
                           hinge, "", ", 'contactFilter': {'actorContactSymmetric': [{'actors': ['arm', 'arm']}]}")),
                       0, 1));
    }

    void deformablesAreDrawnAtRest()
    {
        const Opened prefab = Workbench().open(
            "{'actors': {'soft': [{'name': 'jelly', CUBE, 'scale': [1,2,1], 'material': {'density': 100}}], 'rod': "
            "[{'name': 'wire', 'shape': 'line.mochi.json', 'colliderType': 'Auto', 'translation': [0,5,0]}]}}");
        QCOMPARE(findingsOf(prefab), "");
        QCOMPARE(objectOf(prefab, "jelly").mesh->triangleCount(), 12);
        VERIFY_NEAR(bodyNamed(prefab, "jelly").mass.mass, 200, 1e-6);
        VERIFY_NEAR(bodyNamed(prefab, "wire").mass.mass, 0.2, 1e-9);
        VERIFY_NEAR(boundsOf(prefab, "wire").size(), glm::dvec3(2.02, 0.02, 0.02), 1e-5);
        QCOMPARE(prefab.simplifications.size(), 2);
    }

    void theAssetsRootIsFoundOrSet()
    {
        const Scratch scratch;
        scratch.write("lib/cube.mochi.json", contentsOf(fixture("cube.mochi.json")));
        const auto inLibrary =
            scratch.write("lib/deep/er/a.mochi_prefab", R"({"actors": {"rigid": [{"shape": "cube.mochi.json"}]}})");
        QCOMPARE(findingsOf(load(inLibrary)), "");
        const auto outside = scratch.write("a.mochi_prefab", contentsOf(inLibrary));
        VERIFY_CONTAINS(findingOf(load(outside), "missing-file").message, scratch.path("cube.mochi.json").string());
        QCOMPARE(findingsOf(load(outside, {.import = {{"assets_root", scratch.path("lib").string()}}})), "");
        scratch.write("prefab.toml", "import.assets_root = 'lib'");
        QCOMPARE(findingsOf(load(outside)), "");
    }

    void faultsAreFindingsWithAJsonPath_data()
    {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("expected");
        const auto row = [](const std::string& json, const char* expected) {
            QTest::newRow(expected) << QString::fromStdString(json) << expected;
        };
        const std::string hinge = "'type': 'Revolute', 'axis': [1,0,0]";
        row(rigid("'shape': 'gone.h5'"), "missing-file $.actors.rigid[0].shape");
        row(rigid("'shape': 'painted.glb'"), "invalid-file $.actors.rigid[0].shape");
        row(rigid("'shape': 'line.mochi.json'"), "unsuitable-shape $.actors.rigid[0].shape");
        row(rigid("CUBE, 'mas': 1"), "unknown-key $.actors.rigid[0].mas");
        row(rigid("CUBE, 'translation': [1, 2]"), "value-ignored $.actors.rigid[0].translation");
        row(rigid("CUBE, 'mass': 0"), "invalid-value $.actors.rigid[0].mass");
        row(rigid("CUBE, 'scale': [1, 0, 1]"), "invalid-value $.actors.rigid[0].scale");
        row(rigid("CUBE, 'rotation': [0, 0, 0, 0]"), "invalid-value $.actors.rigid[0].rotation");
        row(rigid("CUBE, 'contact': {'penaltyCoefficient': -1}"),
            "invalid-value $.actors.rigid[0].contact.penaltyCoefficient");
        row(rigid("CUBE, 'centerOfMass': [0,0,0], 'momentOfInertia': [9,0,0,1,0,1]"),
            "doubtful-inertia $.actors.rigid[0].momentOfInertia");
        row(rigid("CUBE", ", 'constraints': {'rigidPivotPosition': [{'actor': 'b'}]}"),
            "unknown-actor $.constraints.rigidPivotPosition[0].actor");
        row(rigid("CUBE", ", 'controllers': [{'articulatedActor': 'a'}]"),
            "unknown-actor $.controllers[0].articulatedActor");
        row(rigid("CUBE", ", 'contactFilter': {'layerContactSymmetric': [{'layers': ['a']}]}"),
            "invalid-value $.contactFilter.layerContactSymmetric[0].layers");
        row(arm("'type': 'Revolute'"), "invalid-value $.actors.articulated[0].joints[1].axis");
        row(arm("'type': 'Cycle'"), "invalid-value $.actors.articulated[0].joints[1].type");
        row(arm(hinge, ", 'jointVelocities': [1, 2]"), "invalid-value $.actors.articulated[0].jointVelocities");
        row(arm(hinge, ", 'cycles': [{'parentLink': 0, 'childLink': 7}]"),
            "invalid-value $.actors.articulated[0].cycles[0].childLink");
        row(arm(hinge, "", ", 'constraints': {'articulated3dRotationRange': [{'actor': 'arm', 'jointIndex': 1}]}"),
            "invalid-value $.constraints.articulated3dRotationRange[0].jointIndex");
        row("{'prefabs': [{'path': './top.mochi_scene'}]}", "reference-cycle $.prefabs[0].path");
    }

    void faultsAreFindingsWithAJsonPath()
    {
        QFETCH(QString, json);
        QFETCH(QString, expected);
        const Opened prefab = Workbench().open(json.toStdString());
        QCOMPARE(prefab.findings.size(), 1);
        QCOMPARE(QString::fromStdString(prefab.findings[0].rule + ' ' + prefab.findings[0].source.jsonPath), expected);
    }

    void endlessReferencesAreNamedOrRefused()
    {
        const Workbench bench;
        bench.put("b.mochi_prefab", "{'prefabs': [{'path': 'top.mochi_scene'}]}");
        VERIFY_CONTAINS(findingOf(bench.open("{'prefabs': [{'path': 'b.mochi_prefab'}]}"), "reference-cycle").message,
                        "top.mochi_scene → b.mochi_prefab → top.mochi_scene");
        for (int level = 0; level < 40; ++level)
            bench.put(formatted("{}.mochi_prefab", level),
                      formatted("{{'prefabs': [{{'path': '{0}.mochi_prefab'}}, {{'path': '{0}.mochi_prefab'}}]}}",
                                level + 1));
        VERIFY_CONTAINS(refusalOf(bench.path("0.mochi_prefab")), "limit of 200,000 objects");
        VERIFY_CONTAINS(refusalOf(bench.put("bad.mochi_scene", "{\n'actors': ,}")),
                        "bad.mochi_scene, line 2, column 11: this is not valid JSON");
    }

    void tooManyPairsOfBodiesAreRefused()
    {
        // 1,500 links make 2,250,000 pairs.
        const std::string list = QByteArray("{'type': 'Free'},").repeated(1500).chopped(1).toStdString();
        const std::string json = "{'actors': {'articulated': [{'name': 'a', 'joints': [" + list + "], 'links': [" +
                                 list + "]}]}, 'contactFilter': {'actorContactSymmetric': [{'actors': ['a', 'a']}]}}";
        VERIFY_CONTAINS(refusalOf(Workbench().put("a.mochi_scene", json)), "limit of 2,000,000 pairs");
    }
};

QTEST_GUILESS_MAIN(SuperDexTest)
#include "SuperDexTest.moc"
