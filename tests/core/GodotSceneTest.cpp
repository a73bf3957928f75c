#include "core/collision/CollisionScene.h"
#include "core/diff/Diff.h"
#include "core/model/Measure.h"
#include "tests/support/Checks.h"
#include "tests/support/GodotProject.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace pfb;
using namespace pfb::test;

namespace {

const Object& objectAt(const Prefab& prefab, std::string_view path)
{
    const auto found = std::ranges::find(prefab.objects, path, &Object::path);
    if (found == prefab.objects.end())
        throw std::runtime_error(formatted("there is no {}", path));
    return *found;
}

const Solid& solidOf(const Prefab& prefab, std::string_view node)
{
    return prefab.shapes[objectOf(prefab, node).shapes.at(0)].solid;
}

double volumeOfCsg(const std::string& children)
{
    const Opened level =
        GodotProject().open("", "[node name='Root' type='CSGBox3D' parent='.']\nsize = Vector3(2, 2, 2)\n" + children);
    return enclosedMass(*objectOf(level, "Root").mesh, 1).mass;
}

/// A node for each name, with one triangle that reaches 1 m along X and Z.
std::string modelWith(const std::vector<std::string>& names)
{
    const std::array<float, 9> corners{0, 0, 0, 0, 0, 1, 1, 0, 0};
    const auto bytes = std::bit_cast<std::array<char, sizeof corners>>(corners);
    std::vector<std::string> nodes;
    nodes.reserve(names.size());
    for (const std::string& name : names)
        nodes.push_back(
            formatted("{{'name': '{}', 'mesh': {}, 'translation': [{}, 0, 0]}}", name, nodes.size(), nodes.size()));
    return formatted(
        "{{'asset': {{'version': '2.0'}}, 'nodes': [{}], 'meshes': [{}], 'accessors': [{{'bufferView': 0, "
        "'componentType': 5126, 'count': 3, 'type': 'VEC3'}}], 'bufferViews': [{{'buffer': 0, 'byteLength': 36}}], "
        "'buffers': [{{'byteLength': 36, 'uri': 'data:application/octet-stream;base64,{}'}}]}}",
        joined(nodes),
        joined(std::vector<std::string>(names.size(), "{'primitives': [{'attributes': {'POSITION': 0}}]}")),
        QByteArray(bytes.data(), bytes.size()).toBase64().toStdString());
}

Opened openModel(const std::string& model, const std::string& params, const std::string& below = {})
{
    const GodotProject project;
    project.put("prop.gltf", model);
    project.put("prop.gltf.import", "[remap]\nimporter='scene'\n[params]\n" + params);
    return project.open("[ext_resource type='PackedScene' path='res://prop.gltf' id='1']",
                        "[node name='Prop' parent='.' instance=ExtResource('1')]\n" + below);
}

} // namespace

class GodotSceneTest : public QObject {
    Q_OBJECT

private slots:
    /// Godot 3 saved these, and wrote down its nodes and where its rays hit.
    void textAndBinaryGiveWhatTheEngineDoes()
    {
        const QJsonDocument expected = jsonOf(contentsOf(fixture("godot3/yard.json")));
        for (const char* name : {"godot3/yard.tscn", "godot3/yard.scn", "godot3/yard-packed.scn"}) {
            const Opened yard = load(fixture(name));
            QCOMPARE(findingsOf(yard), "");
            VERIFY_NEAR(yard.settings.gravity.value(), glm::dvec3(0, -14, 0), 1e-9);
            for (const QJsonValue node : expected["nodes"].toArray()) {
                const std::string path = node["path"].toString().toStdString();
                const Object& object = objectAt(yard, path);
                QCOMPARE(object.type, node["class"].toString().toStdString());
                QCOMPARE(object.isSpatial, node["position"].isArray());
                if (object.isSpatial)
                    VERIFY_NEAR(object.position(), vectorOf(node["position"]), 1e-4);
            }
            const CollisionScene scene(yard);
            int hits = 0;
            for (const QJsonValue ray : expected["rays"].toArray()) {
                const glm::dvec3 end = vectorOf(ray);
                const auto hit = scene.blocking().castRay({{end.x, 20, end.z}, -worldUp}, 40);
                VERIFY_NEAR(glm::dvec3(end.x, hit ? 20 - hit->distance : -20, end.z), end, 0.03);
                hits += hit ? 1 : 0;
            }
            QVERIFY(hits > 300);
        }
    }

    void halfFloatMeshesFaceOutwards()
    {
        const Opened yard = load(fixture("godot3/yard.scn"));
        VERIFY_NEAR(enclosedMass(*objectOf(yard, "cell -4,-1,-2").mesh, 1).mass, 1.8 * 1.2 / 2 * 1.5, 0.01);
    }

    void compressedVerticesSpanTheirBounds()
    {
        const std::array<std::uint16_t, 12> corners{0, 0, 0, 0, 65535, 0, 0, 0, 0, 0, 65535, 0};
        const auto bytes = std::bit_cast<std::array<char, sizeof corners>>(corners);
        const Opened level = GodotProject().open(
            formatted(
                "[sub_resource type='ArrayMesh' id='m']\n_surfaces = [{{'aabb': AABB(1, 2, 3, 4, 0, 6), 'format': {}, "
                "'primitive': 3, 'vertex_count': 3, 'vertex_data': PackedByteArray('{}')}}]",
                1 | 1 << 29 | std::uint64_t{1} << 35, QByteArray(bytes.data(), bytes.size()).toBase64().toStdString()),
            "[node name='M' type='MeshInstance3D' parent='.']\nmesh = SubResource('m')");
        VERIFY_NEAR(areaVectorOf(objectOf(level, "M").mesh->triangle(0)), glm::dvec3(0, 12, 0), 1e-5);
        VERIFY_NEAR(objectOf(level, "M").mesh->bounds.min, glm::dvec3(1, 2, 3), 1e-5);
    }

    void everyShapeHasItsDefaultSize()
    {
        const std::map<std::string, glm::dvec3> sizes{{"Box", {1, 1, 1}},
                                                      {"Sphere", {1, 1, 1}},
                                                      {"Capsule", {1, 2, 1}},
                                                      {"Cylinder", {1, 2, 1}},
                                                      {"HeightMap", {1, 0, 1}}};
        for (const auto& [type, size] : sizes) {
            const Opened level =
                GodotProject().open(formatted("[sub_resource type='{}Shape3D' id='s']", type),
                                    "[node name='B' type='StaticBody3D' parent='.']\nscale = Vector3(2, 2, 2)\n"
                                    "[node name='S' type='CollisionShape3D' parent='B']\nshape = SubResource('s')");
            VERIFY_NEAR(tightBounds(level, objectOf(level, "S")).max, size, 1e-6);
        }
    }

    void theOutermostOverrideWins()
    {
        const GodotProject project;
        project.scene("base.tscn", "", godotBody("Box", "RigidBody3D", "mass = 2.0\nposition = Vector3(1, 0, 0)"));
        project.put(
            "heir.tscn",
            "[gd_scene format=3]\n[ext_resource type='PackedScene' path='base.tscn' id='1']\n"
            "[node name='Heir' instance=ExtResource('1')]\n[node name='Box' parent='.' index='0']\nmass = 3.0\n");
        const Opened level =
            project.open("[ext_resource type='PackedScene' path='res://heir.tscn' id='1']",
                         "[node name='A' parent='.' instance=ExtResource('1')]\n"
                         "[node name='B' parent='.' instance=ExtResource('1')]\nposition = Vector3(0, 5, 0)\n"
                         "[node name='Box' parent='B']\nmass = 4.0\n"
                         "[node name='Tag' type='Marker3D' parent='B/Box' index='0']\n[editable path='B']");
        VERIFY_NEAR(level.bodies[*objectAt(level, "Level/A/Box").body].mass.mass, 3, 1e-9);
        VERIFY_NEAR(level.bodies[*objectAt(level, "Level/B/Box").body].mass.mass, 4, 1e-9);
        VERIFY_NEAR(objectOf(level, "Tag").position(), glm::dvec3(1, 5, 0), 1e-9);
        QCOMPARE(level.objects.back().name, "BoxShape");
        QCOMPARE(objectOf(level, "B").origin.prefab.filename(), "heir.tscn");
        QCOMPARE(objectAt(level, "Level/B/Box").source.text(), "base.tscn, line 5");
    }

    void aKnownUidBeatsThePath()
    {
        const GodotProject project;
        project.put("moved/a.tscn", "[gd_scene format=3 uid='uid://aaa']\n[node name='A' type='Camera3D']");
        project.put("a.tscn", "[gd_scene format=3 uid='uid://bbb']\n[node name='A' type='Marker3D']");
        for (const auto& [uid, type] : {std::pair("aaa", "Camera3D"), std::pair("ccc", "Marker3D")}) {
            const Opened level = project.open(
                formatted("[ext_resource type='PackedScene' uid='uid://{}' path='res://a.tscn' id='1']", uid),
                "[node name='It' parent='.' instance=ExtResource('1')]");
            QCOMPARE(objectOf(level, "It").type, type);
        }
    }

    void aModelGetsGodotsNamesAndBodies()
    {
        const Opened level =
            openModel(modelWith({"prop", "Wall-col.001", "Fence-colonly", "Box", "Box", "Junk-noimp", "Lid"}),
                      "nodes/root_scale=2.0\n_subresources={'nodes': {'PATH:Lid': {'generate/physics': true, "
                      "'physics/body_type': 1, 'physics/shape_type': 3}}}",
                      "[node name='Box2' parent='Prop']\nvisible = false");
        std::vector<std::string> nodes;
        for (const Object& object : level.objects | std::views::drop(2))
            nodes.push_back(object.path.substr(std::strlen("Level/Prop/")));
        QCOMPARE(joined(nodes, " "),
                 "prop2 Wall_001 Wall_001/StaticBody3D Wall_001/StaticBody3D/CollisionShape3D Fence "
                 "Fence/CollisionShape3D Box Box2 Lid Lid/Lid Lid/CollisionShape3D");
        QCOMPARE(objectOf(level, "Lid").type, "RigidBody3D");
        QVERIFY(!objectOf(level, "Box2").isDrawn());
        VERIFY_NEAR(tightBounds(level, objectOf(level, "Box")).max, glm::dvec3(2 * (3 + 1), 0, 2), 1e-6);
        QVERIFY(isOneSided(solidOf(level, "CollisionShape3D")));
    }

    void jointsFoldIntoASkeletonAndDeclaredBodiesStay()
    {
        const Opened skinned = openModel(contentsOf(fixture("gltf/skin.gltf")), "");
        const Object& mesh = *std::ranges::find_if(skinned.objects, &Object::isDrawn);
        QCOMPARE(skinned.objects[*mesh.parent].type, "Skeleton3D");
        VERIFY_NEAR(contentBounds(skinned).max, contentBounds(load(fixture("gltf/skin.gltf"))).max, 1e-6);
        QCOMPARE(openModel(contentsOf(fixture("gltf/bodies.gltf")), "").shapes.size(),
                 load(fixture("gltf/bodies.gltf")).shapes.size());
    }

    void csgHasTheVolumeOfItsOperations()
    {
        const auto cube = [](const std::string& parent, int operation, const std::string& position) {
            return formatted("[node name='C{}' type='CSGBox3D' parent='{}']\noperation = {}\nsize = Vector3(2, 2, 2)\n"
                             "position = Vector3({})\n",
                             operation, parent, operation, position);
        };
        VERIFY_NEAR(volumeOfCsg(cube("Root", 0, "1, 1, 1")), 15, 1e-5);
        VERIFY_NEAR(volumeOfCsg(cube("Root", 1, "1, 1, 1")), 1, 1e-5);
        VERIFY_NEAR(volumeOfCsg(cube("Root", 2, "1, 1, 1")), 7, 1e-5);
        // Faces that coincide, from the same side and from opposite ones.
        VERIFY_NEAR(volumeOfCsg(cube("Root", 0, "0, 0, 0")), 8, 1e-5);
        VERIFY_NEAR(volumeOfCsg(cube("Root", 0, "2, 0, 0")), 16, 1e-5);
        VERIFY_NEAR(volumeOfCsg(cube("Root", 2, "1, 0, 0")), 4, 1e-5);
        // A later sibling fills a cut again, and a child cuts only its own parent.
        VERIFY_NEAR(volumeOfCsg(cube("Root", 2, "1, 0, 0") + cube("Root", 0, "1.5, 0, 0")), 4 + 8, 1e-5);
        VERIFY_NEAR(volumeOfCsg(cube("Root", 0, "1, 0, 0") + cube("Root/C0", 2, "-1, 0, 0")), 12, 1e-5);
    }

    void aPolygonIsSpunOrLedAlongAPath()
    {
        const Opened level = GodotProject().open(
            "[sub_resource type='Curve3D' id='c']\n_data = {'points': PackedVector3Array(0,0,0, 0,0,0, 0,0,0, 0,0,0, "
            "0,0,0, 5,0,0)}",
            "[node name='Spun' type='CSGPolygon3D' parent='.']\nmode = 1\nspin_sides = 4\n"
            "[node name='Path' type='Path3D' parent='.']\ncurve = SubResource('c')\n"
            "[node name='Led' type='CSGPolygon3D' parent='.']\nmode = 2\npath_node = NodePath('../Path')");
        VERIFY_NEAR(enclosedMass(*objectOf(level, "Spun").mesh, 1).mass, 2, 1e-5);
        VERIFY_NEAR(objectOf(level, "Led").mesh->bounds.max, glm::dvec3(5, 1, 1), 1e-5);
    }

    void aMultiMeshListsItsRowsWithTheirOrigins()
    {
        const Opened level = GodotProject().open(
            "[sub_resource type='BoxMesh' id='b']\n[sub_resource type='MultiMesh' id='m']\ntransform_format = "
            "1\nuse_colors = true\n"
            "mesh = SubResource('b')\nbuffer = PackedFloat32Array(1,0,0,0, 0,1,0,0, 0,0,1,0, 1,1,1,1, 2,0,0,4, "
            "0,1,0,5, 0,0,1,6, 1,1,1,1)",
            "[node name='Many' type='MultiMeshInstance3D' parent='.']\nmultimesh = SubResource('m')");
        VERIFY_NEAR(contentBounds(level).max, glm::dvec3(5, 5.5, 6.5), 1e-6);
    }

    void aReSaveIsNoChange()
    {
        const GodotProject project;
        const auto file = project.copySample();
        const SharedPrefab before = load(file).loaded.prefab;
        project.edit("keep.tscn", "2_crate", "7_xyz");
        project.edit("crate.tscn", "'shape'", "'BoxShape3D_k3'");
        project.edit("keep.tscn", "65532, 65532, 0, 65532, 65533, 0", "65532, 65533, 0, 65532, 65532, 0");
        project.edit("keep.tscn", "type='GridMap' parent='.'", "type='GridMap' parent='.' unique_id=77");
        QCOMPARE(diffPrefabs(before, load(file).loaded.prefab).changes.size(), 0U);
        QCOMPARE(
            diffPrefabs(load(fixture("godot3/yard.scn")).loaded.prefab, load(fixture("godot3/yard.tscn")).loaded.prefab)
                .changes.size(),
            0U);
    }

    void aScriptVariableOrASignalIsAChange()
    {
        const GodotProject project;
        const auto levelWith = [&](const std::string& below) { return project.open("", below).loaded.prefab; };
        for (const char* more : {"speed = 2.5", "[connection signal='ready' from='.' to='.' method='begin']"})
            QCOMPARE(diffPrefabs(levelWith(""), levelWith(more)).changes.size(), 1U);
        const Opened yard = load(fixture("godot3/yard.scn"));
        QCOMPARE(objectOf(yard, "Row").properties.at(0).name, "on ready: set_visible of Block/Dome");
    }

    void damageNamesItsLine()
    {
        const GodotProject project;
        const auto refusalWith = [&](const std::string& below) {
            return refusalOf(project.scene("a.tscn", "", below));
        };
        VERIFY_CONTAINS(refusalWith("position = Vector3(1, 2)"), "line 5: Vector3 takes 3 numbers");
        VERIFY_CONTAINS(refusalWith("a = PackedByteArray(1, -2)"), "not a byte");
        VERIFY_CONTAINS(refusalWith("mesh = SubResource('x')\n"), "line 5: SubResource(\"x\") names nothing");
        VERIFY_CONTAINS(refusalWith("<<<<<<< HEAD\na = 1\n=======\n"), "line 5: it holds a merge conflict");
        VERIFY_CONTAINS(refusalWith("a = " + std::string(100, '[')), "nested deeper than the limit");
        VERIFY_CONTAINS(refusalWith("[node name='Loose' type='Node3D']"), "line 5: the node \"Loose\" has no parent");
        const Opened circle = project.open("[ext_resource type='PackedScene' path='res://level.tscn' id='1']",
                                           "[node name='Again' parent='.' instance=ExtResource('1')]");
        VERIFY_CONTAINS(findingOf(circle, "invalid-file").message, "it contains itself");
    }

    void instancesThatDoubleAreRefusedAtTheLimit()
    {
        const GodotProject project;
        project.scene("0.tscn", "", "");
        for (int depth = 1; depth <= 8; ++depth) {
            std::string copies;
            for (int copy = 0; copy < (depth == 8 ? 1000 : 4); ++copy)
                copies += formatted("[node name='N{}' parent='.' instance=ExtResource('1')]\n", copy);
            project.scene(formatted("{}.tscn", depth),
                          formatted("[ext_resource type='PackedScene' path='{}.tscn' id='1']", depth - 1), copies);
        }
        VERIFY_CONTAINS(refusalOf(project.path("8.tscn")), "1,000,000");
    }
};

QTEST_GUILESS_MAIN(GodotSceneTest)
#include "GodotSceneTest.moc"
