#include "core/files/Disk.h"
#include "core/model/Measure.h"
#include "core/physics/Drop.h"
#include "core/physics/Setup.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"

using namespace pfb;
using namespace pfb::test;

namespace {

Opened loadCase(const std::string& name)
{
    return load(fixture("gltf/" + name));
}

Bounds boundsOf(const Prefab& prefab)
{
    Bounds bounds;
    for (const Object& object : prefab.objects)
        bounds.add(tightBounds(prefab, object));
    return bounds;
}

/// A file with one mesh, whose buffer holds the corners of a 1 m square and then the byte 3 and the point 0, 5, 0.
std::string squareWith(const std::string& accessorKeys, const std::string& primitiveKeys,
                       const std::string& nodes = R"([{"mesh":0}])")
{
    constexpr std::array<float, 16> numbers{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, std::bit_cast<float>(3), 0, 5, 0};
    const QByteArray bytes(reinterpret_cast<const char*>(numbers.data()), sizeof numbers);
    return formatted(
        R"({{"asset":{{"version":"2.0"}},"nodes":{},"meshes":[{{"primitives":[{{"attributes":{{"POSITION":0}}{}}}]}}],
        "accessors":[{{"bufferView":0,"type":"VEC3","componentType":5126{}}}],"bufferViews":[{{"buffer":0,"byteLength":64}}],
        "buffers":[{{"byteLength":64,"uri":"data:;base64,{}"}}]}})",
        nodes, primitiveKeys, accessorKeys, bytes.toBase64().toStdString());
}

} // namespace

class GltfTest : public QObject {
    Q_OBJECT

private slots:
    void meshesHaveTheirTrueSize_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<double>("height");
        QTest::newRow("quantized") << "quantized.gltf" << 1.0;
        QTest::newRow("placed by its joints") << "skin.gltf" << 1.0;
        QTest::newRow("default weights") << "morph.glb" << 5.0;
    }

    void meshesHaveTheirTrueSize()
    {
        QFETCH(QString, file);
        QFETCH(double, height);
        VERIFY_NEAR(boundsOf(loadCase(file.toStdString())).size().y, height, 1e-3);
    }

    void whatGltfpackWritesHasTheBoundsAndTrianglesOfItsSource()
    {
        const Opened source = load(fixture("verdicts/tiles-middle-missing.glb"));
        for (const char* name : {"tiles-quantized.glb", "tiles-meshopt.glb", "tiles-instanced.glb"}) {
            const Opened packed = loadCase(name);
            VERIFY_NEAR(boundsOf(packed).min, boundsOf(source).min, 0.005);
            VERIFY_NEAR(boundsOf(packed).max, boundsOf(source).max, 0.005);
            QCOMPARE(totalsOf(packed).triangles, totalsOf(source).triangles);
        }
    }

    void dracoIsReadThoughGodotRefusesIt()
    {
        const Opened prefab = loadCase("draco.gltf");
        VERIFY_NEAR(boundsOf(prefab).size(), glm::dvec3(2, 0, 3), 0.005);
        QCOMPARE(findingsOf(prefab), "draco-refused");
    }

    void eachInstanceIsAnObject()
    {
        const Opened prefab = loadCase("instancing.gltf");
        QCOMPARE(prefab.objects.size(), 3U);
        for (ObjectId id = 0; id < 3; ++id)
            VERIFY_NEAR(prefab.objects[id].position().x, 10.0 * (id + 1), 1e-6);
    }

    void aRootNamedRootIsKept()
    {
        VERIFY_NEAR(objectOf(loadCase("root-named-root.gltf"), "ROOT").position().x, 5, 1e-6);
    }

    void aFileWithoutScenesShowsAllItHas() { QVERIFY(totalsOf(loadCase("no-scenes.gltf")).triangles > 0); }

    void anEscapedBufferIsReadAndFollowed()
    {
        DiskSource disk;
        QVERIFY(totalsOf(load(fixture("gltf/escaped-uri.gltf"), {.source = &disk})).triangles > 0);
        QVERIFY(disk.tried().contains(fixture("gltf/my mesh.bin")));
    }

    void stripsFansAndSparseValuesAreRead()
    {
        const Scratch scratch;
        const Opened strip = load(scratch.write("a.gltf", squareWith(R"(,"count":4)", R"(,"mode":5)")));
        const Mesh& mesh = *strip.objects[0].mesh;
        QCOMPARE(mesh.triangleCount(), 2U);
        VERIFY_NEAR(areaVectorOf(mesh.triangle(0)) + areaVectorOf(mesh.triangle(1)), glm::dvec3(0, 0, 1), 1e-9);

        const std::string sparse = R"(,"count":4,"sparse":{"count":1,"values":{"bufferView":0,"byteOffset":52},
            "indices":{"bufferView":0,"byteOffset":48,"componentType":5121}})";
        VERIFY_NEAR(boundsOf(load(scratch.write("b.gltf", squareWith(sparse, R"(,"mode":6)")))).max,
                    glm::dvec3(1, 5, 0), 1e-9);
    }

    void aRefusalNamesItsCauseAndPlace()
    {
        VERIFY_CONTAINS(refusalOf(fixture("gltf/missing-buffer.gltf")), "\"gone.bin\" is missing");
        VERIFY_CONTAINS(refusalOf(fixture("gltf/unknown-required.gltf")), "VENDOR_unknown");
        const Scratch scratch;
        const auto refusal = [&](const std::string& text) { return refusalOf(scratch.write("a.gltf", text)); };
        VERIFY_CONTAINS(refusal(R"({"asset":{"version":"1.0"}})"), "glTF 1.0 cannot be read");
        VERIFY_CONTAINS(refusal(squareWith(R"(,"count":6)", "")),
                        "accessors[0]: the file is damaged or cut short (it reaches past");
        VERIFY_CONTAINS(refusal(squareWith(R"(,"count":"3" )", "")), "accessors[0].count");
        VERIFY_CONTAINS(refusal(squareWith(R"(,"count":3)", R"(,"material":2)")), "is 2, but materials has 0 items");
        VERIFY_CONTAINS(refusal(squareWith(R"(,"count":3)", "", R"([{"children":[1]},{"children":[0]}])")), "circle");
    }

    void aTextureThatIsMissingOrCannotBeDrawnIsAFinding()
    {
        QCOMPARE(findingsOf(loadCase("webp-missing.gltf")), "missing-texture:Quad");
        const Scratch scratch;
        scratch.write("gone.webp", "\xabKTX 20");
        const Opened prefab = load(scratch.write("a.gltf", contentsOf(fixture("gltf/webp-missing.gltf"))));
        VERIFY_CONTAINS(findingOf(prefab, "texture-format").message, "KTX");
    }

    void aDeclaredShapeIsPartOfTheBodyAboveIt()
    {
        const Opened prefab = loadCase("omi-physics.gltf");
        QCOMPARE(prefab.shapes.size(), 1U);
        const Shape& shape = prefab.shapes[0];
        VERIFY_NEAR(std::get<Box>(shape.solid).size, glm::dvec3(1), 1e-9);
        VERIFY_NEAR(shape.pose.position, glm::dvec3(0.5), 1e-9);
        QCOMPARE(prefab.bodies[*shape.body].object, idOf(prefab, "Body"));
        QCOMPARE(prefab.bodies[*shape.body].role, Role::Static);
    }

    void declaredBodiesTriggersAndShapesHaveTheirValues()
    {
        const Opened prefab = loadCase("bodies.gltf");
        const auto shapeOf = [&](const char* node) { return prefab.shapes[objectOf(prefab, node).shapes.at(0)]; };
        VERIFY_NEAR(solidSize(shapeOf("Ground").solid), glm::dvec3(10, 1, 10), 1e-9);
        QCOMPARE(prefab.bodies[*shapeOf("Ground").body].friction, 0.9);
        VERIFY_NEAR(solidSize(shapeOf("Arch").solid), glm::dvec3(1, 2, 1), 1e-9);
        QCOMPARE(shapeOf("Arch").body, objectOf(prefab, "Gate").body);
        QCOMPARE(prefab.bodies[*shapeOf("Arch").body].role, Role::Sensor);
        VERIFY_NEAR(solidSize(std::get<Hull>(shapeOf("Cone").solid)), glm::dvec3(2), 1e-5);
        QVERIFY(shapeOf("Smell").isTrigger && shapeOf("Smell").body == shapeOf("Drum").body);
        QCOMPARE(prefab.bodies[*shapeOf("Drum").body].mass.mass, 40.0);

        const Recording recording = simulate(setUpDrop(prefab, {}));
        VERIFY_NEAR(recording.bodies.at(0).position, glm::dvec3(0, 0.5, 0), 0.02);
    }
};

QTEST_GUILESS_MAIN(GltfTest)
#include "GltfTest.moc"
