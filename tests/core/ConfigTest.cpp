#include "core/config/Exceptions.h"
#include "core/config/Pattern.h"
#include "core/model/Measure.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/TextFbx.h"

using namespace pfb;
using namespace pfb::test;

namespace {

/// Two scaled meshes, one a namesake beneath a sound one.
TextFbx scaledTwins()
{
    TextFbx fbx;
    fbx.addCube("odd*\\name__mesh", scaled({2, 2, 2}));
    fbx.addCube("odd*\\name__mesh", scaled({2, 2, 2}), fbx.addCube("base__mesh"));
    return fbx;
}

} // namespace

class ConfigTest : public QObject {
    Q_OBJECT

private slots:
    void customTypesTakeTheirTraits()
    {
        TextFbx fbx;
        fbx.addCube("c__box", scaled({1, 2, 3}), fbx.addCube("a__Door"));
        fbx.addNull("child__marker", moved({0, 0, 9}), fbx.addNull("b__torch", moved({5, 0, 0})));
        fbx.addNull("d__eye", moved({0, 5, 0}));
        const Opened prefab = loadText(fbx, "[types.door]\n"
                                            "behaves_as = 'dynamic'\n"
                                            "mass = 12\n"
                                            "friction = 0.9\n"
                                            "colour = '#ff0000'\n"
                                            "[types.torch]\n"
                                            "behaves_as = 'light'\n"
                                            "rotation = [0, 90, 0]\n"
                                            "light = { range = 8 }\n"
                                            "[types.eye]\n"
                                            "behaves_as = 'camera'\n"
                                            "camera.fov = 70\n");
        QCOMPARE(findingsOf(prefab), "");
        const Body& door = prefab.bodies.at(0);
        QCOMPARE(door.role, Role::Dynamic);
        QCOMPARE(door.mass.mass, 12.0);
        QCOMPARE(door.mass.inertia[0][0], 13.0);
        QCOMPARE(door.friction, 0.9);
        VERIFY_NEAR(glm::dvec3(objectOf(prefab, "a__Door").colour.value()), glm::dvec3(1, 0, 0), 1e-6);

        const Object& torch = objectOf(prefab, "b__torch");
        QCOMPARE(torch.kind, Kind::Light);
        VERIFY_NEAR(torch.direction().value(), glm::dvec3(-1, 0, 0), 1e-9);
        QCOMPARE(torch.properties.at(0).text(), "8 m");
        VERIFY_NEAR(objectOf(prefab, "child__marker").position(), glm::dvec3(5, 0, 9), 1e-9);
        QCOMPARE(objectOf(prefab, "d__eye").camera.value().fieldOfView, 70);
    }

    void defaultTypesCanBeRenamedAndTuned()
    {
        TextFbx fbx;
        const auto body = fbx.addCube("a__rigid");
        fbx.addCube("b__cbox", {}, body);
        fbx.addCube("c__box", {}, body);
        const Opened prefab =
            loadText(fbx, "names = { dynamic = 'rigid', box = ['col', 'cbox'] }\ntypes.rigid.density = 500");
        QCOMPARE(prefab.bodies.at(0).mass.mass, 500.0);
        QCOMPARE(objectOf(prefab, "c__box").kind, Kind::Mesh);
    }

    void importSettingsChangeTheDefaults()
    {
        TextFbx fbx;
        fbx.addCube("b__CYLINDER", scaled({50, 10, 10}), fbx.addCube("a__mesh", moved({200, 0, 0}), 0, 100), 2);
        fbx.addCube("a__mesh", {}, 0, 50);
        const Opened prefab =
            loadText(fbx, "import = { units = 'cm', shape_size = 2, shape_axis = 'x', instance_by_name = false }");
        QCOMPARE(findingsOf(prefab), "");
        VERIFY_NEAR(tightBounds(prefab, prefab.objects[0]).max, glm::dvec3(2.5, 0.5, 0.5), 1e-6);
        VERIFY_NEAR(tightBounds(prefab, prefab.objects[1]).size(), glm::dvec3(1, 0.2, 0.2), 1e-6);
        VERIFY_NEAR(tightBounds(prefab, prefab.objects[2]).size(), glm::dvec3(0.5), 1e-6);
        QVERIFY(loadText(fbx, "import.match_case = true").shapes.empty());
    }

    void severitiesAndExceptionsApply()
    {
        QCOMPARE(loadText(scaledTwins(), "rules.mesh-scaled = 'note'").findings.at(0).severity, Severity::Note);
        QCOMPARE(findingsOf(loadText(scaledTwins(), "rules.mesh-scaled = 'off'")), "");
        const std::vector<std::pair<std::string, std::size_t>> cases{
            {"object = 'odd*'", 2}, {"object = 'base__mesh/*'", 1}, {"object = '/odd*'", 1},
            {"rule = 'stray'", 0},  {"file = 'scene.*'", 2},        {"file = 'other.*'", 0}};
        for (const auto& [line, count] : cases) {
            const Opened prefab = loadText(scaledTwins(), "[[exceptions]]\n" + line);
            QCOMPARE(prefab.accepted.size(), count);
            QCOMPARE(prefab.findings.size(), 2 - count);
        }
    }

    void patternsMatchWholeTexts()
    {
        QVERIFY(matchesPattern("*a*b", "xaab/b"));
        QVERIFY(matchesPattern("t?r*", "tür"));
        QVERIFY(!matchesPattern("a*b", "abc"));
        QVERIFY(!matchesPattern(literalPattern("a*"), "ab"));
    }

    void theNearestFileCounts()
    {
        const Scratch scratch;
        const auto file = scratch.write("a/b/scene.pfb.fbx", scaledTwins().text());
        const auto outer = scratch.write("prefab.toml", "rules.mesh-scaled = 'off'");
        QCOMPARE(load(file).findings.size(), 0);
        scratch.write("a/prefab.toml", "");
        QCOMPARE(load(file).findings.size(), 2);
        QCOMPARE(load(file, {.configFile = outer}).findings.size(), 0);
    }

    void mistakesAreNamedWithTheirLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("key") << "[types.door]\nfriciton = 1"
                             << R"(unknown key "friciton"; did you mean "friction"?)";
        QTest::newRow("table") << "\n[budget]"
                               << R"(unknown key "budget"; did you mean "budgets"?)";
        QTest::newRow("rule") << "[rules]\nmesh_scaled = 'off'"
                              << R"(unknown key "mesh_scaled"; did you mean "mesh-scaled"?)";
        QTest::newRow("word") << "[types.a]\nbehaves_as = 'dinamic'"
                              << R"("behaves_as" cannot be "dinamic"; did you mean "dynamic"?)";
        QTest::newRow("range") << "[types.a]\nmass = -1"
                               << R"("mass" must be more than zero)";
        QTest::newRow("type") << "[budgets]\nshapes = 'many'"
                              << R"("shapes" must be a whole number)";
        QTest::newRow("colour") << "[types.a]\ncolour = [255, 0, 0]"
                                << R"("colour" must be a colour)";
        QTest::newRow("syntax") << "\nmass = 1,5"
                                << "this is not valid TOML";
        QTest::newRow("later version") << "new_key = 1\nversion = 2"
                                       << R"("version" must be 1; a later one needs a newer)";
    }

    void mistakesAreNamedWithTheirLine()
    {
        QFETCH(QString, text);
        QFETCH(QString, complaint);
        const Scratch scratch;
        scratch.write("prefab.toml", text.toStdString());
        VERIFY_CONTAINS(refusalOf(scratch.write("a.pfb.fbx", TextFbx().text())),
                        "prefab.toml, line 2: " + complaint.toStdString());
    }

    void acceptingAddsOneExceptionAndKeepsTheRest_data()
    {
        QTest::addColumn<QString>("head");
        QTest::addColumn<QString>("tail");
        QTest::newRow("no file") << ""
                                 << "";
        QTest::newRow("comments, no final newline") << "# ours\n[budgets]  # tight\nshapes   = 9"
                                                    << "";
        QTest::newRow("Windows") << QString(QChar(0xfeff)) + "[[exceptions]]\r\nrule = 'stray'\r\n" << "";
        QTest::newRow("inline list") << "# [x]\nexceptions = ["
                                     << "\n  { rule = 'stray' }, # old\n]\n[budgets]\n";
        QTest::newRow("empty list") << "exceptions = ["
                                    << "]";
    }

    void acceptingAddsOneExceptionAndKeepsTheRest()
    {
        QFETCH(QString, head);
        QFETCH(QString, tail);
        const Scratch scratch;
        if (!head.isEmpty())
            scratch.write("prefab.toml", (head + tail).toStdString());
        const auto file = scratch.write("props/a.pfb.fbx", scaledTwins().text());
        const Opened before = load(file, {.placement = {.name = "placed"}});
        const std::string reason = "the \"big\" one,\nfür Tests";
        QVERIFY(addException(configFileFor(before.loaded),
                             exceptionFor(before.loaded, before.findings.at(0), before.findings, reason)));

        const std::string text = contentsOf(configFileFor(before.loaded));
        QVERIFY(text.starts_with(head.toStdString()) && text.ends_with(tail.toStdString()));
        const Opened after = load(file);
        QCOMPARE(after.findings.size(), 1);
        QCOMPARE(after.accepted.at(0).object, 0);
        QCOMPARE(after.accepted.at(0).acceptedBecause, reason);
        QCOMPARE(load(scratch.write("props/b.pfb.fbx", scaledTwins().text())).findings.size(), 2);
    }
};

QTEST_GUILESS_MAIN(ConfigTest)
#include "ConfigTest.moc"
