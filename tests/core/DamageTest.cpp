#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/FixtureSource.h"
#include "tests/support/Invariants.h"
#include "tests/support/TextFbx.h"

#include <QRegularExpression>

#include <random>

using namespace pfb;
using namespace pfb::test;

namespace {

constexpr int triesOfEachKind = 12;

using Chance = std::mt19937;

std::string textFbx()
{
    TextFbx fbx;
    const TextFbx::Id crate = fbx.addCube("crate__dynamic", moved({1, 2, 3}));
    fbx.addMaterial(crate, "oak");
    fbx.addCube("crate_col__box", scaled({2, 2, 2}), crate);
    return fbx.text();
}

std::string goodContents(const std::string& name)
{
    if (name == "text.pfb.fbx")
        return textFbx();
    return contentsOf(fixture(name == "prefab.toml" ? "settings.toml" : name));
}

std::string withBytesChanged(std::string bytes, Chance& chance)
{
    for (auto count = 1 + chance() % 4; count > 0; --count)
        bytes[chance() % bytes.size()] = static_cast<char>(chance());
    return bytes;
}

/// In text a number is replaced; in binary, eight bytes from anywhere.
std::string withNumberSpoilt(std::string bytes, Chance& chance)
{
    if (bytes.find('\0') != std::string::npos) {
        constexpr std::array values{std::numeric_limits<double>::quiet_NaN(), 1e300, -1.0};
        std::memcpy(&bytes[chance() % (bytes.size() - sizeof(double))], &values.at(chance() % values.size()),
                    sizeof(double));
        return bytes;
    }
    constexpr std::array values{"NaN", "nan", R"("NaN")", "1e308", "-1e308", "1e-320", "-1", "0", "4294967296"};
    QString text = QString::fromStdString(bytes);
    QList<QRegularExpressionMatch> numbers;
    for (const QRegularExpressionMatch& number : QRegularExpression(R"(\b\d[\d.]*)").globalMatch(text))
        numbers.append(number);
    const QRegularExpressionMatch& chosen = numbers[static_cast<qsizetype>(chance() % numbers.size())];
    return text.replace(chosen.capturedStart(), chosen.capturedLength(), values.at(chance() % values.size()))
        .toStdString();
}

Result<Prefab> loadWith(const std::string& prefab, const std::string& file, const std::string& contents)
{
    FixtureSource source(fixture(file), contents);
    return loadPrefab(fixture(prefab), {.source = &source, .reading = {.helper = ReadOptions::installed().helper}});
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("prefab");
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("marksItsEnd"); // Lines of OBJ, .scene or TOML are whole wherever they stop.
        const auto row = [](const char* prefab, const char* file, bool marksItsEnd) {
            QTest::newRow(file) << prefab << file << marksItsEnd;
        };
        for (const char* file : {"pit.pfb.fbx", "text.pfb.fbx", "painted.glb", "rig.mochi_scene", "wedge.mesh"})
            row(file, file, true);
        row("wedge.obj", "wedge.obj", false);
        row("wedge.scene", "wedge.scene", false);
        row("rig.mochi_scene", "cube.mochi.json", true);
        row("rig.mochi_scene", "cube.mochi.h5", true);
        row("pit.pfb.fbx", "prefab.toml", false);
    }

    void givesAValidPrefabOrACause()
    {
        QFETCH_GLOBAL(QString, prefab);
        QFETCH_GLOBAL(QString, file);
        const std::string good = goodContents(file.toStdString());
        Chance chance(7);
        for (int attempt = 0; attempt < triesOfEachKind; ++attempt) {
            for (const std::string& bad : {good.substr(0, chance() % good.size()), withBytesChanged(good, chance),
                                           withNumberSpoilt(good, chance)}) {
                if (const Result<Prefab> result = loadWith(prefab.toStdString(), file.toStdString(), bad))
                    checkInvariants(*result);
                else
                    QVERIFY(!result.error().cause.empty() && !result.error().file.empty());
            }
        }
    }

    void aFileCutShortIsNeverShownAsWhole()
    {
        QFETCH_GLOBAL(QString, prefab);
        QFETCH_GLOBAL(QString, file);
        QFETCH_GLOBAL(bool, marksItsEnd);
        const std::string good = goodContents(file.toStdString());
        const auto isAccepted = [&](std::size_t size) {
            const Result<Prefab> result = loadWith(prefab.toStdString(), file.toStdString(), good.substr(0, size));
            return result && std::ranges::count(result->findings, "invalid-file", &Finding::rule) == 0;
        };
        QVERIFY(isAccepted(good.size()));
        // What follows the last 1% is only a footer or white space.
        for (std::size_t percent = 0; percent < 99 && marksItsEnd; percent += 7)
            QVERIFY2(!isAccepted(good.size() * percent / 100), std::to_string(percent).c_str());
    }
};

QTEST_GUILESS_MAIN(DamageTest)
#include "DamageTest.moc"
