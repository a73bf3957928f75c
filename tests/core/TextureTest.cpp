#include "core/files/Disk.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/TextFbx.h"

using namespace pfb;
using namespace pfb::test;

namespace {

std::string oakCube(const std::string& reference)
{
    TextFbx fbx;
    fbx.addMaterial(fbx.addCube("a__mesh"), "Oak", reference);
    return fbx.text();
}

std::string textureOf(const Prefab& prefab)
{
    const SharedTexture& texture = prefab.materials[prefab.objects.at(0).materials.at(0)].texture;
    return texture ? std::string(asText(texture->bytes)) : "none";
}

} // namespace

class TextureTest : public QObject {
    Q_OBJECT

private slots:
    void isFound_data()
    {
        QTest::addColumn<QString>("reference");
        QTest::addColumn<QString>("image");
        QTest::newRow("relative") << R"(..\art\oak.png)"
                                  << "art/oak.png";
        QTest::newRow("Windows path") << R"(C:\Users\Ana\oak.png)"
                                      << "props/oak.png";
        QTest::newRow("Windows path with folders") << R"(D:\work\maps\wood\oak.png)"
                                                   << "props/maps/wood/oak.png";
        QTest::newRow("letter case") << "Maps/ÖAK.PNG"
                                     << "props/maps/öak.png";
        QTest::newRow("media folder") << "gone/oak.png"
                                      << "props/a.fbm/oak.png";
        QTest::newRow("material name") << ""
                                       << "materials/wood.FBM/oak_albedo.png";
        QTest::newRow("material name over a lost reference") << "lost.png"
                                                             << "props/x.fbm/Oak-BaseColor.png";
    }

    void isFound()
    {
        QFETCH(QString, reference);
        QFETCH(QString, image);
        const Scratch scratch;
        scratch.write("prefab.toml", "");
        scratch.write(image.toStdString(), "GIF89a pixels");
        const Opened prefab = load(scratch.write("props/a.pfb.fbx", oakCube(reference.toStdString())));
        QCOMPARE(textureOf(prefab), "GIF89a pixels");
        QCOMPARE(findingsOf(prefab), "");
        QCOMPARE(prefab.materials[prefab.objects[0].materials[0]].colour, glm::vec3(1));
    }

    void whatTheEngineSkipsIsNotUsed()
    {
        const Scratch scratch;
        for (const char* image : {"a.fbm/deeper/oak_albedo.png", "_old/a.fbm/oak_albedo.png", "a.fbm/oak_normal.png"})
            scratch.write(image, "GIF89a pixels");
        QCOMPARE(textureOf(load(scratch.write("a.pfb.fbx", oakCube("")))), "none");
    }

    void everyPathTriedIsRecorded()
    {
        const Scratch scratch;
        DiskSource source;
        const Opened prefab = load(scratch.write("a.pfb.fbx", oakCube("maps/oak.png")), {.source = &source});
        for (const char* name : {"a.pfb.fbx", "prefab.toml", "maps/oak.png", "oak.png"})
            QVERIFY2(source.tried().contains(scratch.path(name)), name);
        VERIFY_CONTAINS(findingOf(prefab, "missing-texture").message, scratch.path("maps/oak.png").string());
    }

    void aPointerIsNoImage()
    {
        const Scratch scratch;
        scratch.write("oak.png", "version https://git-lfs.github.com/spec/v1\n");
        VERIFY_CONTAINS(findingOf(load(scratch.write("a.pfb.fbx", oakCube("oak.png"))), "missing-texture").message,
                        "Git LFS");
    }
};

QTEST_GUILESS_MAIN(TextureTest)
#include "TextureTest.moc"
