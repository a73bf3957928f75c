#include "tests/support/Damage.h"

#include "core/audit/Audit.h"
#include "core/diff/Diff.h"
#include "core/physics/Drop.h"
#include "core/rules/Checks.h"
#include "tests/support/Checks.h"
#include "tests/support/Invariants.h"

#include <algorithm>

using namespace pfb;
using namespace pfb::test;

namespace {

/// Does all that the commands do with a prefab. Each must end, and give what its callers rely on.
void putThroughEverything(const SharedPrefab& good, const SharedPrefab& prefab)
{
    checkInvariants(*prefab);
    const Recording recording = simulate(setUpDrop(*prefab, {.duration = 0.05}));
    require(recording.motionsAt(0.02).size() == recording.setup.scene->objects.size(), "motions are missing");
    for (const Finding& region : audit(*prefab, {.cell = 0.5}, FitDetail::Distances).findings)
        require(region.object < prefab->objects.size() && !region.surface.empty(), "a region is nowhere");
    const Diff diff = diffPrefabs(good, prefab);
    for (ObjectId id = 0; id < good->objects.size(); ++id)
        if (const auto partner = diff.matching.newOfOld[id])
            require(diff.matching.oldOfNew.at(*partner) == id, "a match is one-sided");
}

const Specimen& currentSpecimen()
{
    QFETCH_GLOBAL(int, index);
    return specimens().at(index);
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(specimens()); ++index)
            QTest::newRow(specimens()[index].file.c_str()) << index;
    }

    void givesAUsablePrefabOrACause()
    {
        const Specimen& specimen = currentSpecimen();
        const SharedPrefab good = specimen.loadWith(specimen.goodContents()).value().prefab;
        for (const std::string& bad : specimen.damaged(12)) {
            if (const Result<LoadedPrefab> result = specimen.loadWith(bad))
                putThroughEverything(good, check(*result).prefab);
            else
                QVERIFY(!result.error().cause.empty() && !result.error().file.empty());
        }
    }

    void aFileCutShortIsNeverShownAsWhole()
    {
        const Specimen& specimen = currentSpecimen();
        const std::string good = specimen.goodContents();
        const auto isAccepted = [&](std::size_t size) {
            const Result<LoadedPrefab> result = specimen.loadWith(good.substr(0, size));
            return result &&
                   !std::ranges::contains(result->readerFindings, std::string_view("invalid-file"), &Finding::rule);
        };
        QVERIFY(isAccepted(good.size()));
        // What follows the last 1% is only a footer or white space.
        for (std::size_t percent = 0; percent < 99 && specimen.marksItsEnd; percent += 7)
            QVERIFY2(!isAccepted(good.size() * percent / 100), std::to_string(percent).c_str());
    }
};

QTEST_GUILESS_MAIN(DamageTest)
#include "DamageTest.moc"
