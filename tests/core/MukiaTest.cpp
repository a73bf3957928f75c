#include "core/formats/Convert.h"
#include "core/model/Measure.h"
#include "core/model/Text.h"
#include "core/physics/Drop.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"

using namespace pfb;
using namespace pfb::test;

namespace {

const std::string triangle = R"({"Vertices":[{"X":1},{"Y":1},{"Z":1}],"Indices":[0,1,2],"UVs":[],"PrimitiveType":4})";

std::string node(const std::string& kind, int id, int parent, const std::string& name)
{
    return formatted("[engine.{} local-id='{}' parent='{}']\n\tSystem.String Name=\"{}\"\n", kind, id, parent, name);
}

std::string vector(const std::string& name, const glm::dvec3& v)
{
    return formatted("\tMukiaEngine.Vector3 {}={{\"X\":{},\"Y\":{},\"Z\":{}}}\n", name, v.x, v.y, v.z);
}

std::string collider(int id, int parent, const std::string& name, const glm::dvec3& size = glm::dvec3(1),
                     const std::string& shape = "Cube")
{
    return node("collider", id, parent, name) +
           formatted(
               "\tMukiaEngine.Physics.{}Collision CollisionShape={{\"Dimensions\":{{\"X\":{},\"Y\":{},\"Z\":{}}}}}\n",
               shape, size.x, size.y, size.z);
}

Opened open(const std::string& text)
{
    return load(Scratch().write("resources/scenes/a.scene", text));
}

} // namespace

class MukiaTest : public QObject {
    Q_OBJECT

private slots:
    void transformsAddUp()
    {
        const Opened prefab =
            open(node("node3d", 1, 0, "outer") + vector("Position", {10, 0, 0}) + vector("Rotation", {0, 0, 60}) +
                 vector("Scale", {1, 3, 1}) + node("mesh-container", 2, 1, "inner") + vector("Position", {1, 0, 0}) +
                 vector("Rotation", {0, 0, 30}) + "\tMukiaEngine.Mesh Mesh=" + triangle + '\n' +
                 node("camera", 3, 0, "eye") + vector("Rotation", {glm::half_pi<double>(), 0.5, 0}));
        QCOMPARE(findingsOf(prefab), "");
        // The corner at +X turns to +Y, and is then stretched along the world's Y.
        VERIFY_NEAR(tightBounds(prefab, objectOf(prefab, "inner")).max, glm::dvec3(11, 3, 1), 1e-6);
        VERIFY_NEAR(objectOf(prefab, "eye").direction().value(), glm::dvec3(0, std::sin(0.5), std::cos(0.5)), 1e-6);
    }

    void aColliderStartsAtItsNode()
    {
        const Opened prefab = open(collider(1, 0, "box", {1, 2, 3}) + vector("Position", {5, 0, 0}) +
                                   vector("Scale", {2, 1, 1}) + collider(2, 0, "ball", {2, 4, 2}, "Sphere"));
        VERIFY_NEAR(tightBounds(prefab, prefab.objects[0]).min, glm::dvec3(5, 0, 0), 1e-9);
        VERIFY_NEAR(tightBounds(prefab, prefab.objects[0]).max, glm::dvec3(7, 2, 3), 1e-9);
        VERIFY_NEAR(tightBounds(prefab, prefab.objects[1]).max, glm::dvec3(2, 3, 2), 1e-9);
    }

    void bodiesFallByTheirGravityAndGroup()
    {
        // Ghosts collide with nothing, and nothing with ghosts.
        const QByteArray groups =
            R"({"CollisionGroups":[{"Name":"Default","CollidesWith":1},{"Name":"Ghost","CollidesWith":0}]})";
        const Opened prefab = open(
            "$[MukiaEngine.Physics.Physics " + groups.toBase64().toStdString() + "]\n" +
            collider(1, 0, "floor", {9, 1, 9}) + node("rigid-body", 2, 0, "crate") + vector("Position", {1, 5, 1}) +
            "\tSystem.Single Mass=20\n\tSystem.Single Gravity=2\n\tMukiaEngine.Physics.Collider n Collider=3\n" +
            collider(3, 2, "hull") + node("rigid-body", 4, 0, "ghost") + vector("Position", {4, 5, 4}) +
            collider(5, 4, "sheet") + "\tSystem.String CollisionGroup=\"Ghost\"\n" + collider(6, 0, "gate", {3, 1, 3}) +
            vector("Position", {0, 3, 0}) + "\tSystem.Boolean IsTrigger=true\n");
        QCOMPARE(findingsOf(prefab), "");
        QCOMPARE(prefab.bodies[*objectOf(prefab, "crate").body].mass.mass, 20.0);
        const Recording recording = simulate(setUpDrop(prefab));
        VERIFY_NEAR(recording.bodies.at(0).position, glm::dvec3(1, 1, 1), 0.005);
        QCOMPARE(recording.bodies.at(1).verdict, Verdict::FellOut);
        VERIFY_NEAR(recording.events.at(0).time, 1, 0.02);
    }

    void filesAreFoundFromTheGamesFolder()
    {
        const Scratch scratch;
        scratch.write("resources/meshs/a.mesh", triangle);
        scratch.write("resources/textures/a.png", "GIF89a first");
        scratch.write("resources/textures/b.png", "GIF89a second");
        const Opened prefab = load(scratch.write(
            "resources/scenes/a.scene",
            "\xef\xbb\xbf# Saved on Windows\r\n[engine.mesh-container local-id='0' "
            "parent='00000000000000000000000000000000']\r\n"
            "  MukiaEngine.Mesh r Mesh=resources\\meshs\\a.mesh\r\n  System.String Texture0=\"a.png\"\r\n  "
            "System.String Texture1=\"b.png\"\r\n[game.spawner local-id='1' parent='0']\r\n  Game.Wave Wave=3\r\n"));
        QCOMPARE(findingsOf(prefab), "");
        QCOMPARE(prefab.objects[0].mesh->triangleCount(), 1);
        QCOMPARE(asText(prefab.materials.at(0).texture->overlay->bytes), "GIF89a second");
        QCOMPARE(prefab.objects[1].type, "game.spawner");
    }

    void whatTheEngineRefusesIsAFindingWithItsLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const std::string box = node("mesh-container", 1, 0, "a");
        const auto row = [](const char* name, const std::string& text, const char* expected) {
            QTest::newRow(name) << QString::fromStdString(text) << expected;
        };
        row("property first", vector("Scale", {1, 1, 1}) + box, "scene-syntax 1");
        row("blank", box + "\n" + vector("Scale", {1, 1, 1}), "scene-syntax 3");
        row("nonsense", box + "hello\n", "scene-syntax 3");
        row("repeated id", box + box, "scene-hierarchy 3");
        row("later parent", node("node3d", 2, 1, "b") + box, "scene-hierarchy 1");
        row("3D under plain", node("node", 2, 0, "b") + node("node3d", 3, 2, "c"), "scene-hierarchy 3");
        row("lost reference", node("rigid-body", 1, 0, "a") + "MukiaEngine.Physics.Collider n Collider=9\n",
            "scene-hierarchy 3");
        row("kind", node("colider", 1, 0, "a"), "scene-unknown-name 1");
        row("property", box + "System.Single Mass=1\n", "scene-unknown-name 3");
        row("type", box + "System.Bool Enabled=true\n", "scene-unknown-name 3");
        row("value", box + "System.Boolean Enabled=1\n", "scene-value 3");
        row("broken JSON", box + "MukiaEngine.Vector3 Scale={\"X\":1,5}\n", "scene-value 3");
        row("group", collider(1, 0, "a") + "System.String CollisionGroup=\"Foes\"\n", "collision-group 4");
        row("bare NaN", box + "MukiaEngine.Vector3 Position={\"X\":NaN,\"Y\":\"-Infinity\"}\n", "non-finite 3");
        row("quad",
            box + "MukiaEngine.Mesh "
                  "Mesh={\"Vertices\":[{},{},{},{}],\"Indices\":[0,1,2,3],\"UVs\":[],\"PrimitiveType\":4}\n",
            "mesh-indices 3");
        row("stray index",
            box + "MukiaEngine.Mesh Mesh={\"Vertices\":[{}],\"Indices\":[0,0,5],\"UVs\":[],\"PrimitiveType\":4}\n",
            "mesh-indices 3");
        row("mesh file", box + "MukiaEngine.Mesh r Mesh=gone.mesh\n", "missing-file 3");
    }

    void whatTheEngineRefusesIsAFindingWithItsLine()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const Opened prefab = open(text.toStdString());
        QCOMPARE(prefab.findings.size(), 1);
        QCOMPARE(QString("%1 %2").arg(prefab.findings[0].rule.c_str()).arg(prefab.findings[0].source.line), expected);
    }

    void convertingTriangulatesAndKeepsEachCornersUv()
    {
        const Scratch scratch;
        const Opened model = load(scratch.write("a.obj", "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\nvt 1 1\nvt 0 1\nvt 0 "
                                                         "0\nvt 1 0\no a\nf 1/3 2/4 3/1 4/2\no b\nf 1/3 2/4 3/1\n"));
        const Opened converted = load(scratch.write("a.mesh", convertPrefab(model, "a.mesh").value()));
        const MeshPart& part = converted.objects.at(0).mesh->parts.at(0);
        QCOMPARE(part.indices.size(), 9);
        QCOMPARE(part.vertices.size(), 4);
        for (const Vertex& vertex : part.vertices)
            QCOMPARE(vertex.uv, glm::vec2(vertex.position) / 2.0F);
        QVERIFY(!convertPrefab(model, "a.fbx"));
    }
};

QTEST_GUILESS_MAIN(MukiaTest)
#include "MukiaTest.moc"
