#include "core/model/Measure.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/TextFbx.h"

using namespace pfb;
using namespace pfb::test;

namespace {

/// In metres.
Opened loadPlain(TextFbx fbx)
{
    fbx.settings += numberProperty("UnitScaleFactor", 100);
    return loadText(fbx, {}, "model.FBX");
}

Bounds boundsOf(const Prefab& prefab, std::string_view node)
{
    return tightBounds(prefab, objectOf(prefab, node));
}

} // namespace

class PlainModelTest : public QObject {
    Q_OBJECT

private slots:
    void blenderExportsKeepEveryNode()
    {
        for (const char* name : {"painted.fbx", "painted.glb"}) {
            const Opened prefab = load(fixture(name));
            // Blender's default FBX export scales the empty by 100.
            QCOMPARE(findingsOf(prefab), prefab.file.extension() == ".fbx" ? "export-scale" : "");
            QCOMPARE(prefab.objects.size(), 3);
            QCOMPARE(objectOf(prefab, "Stand").kind, Kind::Group);
            QCOMPARE(objectOf(prefab, "Flag").path, "Stand/Flag");
            VERIFY_NEAR(boundsOf(prefab, "Flag").min, glm::dvec3(-2.5, 1, 0), 1e-5);
        }
    }

    void anObjOpensWithItsMaterial()
    {
        const Scratch scratch;
        scratch.write("a.mtl", "newmtl moss\nKd 0 0.5 0\n");
        const Opened prefab = load(scratch.write(
            "a.OBJ", "mtllib a.mtl\no Tile\nv 0 0 0\nv 2 0 0\nv 2 0 -3\nv 0 0 -3\nusemtl moss\nf 1 2 3 4\n"));
        const Object& tile = objectOf(prefab, "Tile");
        QCOMPARE(tile.mesh->triangleCount(), 2);
        VERIFY_NEAR(boundsOf(prefab, "Tile").size(), glm::dvec3(2, 0, 3), 1e-6);
        QCOMPARE(prefab.materials[tile.materials[0]].colour, glm::vec3(0, 0.5, 0));
    }

    void unitsAndAxesFollowTheHeader()
    {
        TextFbx fbx;
        fbx.settings = numberProperty("UnitScaleFactor", 2.54) + integerProperty("UpAxis", 2) +
                       integerProperty("FrontAxis", 1) + integerProperty("FrontAxisSign", -1);
        fbx.addNull("&quot;a&quot;", moved({100, 200, 300}));
        VERIFY_NEAR(objectOf(loadText(fbx, {}, "a.fbx"), "\"a\"").position(), glm::dvec3(2.54, 7.62, -5.08), 1e-5);
    }

    void typedNamesGetAHintButNoJudgement()
    {
        TextFbx fbx;
        fbx.addCube("a__mesh", scaled({2, 2, 2}));
        QCOMPARE(findingsOf(loadPlain(fbx)), "prefab-extension");
        VERIFY_CONTAINS(loadPlain(fbx).findings[0].fix, "model.pfb.fbx");
    }

    void aNodeTurnsAboutItsPivot()
    {
        TextFbx fbx;
        fbx.addNull("a", vectorProperty("RotationPivot", {1, 0, 0}) + rotated({0, 0, 90}));
        VERIFY_NEAR(loadPlain(fbx).objects.at(0).position(), glm::dvec3(1, -1, 0), 1e-6);
    }

    void preAndPostRotationCountOnlyWhenActive()
    {
        for (const bool isActive : {true, false}) {
            TextFbx fbx;
            const std::string turns =
                vectorProperty("PreRotation", {0, 90, 0}) + vectorProperty("PostRotation", {90, 0, 0});
            fbx.addNull("tip", moved({0, 1, 0}),
                        fbx.addNull("arm", turns + (isActive ? flagProperty("RotationActive") : "")));
            // Post-rotation is inverted, taking +Y to -Z; pre-rotation takes that to -X.
            VERIFY_NEAR(objectOf(loadPlain(fbx), "tip").position(),
                        isActive ? glm::dvec3(-1, 0, 0) : glm::dvec3(0, 1, 0), 1e-6);
        }
    }

    void aGeometricTransformMovesOnlyTheMesh()
    {
        TextFbx fbx;
        fbx.addCube("child", moved({0, 1, 0}),
                    fbx.addCube("a", vectorProperty("GeometricTranslation", {5, 0, 0}) +
                                         vectorProperty("GeometricScaling", {-2, 1, 1})));
        const Opened prefab = loadPlain(fbx);
        VERIFY_NEAR(objectOf(prefab, "a").position(), glm::dvec3(0), 1e-6);
        VERIFY_NEAR(boundsOf(prefab, "a").max, glm::dvec3(6, 0.5, 0.5), 1e-6);
        VERIFY_NEAR(enclosedMass(*objectOf(prefab, "a").mesh, 1).mass, 2, 1e-6);
        VERIFY_NEAR(boundsOf(prefab, "child").max, glm::dvec3(0.5, 1.5, 0.5), 1e-6);
    }

    void scaleIsInheritedAsTheNodeAsks()
    {
        // The parent is stretched along X, and the child turned so that its own X points up.
        const std::array sizes{glm::dvec3(1, 3, 1), glm::dvec3(3, 1, 1), glm::dvec3(1, 1, 1)};
        for (int type = 0; type < 3; ++type) {
            TextFbx fbx;
            fbx.addCube("child", moved({1, 0, 0}) + rotated({0, 0, 90}) + integerProperty("InheritType", type),
                        fbx.addNull("parent", scaled({3, 1, 1})));
            const Bounds bounds = boundsOf(loadPlain(fbx), "child");
            VERIFY_NEAR(bounds.size(), sizes.at(type), 1e-5);
            VERIFY_NEAR(bounds.centre(), glm::dvec3(3, 0, 0), 1e-5);
        }
    }
};

QTEST_GUILESS_MAIN(PlainModelTest)
#include "PlainModelTest.moc"
