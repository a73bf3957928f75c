#include "core/physics/Drop.h"
#include "core/walk/Walk.h"
#include "tests/support/Checks.h"
#include "tests/support/GodotProject.h"

using namespace pfb;
using namespace pfb::test;

namespace {

std::string floorOn(int layer)
{
    return formatted("[node name='Floor' type='CSGBox3D' parent='.']\nuse_collision = true\nsize = Vector3(20, 1, 20)\n"
                     "position = Vector3(0, -1, 0)\ncollision_layer = {}\n",
                     layer);
}

std::string shapeUnder(const std::string& parent, const std::string& id, const std::string& values = {})
{
    return formatted("[node name='S' type='CollisionShape3D' parent='{}']\nshape = SubResource('{}')\n{}\n", parent, id,
                     values);
}

} // namespace

class GodotRulesTest : public QObject {
    Q_OBJECT

private slots:
    void eachFaultIsNamed_data()
    {
        QTest::addColumn<std::string>("below");
        QTest::addColumn<std::string>("findings");
        const auto row = [](const char* name, const std::string& below, const std::string& findings) {
            QTest::newRow(name) << below << findings;
        };
        const std::string wall = godotBody("Wall", "StaticBody3D");
        const std::string bare = "[node name='B' type='RigidBody3D' parent='.']\n";
        const std::string grid = "[node name='G' type='GridMap' parent='.']\nmesh_library = SubResource('tiles')\n";
        row("sound", floorOn(1) + godotBody("Crate", "RigidBody3D"), "");
        row("grandchild", wall + "[node name='N' type='Node3D' parent='Wall']\n" + shapeUnder("Wall/N", "ball"),
            "shape-without-body:S");
        row("no shape node", bare, "shape-empty:B");
        row("no shape", bare + "[node name='S' type='CollisionShape3D' parent='B']", "shape-empty:S");
        row("stretched from above", "scale = Vector3(1, 2, 1)\n" + bare + shapeUnder("B", "ball"),
            "shape-stretched:Level");
        row("scaled rigid", godotBody("B", "RigidBody3D", "scale = Vector3(2, 2, 2)"), "shape-stretched:B");
        row("triangles that move", bare + shapeUnder("B", "sheet"), "concave-on-mover:S");
        row("loose wheel", "[node name='W' type='VehicleWheel3D' parent='.']", "wheel-without-vehicle:W");
        row("joint to nothing", wall + "[node name='J' type='PinJoint3D' parent='.']\nnode_a = NodePath('../Gone')",
            "joint-without-bodies:J");
        row("mask", floorOn(2) + godotBody("Crate", "RigidBody3D"), "mask-unmet:Crate");
        row("hidden CSG", floorOn(1) + "[node name='H' type='CSGBox3D' parent='Floor']\nvisible = false",
            "csg-hidden:H");
        row("sound item", grid + "data = {'cells': PackedInt32Array(0, 0, 0)}", "");
        row("displaced item", grid + "data = {'cells': PackedInt32Array(0, 0, 1)}", "cell-collision:G");
        row("unknown item", grid + "data = {'cells': PackedInt32Array(0, 0, 9)}", "cell-collision:G");
        row("lost parent", "[node name='N' type='Node3D' parent='Gone']", "orphan");
        row("lost override", "[node name='Gone' parent='.']\nvisible = false", "orphan");
        row("placeholder", "[node name='P' parent='.' instance_placeholder='res://later.tscn']", "scripted");
    }

    void eachFaultIsNamed()
    {
        QFETCH(std::string, below);
        const std::string resources =
            "[sub_resource type='SphereShape3D' id='ball']\n[sub_resource type='BoxShape3D' id='cube']\n[sub_resource "
            "type='BoxMesh' id='m']\n"
            "[sub_resource type='ConcavePolygonShape3D' id='sheet']\ndata = PackedVector3Array(0,0,0, 1,0,0, 0,0,1)\n"
            "[sub_resource type='MeshLibrary' id='tiles']\nitem/0/mesh = SubResource('m')\nitem/1/mesh = "
            "SubResource('m')\n"
            "item/0/shapes = [SubResource('cube'), Transform3D(1,0,0, 0,1,0, 0,0,1, 0,0,0)]\n"
            "item/1/shapes = [SubResource('cube'), Transform3D(1,0,0, 0,1,0, 0,0,1, 0,0,0)]\n"
            "item/1/mesh_transform = Transform3D(1,0,0, 0,1,0, 0,0,1, 0,1,0)";
        QTEST(findingsOf(GodotProject().open(resources, below)), "findings");
    }

    void aFaultInManyInstancesIsOneFindingOnItsScene()
    {
        const GodotProject project;
        project.scene("prop.tscn", "",
                      godotBody("Wall", "StaticBody3D") + "[node name='Bare' type='Area3D' parent='.']");
        std::string copies;
        for (int copy = 0; copy < 500; ++copy)
            copies += formatted(
                "[node name='P{0}' parent='.' instance=ExtResource('1')]\nposition = Vector3({0}, 0, 0)\n", copy);
        const Opened level = project.open("[ext_resource type='PackedScene' path='res://prop.tscn' id='1']", copies);
        QCOMPARE(findingsOf(level), "shape-empty:Bare");
        QCOMPARE(level.findings[0].source.text(), "prop.tscn, line 9");
        VERIFY_CONTAINS(level.findings[0].message, "500 instances");
    }

    void whatIsMissingLeavesTheRestLoaded()
    {
        const GodotProject project;
        project.scene("Prop.tscn", "", godotBody("Wall", "StaticBody3D"));
        project.write("house.blend", "BLENDER");
        const auto with = [&](const std::string& path) {
            return project.open(formatted("[ext_resource type='PackedScene' path='res://{}' id='1']", path),
                                floorOn(1) + "[node name='P' parent='.' instance=ExtResource('1')]\n[node name='Tag' "
                                             "type='Node3D' parent='P/Wall']");
        };
        QCOMPARE(findingsOf(with("gone.tscn")), "missing-file");
        QCOMPARE(with("gone.tscn").shapes.size(), 1U);
        QCOMPARE(findingsOf(with("prop.tscn")), "path-case");
        QCOMPARE(with("prop.tscn").shapes.size(), 2U);
        QCOMPARE(findingsOf(with("house.blend")), "not-read");
        QCOMPARE(findingsOf(project.open("[ext_resource type='Script' path='res://a.gd' id='1']",
                                         "script = ExtResource('1')")),
                 "missing-resource");
        project.write("a.gd", "func _ready():\n\t$Mesh.create_trimesh_collision()\n");
        QCOMPARE(findingsOf(load(project.path("level.tscn"))), "scripted");
    }

    void aCopiedSceneSharesItsUid()
    {
        const GodotProject project;
        project.copySample();
        project.write("old/.gdignore", "");
        project.write("old/crate.tscn", contentsOf(project.path("crate.tscn")));
        QCOMPARE(findingsOf(load(project.path("crate.tscn"))), "");
        project.write("barrel.tscn", contentsOf(project.path("crate.tscn")));
        VERIFY_CONTAINS(findingOf(load(project.path("crate.tscn")), "uid-duplicate").message, "res://barrel.tscn");
    }

    void onlyTheMoversMaskCountsInGodot4()
    {
        for (const auto& [version, isCaught] : {std::pair(5, false), std::pair(4, true)}) {
            const GodotProject project(formatted("config_version={}", version));
            const Opened level =
                project.open("", floorOn(2) + godotBody("Crate", "RigidBody3D", "position = Vector3(0, 1, 0)"));
            QCOMPARE(simulate(setUpDrop(level, {})).bodies.at(0).verdict == Verdict::Resting, isCaught);
        }
    }

    void aHingeLetsADoorSwingOnlyAboutItsAxis()
    {
        const Opened level = GodotProject().open(
            "", godotBody("Door", "RigidBody3D", "position = Vector3(1, 5, 0)\nlinear_velocity = Vector3(0, 0, 2)") +
                    "[node name='J' type='HingeJoint3D' parent='.']\nposition = Vector3(0, 5, 0)\nnode_b = "
                    "NodePath('../Door')");
        const glm::dvec3 end = simulate(setUpDrop(level, {.duration = 0.4})).bodies.at(0).position;
        VERIFY_NEAR(glm::distance(end, glm::dvec3(0, 5, 0)), 1, 0.02);
        VERIFY_NEAR(end.z, 0, 0.02);
        QVERIFY(end.y < 4.6);
    }

    void theCharacterGivesTheWalkItsStartSizeAndMask()
    {
        const GodotProject project;
        const auto file = project.copySample();
        const auto walked = [&](const PlayerOverrides& overrides = {}) {
            const Opened level = load(file);
            const walk::Walk result = walk::walkLevel(level.loaded, {overrides.over({})}).value();
            return formatted("{} {} {}", result.survey->player.radius, result.survey->player.height,
                             findingsOf(level, result.findings));
        };
        QCOMPARE(walked(), "0.35 1.7 ");
        VERIFY_CONTAINS(walked({{0.8}}), "unreachable:Hoard");
        project.edit("keep.tscn", "use_collision = true", "use_collision = true\ncollision_layer = 4");
        VERIFY_CONTAINS(walked(), "leak");
    }
};

QTEST_GUILESS_MAIN(GodotRulesTest)
#include "GodotRulesTest.moc"
