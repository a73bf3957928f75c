#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/Pixels.h"
#include "tests/support/Program.h"
#include "tests/support/TextFbx.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace pfb;
using namespace pfb::test;

namespace {

QJsonValue entryWith(const QJsonValue& list, const QString& key, const QString& value)
{
    for (QJsonValue entry : list.toArray())
        if (entry[key] == value)
            return entry;
    return QJsonValue::Undefined;
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void outlinePrintsTheTree()
    {
        const Run run = runPfb({"outline", fixture("pit.pfb.fbx")});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.output, "pit.pfb.fbx (Rayve prefab: 7 objects, 3 shapes, 48 triangles)\n"
                             "├─ sound_tile         mesh\n"
                             "│  └─ sound_tile_col  box      4 × 0.2 × 4 m\n"
                             "├─ hollow_tile        mesh\n"
                             "├─ kept               dynamic  216 kg\n"
                             "│  └─ kept_col        box      0.6 × 0.6 × 0.6 m\n"
                             "└─ gone               dynamic  216 kg\n"
                             "   └─ gone_col        box      0.6 × 0.6 × 0.6 m\n");
    }

    void outlineAsJson()
    {
        const QJsonDocument json =
            jsonOf(runPfb({"outline", fixture("workshop-advised.pfb.fbx"), "--format", "json"}).output);
        const QJsonValue shape = entryWith(json["objects"], "path", "orb__dynamic/orb_col__sphere");
        QCOMPARE(shape["kind"], "shape");
        QCOMPARE(shape["parent"], "orb__dynamic");
        VERIFY_NEAR(vectorOf(shape["bounds"]["max"]), glm::dvec3(0.3, 5.3, 3.3), 1e-5);
        VERIFY_NEAR(entryWith(json["objects"], "name", "parcel")["mass"].toDouble(), 72, 1e-3);
        QVERIFY(entryWith(json["objects"], "name", "bench")["parent"].isNull());
        QCOMPARE(entryWith(json["ignored"], "node", "Furniture")["reason"], "untyped group");
    }

    void outlineWritesBesideTheFileOnlyWhenAsked()
    {
        const Scratch scratch;
        const auto file = scratch.write("my пит.PFB.FBX", contentsOf(fixture("pit.pfb.fbx")));
        const Run plain = runPfb({"outline", file});
        QVERIFY(!exists(scratch.path("my пит.PFB.txt")));
        QCOMPARE(runPfb({"outline", file, "--write"}).status, 0);
        QCOMPARE(contentsOf(scratch.path("my пит.PFB.txt")), plain.output);
    }

    void namesCannotActOnTheTerminal()
    {
        TextFbx fbx;
        fbx.addNull("\x1b[2Jboom__marker");
        const Scratch scratch;
        const Run run = runPfb({"outline", scratch.write("a.pfb.fbx", fbx.text())});
        VERIFY_CONTAINS(run.output, "\\x1b[2Jboom");
        QCOMPARE(run.output.find('\x1b'), std::string::npos);
    }

    void dropReportsVerdictsAndEvents()
    {
        const Run failing = runPfb({"drop", fixture("pit.pfb.fbx"), "--format", "json"});
        QCOMPARE(failing.status, 1);
        QCOMPARE(entryWith(jsonOf(failing.output)["bodies"], "object", "gone__dynamic")["verdict"], "fell-out");
        QCOMPARE(runPfb({"drop", fixture("pit.pfb.fbx"), "--format", "json"}).output, failing.output);

        const Run passing = runPfb({"drop", sample()});
        QCOMPARE(passing.status, 0);
        VERIFY_CONTAINS(passing.output, "ball__dynamic  enters  checkpoint__sensor");
        VERIFY_CONTAINS(passing.output, "Passed: 6 resting");
    }

    void renderNeedsNoDisplay()
    {
        const Scratch scratch;
        const Run run = runPfb({"render", sample(), "-o", scratch.path("a.png"), "--size", "400x280"});
        QCOMPARE(run.errors, "");
        QCOMPARE(run.status, 0);
        const QImage image(scratch.path("a.png").c_str());
        QCOMPARE(image.size(), QSize(400, 280));
        const QColor marker(0xff8ae2);
        QVERIFY(countPixels(image, marker) > 100);

        runPfb({"render", sample(), "-o", scratch.path("b.png"), "--size", "400x280", "--overlays", "static,lights"});
        const QImage without(scratch.path("b.png").c_str());
        QVERIFY(!without.isNull());
        QCOMPARE(countPixels(without, marker), 0);
    }

    void aWrongCallOrFileExitsWithTwo()
    {
        const std::vector<std::pair<std::vector<std::string>, std::string>> calls{
            {{}, "Usage"},
            {{"explode"}, "explode"},
            {{"outline", "absent.pfb.fbx"}, "absent.pfb.fbx: there is no such file"},
            {{"render", "absent.pfb.fbx", "-o", "a.png"}, "no such file"},
            {{"outline", sample(), "--format", "xml"}, "--format"},
            {{"render", sample(), "-o", "a.png", "--size", "0x5"}, "WIDTHxHEIGHT"},
            {{"render", sample(), "-o", "no/such/folder.png"}, "cannot write"}};
        const Scratch scratch;
        for (const auto& [arguments, complaint] : calls) {
            const Run run = runPfb(arguments, scratch.path());
            VERIFY_CONTAINS(run.errors, complaint);
            QCOMPARE(run.status, 2);
            QCOMPARE(run.output, "");
        }
    }

    void noLibraryIsLoadedFromTheCurrentFolder()
    {
        const Scratch scratch;
        scratch.write("libstdc++.so.6", "This is no library.");
        QCOMPARE(runPfb({"check", sample(), "--no-cache"}, scratch.path()).status, 0);
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
