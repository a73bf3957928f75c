#include "core/model/Measure.h"
#include "core/model/Text.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/TextFbx.h"

#include <QJsonArray>
#include <QJsonObject>

#include <numbers>

using namespace pfb;
using namespace pfb::test;

namespace {

constexpr double millimetre = 0.001;

const Shape& shapeOf(const Prefab& prefab, std::string_view node)
{
    return prefab.shapes.at(objectOf(prefab, node).shapes.at(0));
}

} // namespace

class RayveTest : public QObject {
    Q_OBJECT

private slots:
    void matchesBlenderWhateverTheExportSettings_data()
    {
        QTest::addColumn<QString>("settings");
        for (const char* settings : {"advised", "defaults", "units"})
            QTest::newRow(settings) << settings;
    }

    void matchesBlenderWhateverTheExportSettings()
    {
        QFETCH(QString, settings);
        const Opened prefab = load(fixture("workshop-" + settings.toStdString() + ".pfb.fbx"));
        const QJsonArray nodes = jsonOf(contentsOf(fixture("workshop.json"))).array();
        QCOMPARE(prefab.objects.size(), nodes.size());
        for (const QJsonValue expected : nodes) {
            const Object& object = objectOf(prefab, expected["node"].toString().toStdString());
            VERIFY_NEAR(object.position(), vectorOf(expected["position"]), millimetre);
            const std::string parent = expected["parent"].toString().toStdString();
            QCOMPARE(object.parent ? prefab.objects[*object.parent].node : "", parent == "Furniture" ? "" : parent);
            if (expected["min"].isArray() && object.kind != Kind::Ignored) {
                VERIFY_NEAR(tightBounds(prefab, object).min, vectorOf(expected["min"]), millimetre);
                VERIFY_NEAR(tightBounds(prefab, object).max, vectorOf(expected["max"]), millimetre);
            }
            if (expected["direction"].isArray())
                VERIFY_NEAR(object.direction().value(), vectorOf(expected["direction"]), millimetre);
        }
    }

    void typesBecomeTheirKinds()
    {
        const Opened prefab = load(fixture("workshop-advised.pfb.fbx"));
        const std::vector<std::pair<const char*, const char*>> expected{
            {"slab__mesh", "mesh static"},    {"pole__Mesh", "mesh static"},    {"orb__dynamic", "mesh dynamic"},
            {"orb_col__sphere", "shape"},     {"hoop__sensor", "field sensor"}, {"fence__barrier", "field barrier"},
            {"gate__field", "field barrier"}, {"seat__marker", "marker"},       {"glöckchen__sound", "sound"},
            {"spot__light", "light"},         {"eye__camera", "camera"},        {"hatch__trapdoor", "mesh static"},
            {"lava__hazard", "field sensor"}, {"loot__pickup", "marker"},       {"Reference", "ignored"},
            {"Furniture", "ignored"}};
        for (const auto& [node, meaning] : expected) {
            const Object& object = objectOf(prefab, node);
            std::string actual(kindName(object.kind));
            if (object.body)
                (actual += ' ') += roleName(prefab.bodies[*object.body].role);
            QCOMPARE(actual, meaning);
        }
        VERIFY_NEAR(prefab.bodies[*objectOf(prefab, "orb__dynamic").body].mass.mass,
                    1000 * std::numbers::pi * 0.216 / 6, 0.001);
    }

    void eachPartKeepsItsMaterial()
    {
        const Opened prefab = load(fixture("workshop-advised.pfb.fbx"));
        const Object& bench = objectOf(prefab, "bench__mesh");
        QCOMPARE(bench.mesh->triangleCount(), 24);
        QCOMPARE(prefab.materials[bench.materials.at(0)].colour, glm::vec3(1, 0, 0));
        QCOMPARE(prefab.materials[bench.materials.at(1)].name, "grey");
    }

    void repeatedNamesShareTheFirstMesh()
    {
        const Opened prefab = load(fixture("repeats.pfb.fbx"));
        const SharedMesh first = objectOf(prefab, "rock__mesh").mesh;
        VERIFY_NEAR(first->bounds.size(), glm::dvec3(1), millimetre);
        QCOMPARE(std::ranges::count(prefab.objects, std::string_view("rock__mesh"), &Object::node), 3);
        for (const Object& object : prefab.objects)
            QCOMPARE(object.mesh == first, object.name == "rock" || object.name == "twin");
    }

    void namesSplitAtTheLastSeparator_data()
    {
        QTest::addColumn<QString>("node");
        QTest::addColumn<QString>("meaning");
        QTest::newRow("two separators") << "a__b__sound"
                                        << "a__b sound sound";
        QTest::newRow("namespace") << "props:bell__sound"
                                   << "props:bell sound sound";
        QTest::newRow("three underscores") << "a___sound"
                                           << "a_ sound sound";
        QTest::newRow("no name") << "__sound"
                                 << "__sound  ignored";
        QTest::newRow("no type") << "bell__"
                                 << "bell__  ignored";
        QTest::newRow("Blender's number") << "bell__sound.001"
                                          << "bell sound sound";
        QTest::newRow("Maya's number") << "bell__sound1"
                                       << "bell sound sound";
        QTest::newRow("custom type with a digit") << "foe__tier2"
                                                  << "foe tier2 marker";
    }

    void namesSplitAtTheLastSeparator()
    {
        QFETCH(QString, node);
        QFETCH(QString, meaning);
        TextFbx fbx;
        fbx.addNull(node.toStdString());
        const Object object = loadText(fbx).objects.at(0);
        QCOMPARE(formatted("{} {} {}", object.name, object.type, kindName(object.kind)), meaning.toStdString());
    }

    void shapesComeFromTheirTransformAlone()
    {
        TextFbx fbx;
        const auto owner = fbx.addCube("a__mesh");
        fbx.addCube("b__box", scaled({1, 2, -3}), owner, 50);
        fbx.addCube("c__sphere", scaled({1, 3, 2}), owner);
        fbx.addCube("d__capsule", scaled({1, 5, 2}), owner);
        fbx.addCube("e__capsule", scaled({2, 1, 2}), owner);
        const Opened prefab = loadText(fbx);
        VERIFY_NEAR(solidSize(shapeOf(prefab, "b__box").solid), glm::dvec3(1, 2, 3), 1e-6);
        VERIFY_NEAR(solidSize(shapeOf(prefab, "c__sphere").solid), glm::dvec3(3), 1e-6);
        // Maya's up axis is Y.
        VERIFY_NEAR(tightBounds(prefab, objectOf(prefab, "d__capsule")).size(), glm::dvec3(2, 5, 2), 1e-6);
        VERIFY_NEAR(solidSize(shapeOf(prefab, "e__capsule").solid), glm::dvec3(2), 1e-6);
    }

    void aShapeUnderAGroupMovesUpButIsInactive()
    {
        TextFbx fbx;
        const auto owner = fbx.addCube("a__mesh", moved({1, 0, 0}));
        fbx.addCube("b__box", moved({0, 0, 3}), fbx.addNull("Colliders", moved({0, 2, 0}), owner));
        const Opened prefab = loadText(fbx);
        QCOMPARE(objectOf(prefab, "b__box").path, "a__mesh/b__box");
        VERIFY_NEAR(objectOf(prefab, "b__box").position(), glm::dvec3(1, 2, 3), 1e-6);
        QVERIFY(!shapeOf(prefab, "b__box").body);
        QVERIFY(prefab.bodies.empty());
    }
};

QTEST_GUILESS_MAIN(RayveTest)
#include "RayveTest.moc"
