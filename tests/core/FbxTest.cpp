#include "core/model/Measure.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/TextFbx.h"

using namespace pfb;
using namespace pfb::test;

namespace {

std::string valueOf(const Object& object, std::string_view name)
{
    const auto found = std::ranges::find(object.properties, name, &Property::name);
    return found == object.properties.end() ? "absent" : found->text();
}

} // namespace

class FbxTest : public QObject {
    Q_OBJECT

private slots:
    void fbx6IsReadWhole_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("text") << "rigged-6100.fbx";
        QTest::newRow("binary, with an audio clip") << "rigged-6100-binary.fbx";
    }

    void fbx6IsReadWhole()
    {
        QFETCH(QString, file);
        const Opened prefab = load(fixture(file.toStdString()));
        QCOMPARE(prefab.objects.size(), 3U); // Without the camera of the tool's own view.

        // The pole holds the top edge, and stands 1 m higher than it was bound. The wave of 60 cm is at half its
        // weight.
        const Object& banner = objectOf(prefab, "banner");
        VERIFY_NEAR(tightBounds(prefab, banner).min, glm::dvec3(1, 0, -0.3), 1e-6);
        VERIFY_NEAR(tightBounds(prefab, banner).max, glm::dvec3(2, 3, 0), 1e-6);
        QVERIFY(banner.mesh->hasUvs);
        QCOMPARE(prefab.materials[banner.materials.at(0)].name, "cloth");
        VERIFY_CONTAINS(findingOf(prefab, "missing-texture").message, "weave.png");
        QCOMPARE(banner.properties.size(), 1U);
        QCOMPARE(valueOf(banner, "hit points"), "40");

        const Object& lamp = objectOf(prefab, "lamp");
        QCOMPARE(lamp.path, "pole/lamp");
        QCOMPARE(valueOf(lamp, "Outer cone"), "30°");
        VERIFY_NEAR(lamp.direction().value(), glm::dvec3(0, -1, 0), 1e-9);
    }

    void geometricRotationIgnoresTheRotationOrder()
    {
        // About X and then Z, the corner at 1, 1, 1 goes to 1, -1, 1 and then to 1, 1, 1. In the order ZYX it would end
        // at -1, -1, 1.
        TextFbx fbx;
        fbx.addCube("a",
                    flagProperty("RotationActive") + integerProperty("RotationOrder", 5) +
                        vectorProperty("GeometricRotation", {90, 0, 90}),
                    0, 1, 1);
        VERIFY_NEAR(loadText(fbx, {}, "a.fbx").objects[0].mesh->bounds.centre(), glm::dvec3(1), 1e-6);
    }

    void aLodGroupDrawsAndCountsItsFirstLevel()
    {
        TextFbx fbx;
        const TextFbx::Id group = fbx.addLodGroup("Rock");
        fbx.addCube("UCX_Rock", {}, group);
        fbx.addCube("Rock_LOD0", {}, group);
        fbx.addCube("Rock_LOD1", {}, fbx.addNull("LOD_1", {}, group));
        const Opened prefab = loadText(fbx, {}, "a.fbx");
        QCOMPARE(totalsOf(prefab).triangles, 12U);
        QVERIFY(objectOf(prefab, "Rock_LOD0").isDrawn() && objectOf(prefab, "Rock_LOD0").body);
        QCOMPARE(valueOf(objectOf(prefab, "Rock_LOD1"), "Level of detail"), "1");
        QCOMPARE(findingsOf(prefab), "");
    }

    void animationWithoutKeysDoesNoHarm()
    {
        TextFbx fbx;
        const TextFbx::Id cube = fbx.addCube("a");
        QString text = QString::fromStdString(fbx.text());
        text.replace("Objects: {", "Objects: {\nAnimationStack: 1, \"AnimStack::t\", \"\" {\n}\nAnimationLayer: 2, "
                                   "\"AnimLayer::l\", \"\" {\n}\n"
                                   "AnimationCurveNode: 3, \"AnimCurveNode::T\", \"\" {\n}\nAnimationCurve: 4, "
                                   "\"AnimCurve::\", \"\" {\nKeyTime: *0 {\na: \n}\n}\n");
        text.replace("Connections: {", QString("Connections: {\nC: \"OO\",2,1\nC: \"OO\",3,2\nC: "
                                               "\"OP\",4,3,\"d|X\"\nC: \"OP\",3,%1,\"Lcl Translation\"\n")
                                           .arg(cube));
        QCOMPARE(totalsOf(load(Scratch().write("a.fbx", text.toStdString()))).triangles, 12U);
    }

    void aPivotAwayFromTheOriginIsShown()
    {
        QCOMPARE(valueOf(load(fixture("design/frozen-pivot.fbx")).objects[0], "Pivot"), "3, 0, 0 m");
    }

    void opacityIsRead()
    {
        const Opened prefab = load(fixture("design/glass.pfb.fbx"));
        const Material& glass = prefab.materials[objectOf(prefab, "glass__mesh").materials.at(0)];
        QCOMPARE(glass.alphaMode, AlphaMode::Blend);
        QCOMPARE(glass.opacity, 0.25F);
        QCOMPARE(prefab.materials[objectOf(prefab, "red__mesh").materials.at(0)].alphaMode, AlphaMode::Opaque);
    }

    void aBrokenMeshIsRefusedWithItsLine()
    {
        const QString good = QString::fromStdString(contentsOf(fixture("rigged-6100.fbx")));
        const auto refusal = [&](const char* before, const char* after) {
            return refusalOf(Scratch().write("a.fbx", QString(good).replace(before, after).toStdString()));
        };
        VERIFY_CONTAINS(refusal("0,1,2,-4", "0,1,2,-9"),
                        "line 17: the file is damaged or cut short (a face has vertex 9 of 4)");
        VERIFY_CONTAINS(refusal("100.0,200.0", "100.0,two"),
                        "line 15: the file is damaged or cut short (Vertices is no list");
    }
};

QTEST_GUILESS_MAIN(FbxTest)
#include "FbxTest.moc"
