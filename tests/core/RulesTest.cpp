#include "core/formats/rayve/Importer.h"
#include "core/rules/Catalogue.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/TextFbx.h"

using namespace pfb;
using namespace pfb::test;

namespace {

/// One rule: the same scene with its fault and without. With it, there is exactly one finding.
struct Case {
    std::string finding;
    std::string evidence; ///< Part of the message or fix.
    std::function<void(TextFbx&, bool faulty)> build;
    std::string config;
};

std::vector<Case> meshCases()
{
    return {
        {"mesh-scaled:a__mesh", "2, 2, 2",
         [](TextFbx& f, bool bad) {
             f.addCube("b__mesh", moved({2, 0, 0}), f.addCube("a__mesh", scaled(glm::dvec3(bad ? 2 : 1))));
         }},
        {"mesh-scaled:Group", "2 meshes",
         [](TextFbx& f, bool bad) {
             const auto group = f.addNull("Group", scaled({1, bad ? 3 : 1, 1}));
             f.addCube("a__mesh", {}, group);
             f.addCube("b__mesh", moved({2, 0, 0}), group);
         }},
        {"mesh-without-uvs:a__mesh", "UV > Automatic",
         [](TextFbx& f, bool bad) {
             f.withUvs = !bad;
             const auto mesh = f.addCube("a__mesh");
             f.withUvs = false;
             f.addCube("b__box", {}, mesh);
         }},
        {"instance-mismatch:rock__statue", "2 × 2 × 2",
         [](TextFbx& f, bool bad) {
             f.addCube("c__box", {}, f.addCube("rock__mesh"));
             f.withUvs = false;
             f.addCube("rock__statue", moved({5, 0, 0}), 0, bad ? 2 : 1);
         }},
        {"mirrored:a__mesh", "-1, 1, 1",
         [](TextFbx& f, bool bad) { f.addCube("b__box", {}, f.addCube("a__mesh", scaled({-1, bad ? 1 : -1, 1}))); }},
        {"export-scale", "centimetres",
         [](TextFbx& f, bool bad) {
             f.addCube("b__box", scaled(glm::dvec3(bad ? 100 : 1)), f.addCube("a__mesh", {}, 0, bad ? 100 : 1));
         }},
        {"export-scale", "scale of 10",
         [](TextFbx& f, bool bad) {
             for (const std::string name : {"a", "b", "c"})
                 f.addCube(name + "__mesh", moved({name[0] - 'a', 0, 0}) + scaled(glm::dvec3(bad ? 10 : 1)));
         }},
        {"missing-texture:a__mesh", "art/oak.png",
         [](TextFbx& f, bool bad) { f.addMaterial(f.addCube("a__mesh"), "oak", bad ? R"(C:\art\oak.png)" : ""); }},
        {"budget", "triangles is 12, but it has 24",
         [](TextFbx& f, bool bad) {
             f.addCube("a__mesh");
             f.addCube(bad ? "b__mesh" : "b", moved({2, 0, 0}));
         },
         "budgets.triangles = 12"},
        {"budget:a__mesh", "mesh_triangles is 11", [](TextFbx& f, bool bad) { f.addCube(bad ? "a__mesh" : "a"); },
         "budgets.mesh_triangles = 11"},
    };
}

std::vector<Case> shapeCases()
{
    return {
        {"shape-size-baked:b__box", "It looks 6 × 6 × 6 m, but the engine makes it 3 × 3 × 3 m",
         [](TextFbx& f, bool bad) {
             f.addCube("b__box", scaled({3, 3, 3}), f.addCube("a__mesh", {}, 0, 3), bad ? 2 : 1);
         }},
        {"shape-size-baked:b__box", "size of 2",
         [](TextFbx& f, bool bad) { f.addCube("b__box", {}, f.addCube("a__mesh", {}, 0, 2), bad ? 1 : 2); },
         "import.shape_size = 2"},
        {"shape-offset-baked:b__box", "0.866 m",
         [](TextFbx& f, bool bad) { f.addCube("b__box", {}, f.addCube("a__mesh"), 1, bad ? 0.5 : 0); }},
        {"shape-parent:b__box", "Its parent Colliders",
         [](TextFbx& f, bool bad) {
             const auto body = f.addCube("a__dynamic");
             f.addCube("b__box", {}, bad ? f.addNull("Colliders", {}, body) : body);
         }},
        {"shape-not-uniform:b__cylinder", "makes it 2 × 5 × 2",
         [](TextFbx& f, bool bad) { f.addCube("b__cylinder", scaled({bad ? 1 : 2, 5, 2}), f.addCube("a__mesh")); }},
        {"shape-sheared:b__box", "36.9°",
         [](TextFbx& f, bool bad) {
             f.addCube("b__box", rotated({0, 0, bad ? 45 : 90}), f.addNull("a__sensor", scaled({2, 1, 1})));
         }},
        {"shape-without-size:b__box", "4 × 0 × 4",
         [](TextFbx& f, bool bad) { f.addCube("b__box", scaled({4, bad ? 0 : 0.01, 4}), f.addCube("a__mesh")); }},
        {"shape-duplicate:c__box", "a__mesh/b__box",
         [](TextFbx& f, bool bad) {
             const auto mesh = f.addCube("a__mesh");
             f.addCube("b__box", scaled({1, 2, 1}) + rotated({0, 30, 0}), mesh);
             f.addCube("c__box", scaled({1, 2, 1}) + rotated({0, bad ? 120 : -30, 0}), mesh);
         }},
        {"field-without-shapes:a__sensor", "a_col__box",
         [](TextFbx& f, bool bad) { f.addCube(bad ? "b" : "b__box", {}, f.addNull("a__sensor")); }},
        {"body-without-shapes:a__dynamic", "a_col__box",
         [](TextFbx& f, bool bad) { f.addCube(bad ? "b" : "b__box", {}, f.addCube("a__dynamic")); }},
        {"marker-in-collision:m__marker", "0.3 m inside a__mesh/b__sphere",
         [](TextFbx& f, bool bad) {
             f.addCube("b__sphere", {}, f.addCube("a__mesh"));
             f.addNull("m__marker", moved(bad ? glm::dvec3(0.2, 0, 0) : glm::dvec3(0.4)));
         }},
    };
}

std::vector<Case> nodeCases()
{
    return {
        {"node-kind:a__marker", "locator",
         [](TextFbx& f, bool bad) { bad ? f.addCube("a__marker") : f.addNull("a__marker"); }},
        {"name-numbered:a__marker1", "a1__marker",
         [](TextFbx& f, bool bad) { f.addNull(bad ? "a__marker1" : "a1__marker"); }},
        {"name-numbered:a__door1", "a1__door",
         [](TextFbx& f, bool bad) {
             f.addNull(bad ? "a__door" : "b__door");
             f.addNull("a__door1");
         }},
        {"name-near-miss:big_rock_mesh", "big_rock__mesh",
         [](TextFbx& f, bool bad) {
             f.addCube(bad ? "b__box" : "b", {}, f.addCube(bad ? "big_rock_mesh" : "big_rock_model"));
         }},
        {"type-typo:b__shpere", "\"sphere\"",
         [](TextFbx& f, bool bad) {
             f.addCube(bad ? "b__shpere" : "b__sphere", scaled({2, 2, 2}), f.addCube("a__dynamic", {}, 0, 2));
         }},
        {"type-typo:a__pickpu", "\"pickup\"", [](TextFbx& f, bool bad) { f.addNull(bad ? "a__pickpu" : "a__pickups"); },
         "[types.pickup]\n[types.pickups]"},
        {"unknown-shape-types", R"("col" = { behaves_as = "box" })",
         [](TextFbx& f, bool bad) {
             f.addCube(bad ? "b__col" : "b__box", scaled({2, 1, 1}), f.addCube("a__dynamic"));
         }},
        {"non-finite:a__marker", "not a number",
         [](TextFbx& f, bool bad) {
             f.addNull("b__marker", {}, f.addNull("a__marker", moved({bad ? NAN : 0, 1, 0})));
         }},
        {"non-finite:a__mesh", "vertices",
         [](TextFbx& f, bool bad) { f.addCube("a__mesh", {}, 0, bad ? INFINITY : 1); }},
        {"stray:b__mesh", "899 m from",
         [](TextFbx& f, bool bad) {
             f.addCube("c__box", {}, f.addCube("a__mesh"));
             f.addCube("d__box", {}, f.addCube("b__mesh", moved({bad ? 900 : 30, 0, 0})));
         }},
    };
}

std::vector<Case> allCases()
{
    std::vector<Case> cases = meshCases();
    for (const auto& more : {shapeCases(), nodeCases()})
        cases.insert(cases.end(), more.begin(), more.end());
    return cases;
}

Opened prefabOf(const Case& example, bool faulty)
{
    TextFbx fbx;
    example.build(fbx, faulty);
    return loadText(fbx, example.config);
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void firesOnItsFaultAndOnlyThen_data()
    {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const Case& example : allCases()) {
            QTest::addRow("%d %s", index, example.finding.c_str()) << index;
            ++index;
        }
    }

    void firesOnItsFaultAndOnlyThen()
    {
        QFETCH(int, index);
        const Case example = allCases().at(index);
        const Opened faulty = prefabOf(example, true);
        QCOMPARE(findingsOf(faulty), example.finding);
        VERIFY_CONTAINS(faulty.findings[0].message + faulty.findings[0].fix, example.evidence);
        QCOMPARE(findingsOf(prefabOf(example, false)), "");
    }

    void everyRuleHasACase()
    {
        std::vector<Rule> expected = rayve::Importer().rules();
        expected.insert(expected.end(), rules::all.begin(), rules::all.end());
        // These are broken by no single FBX file that loads; the other formats' tests and the command line's have them.
        std::set<std::string> covered{"unreadable", "missing-file", "invalid-file", "invalid-texture"};
        // And these only by an audit, a walk, a drop or a review.
        covered.insert_range(wordsOf("hole invisible wall unmeasured no-collision fell-out fell-through ejected "
                                     "still-falling still-moving too-fast "
                                     "not-simulated not-compared leak trap start-blocked route unreachable "
                                     "narrow-passage step-too-high seam reach-changed") |
                             std::ranges::to<std::vector<std::string>>());
        // CauseTest, EngineTest, GltfTest and GodotRulesTest have these.
        covered.insert({"texture-format", "collider-scale", "collider-displaced", "collision-flipped", "mesh-duplicate",
                        "floating", "sensor-thin", "marker-in-sensor", "collider-missing", "not-read", "scripted"});
        for (const Case& example : allCases())
            covered.insert(example.finding.substr(0, example.finding.find(':')));
        for (const Rule& rule : expected)
            QVERIFY2(covered.contains(std::string(rule.id)), rule.id.data());
    }

    void soundBlenderExportsAreQuiet()
    {
        QCOMPARE(findingsOf(load(sample())), "");
        // Its trapdoor does hang in the air.
        QCOMPARE(findingsOf(load(fixture("workshop-advised.pfb.fbx"))), "floating:hatch__trapdoor");
        QCOMPARE(findingsOf(load(fixture("workshop-units.pfb.fbx"))), "floating:hatch__trapdoor");
        QCOMPARE(findingsOf(load(fixture("workshop-defaults.pfb.fbx"))), "export-scale floating:hatch__trapdoor");
    }

    void aNanInABinaryFileIsSeen()
    {
        // The first object's position is three doubles that follow its property's four strings.
        std::string bytes = contentsOf(fixture("pit.pfb.fbx"));
        const std::size_t position =
            bytes.find("AD", bytes.find("Lcl Translation", bytes.find("sound_tile__mesh"))) + 2;
        bytes.replace(position, sizeof(double), sizeof(double), '\xff');
        QCOMPARE(findingsOf(load(Scratch().write("a.pfb.fbx", bytes))), "non-finite:sound_tile__mesh");
    }

    void fixesAreWordedForTheTool()
    {
        VERIFY_CONTAINS(findingOf(load(fixture("slips.pfb.fbx")), "shape-size-baked").fix,
                        "Blender's default primitives");
        for (const auto& [tool, words] : {std::pair("Maya", "Freeze Transformations"),
                                          std::pair("3ds Max", "Reset XForm"), std::pair("Modo", "Bake the scale")}) {
            TextFbx fbx;
            fbx.application = tool;
            fbx.addCube("a__mesh", scaled({2, 2, 2}));
            VERIFY_CONTAINS(findingOf(loadText(fbx), "mesh-scaled").fix, words);
        }
    }

    void guessedTypeNamesOnlyWarnUntilTheProjectDeclaresTypes()
    {
        TextFbx fbx;
        fbx.addCube("a__box");
        QCOMPARE(findingOf(loadText(fbx), "shape-parent").severity, Severity::Warning);
        QCOMPARE(findingOf(loadText(fbx, "[types.door]"), "shape-parent").severity, Severity::Error);
    }

    void theOfferedTomlMapsUnknownShapes()
    {
        TextFbx fbx;
        fbx.addCube("b__col", scaled({2, 1, 1}), fbx.addCube("a__mesh"));
        const std::string fix = findingOf(loadText(fbx), "unknown-shape-types").fix;
        const Opened mapped = loadText(fbx, fix.substr(fix.find('\n')));
        QCOMPARE(findingsOf(mapped), "");
        QCOMPARE(mapped.shapes.size(), 1);
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "RulesTest.moc"
