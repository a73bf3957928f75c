#include "core/assets/helper/Cache.h"
#include "core/diff/Diff.h"
#include "core/model/Text.h"
#include "core/physics/Drop.h"
#include "core/tasks/Parallel.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/TextFbx.h"

#include <atomic>
#include <future>

using namespace pfb;
using namespace pfb::test;

namespace fs = std::filesystem;

namespace {

ReadOptions isolated(const fs::path& cache = {})
{
    return {.helper = ReadOptions::installed().helper, .cache = cache};
}

/// A helper that does something else.
ReadOptions scripted(const Scratch& scratch, const std::string& script)
{
    const fs::path program = scratch.write("helper", "#!/bin/sh\n" + script + '\n');
    fs::permissions(program, fs::perms::owner_exec, fs::perm_options::add);
    return {.helper = program};
}

LoadOptions optionsWith(const ReadOptions& reading)
{
    LoadOptions options;
    options.reading = reading;
    return options;
}

std::string refusal(const fs::path& file, const ReadOptions& reading)
{
    const Result<Prefab> prefab = loadPrefab(file, optionsWith(reading));
    return prefab ? "" : prefab.error().message();
}

/// Loads through a cache, and says whether the file had to be parsed.
std::pair<Prefab, bool> loadCached(const fs::path& file, const fs::path& cache)
{
    bool wasParsed = false;
    ReadOptions reading = isolated(cache);
    reading.progress = [&](LoadStage stage) { wasParsed = wasParsed || stage == LoadStage::Parsing; };
    Prefab prefab = load(file, optionsWith(reading));
    return {std::move(prefab), wasParsed};
}

std::size_t changesBetween(Prefab a, Prefab b)
{
    return diffPrefabs(shared(std::move(a)), shared(std::move(b))).changes.size();
}

} // namespace

class IsolationTest : public QObject {
    Q_OBJECT

private slots:
    void aCrashHangOrMissingHelperIsAnErrorOnThatFile()
    {
        const Scratch scratch;
        VERIFY_CONTAINS(refusal(sample(), scripted(scratch, "kill -SEGV $$")), "courtyard.pfb.fbx: reading it crashed");
        VERIFY_CONTAINS(refusal(sample(), scripted(scratch, "echo this is no frame at all")), "crashed");
        VERIFY_CONTAINS(refusal(sample(), {.helper = scratch.path("absent")}), "cannot start");
        ReadOptions hanging = scripted(scratch, "exec sleep 600");
        hanging.timeout = std::chrono::seconds(1);
        VERIFY_CONTAINS(refusal(fixture("wedge.obj"), hanging), "limit of 1 s");
        QCOMPARE(refusal(sample(), isolated()), "");
    }

    void loadsAndDropsRunSideBySideAndCanBeCancelled()
    {
        const Scratch scratch;
        std::stop_source stopper;
        ReadOptions hanging = scripted(scratch, "exec sleep 600");
        hanging.stop = stopper.get_token();
        auto stuck = std::async(std::launch::async, [&] { return refusal(sample(), hanging); });
        const Prefab prefab = load(sample());
        auto endless = std::async(std::launch::async, [&] {
            return simulate(setUpDrop(prefab, {.gravity = 0.001, .duration = longestDrop}), {hanging.stop}).duration;
        });

        const auto hashes = parallelMap(std::vector<int>(6), [&](int) {
            return simulate(setUpDrop(loadCached(sample(), scratch.path("cache")).first, {})).hash;
        });
        stopper.request_stop();
        VERIFY_CONTAINS(stuck.get(), "cancelled");
        endless.get(); // It may have ended either way; the thread sanitizer is what watches it.
        QCOMPARE(std::ranges::count(hashes, simulate(setUpDrop(prefab, {})).hash), 6);
    }

    void theHelperAndTheCacheGiveWhatThisProcessDoes()
    {
        const Scratch cache;
        for (const fs::path& file :
             {sample(), fixture("painted.glb"), fixture("painted.fbx"), fixture("rig.mochi_scene")}) {
            for (const bool isFirst : {true, false}) {
                auto [prefab, wasParsed] = loadCached(file, cache.path());
                QCOMPARE(wasParsed, isFirst);
                QCOMPARE(changesBetween(load(file), std::move(prefab)), 0);
            }
        }
    }

    void aDamagedEntryIsOnlyAMiss()
    {
        const Scratch cache;
        loadCached(sample(), cache.path());
        const std::string name = fs::directory_iterator(cache.path())->path().filename();
        const std::string good = contentsOf(cache.path(name));
        std::string flipped = good;
        flipped[good.size() / 2] ^= 1;
        for (const std::string& bad : {flipped, good.substr(0, good.size() / 2), std::string()}) {
            cache.write(name, bad);
            QVERIFY(loadCached(sample(), cache.path()).second);
            QVERIFY(!loadCached(sample(), cache.path()).second);
        }
        QCOMPARE(refusal(sample(), isolated(cache.path(name) / "cannot be made")), "");
    }

    void aSideFileThatChangesOrAppearsIsReadAgain()
    {
        const Scratch scratch;
        const auto file = scratch.write("a.obj", "mtllib paint.mtl\nusemtl red\n" + contentsOf(fixture("wedge.obj")));
        const auto redOf = [&] {
            const Prefab prefab = loadCached(file, scratch.path("cache")).first;
            return prefab.materials[prefab.objects.back().materials.at(0)].colour.r;
        };
        QVERIFY(redOf() != 0.25F);
        scratch.write("paint.mtl", "newmtl red\nKd 0.25 0 0\n");
        QCOMPARE(redOf(), 0.25F);
        scratch.write("paint.mtl", "newmtl red\nKd 0.75 0 0\n");
        QCOMPARE(redOf(), 0.75F);
    }

    void theCacheLosesWhatWasUsedLongestAgo()
    {
        const Scratch cache;
        for (const int age : {1, 2, 3})
            fs::last_write_time(cache.write(formatted("{}.parsed", age), std::string(10'000, 'x')),
                                fs::file_time_type::clock::now() - std::chrono::hours(age));
        helper::trimCache(cache.path(), 25'000);
        QVERIFY(exists(cache.path("1.parsed")) && exists(cache.path("2.parsed")) && !exists(cache.path("3.parsed")));
    }

    void shardsKeepEachCopysOwnMaterialAndEveryMesh()
    {
        const Prefab prefab = load(fixture("dense.fbx"));
        for (const char* name : {"red", "blue", "other"}) {
            const Object& ball = objectOf(prefab, name);
            QCOMPARE(ball.mesh->triangleCount(), 2 * 96 * (48 - 1)); // A ball of 96 sides and 48 rings.
            QCOMPARE(prefab.materials[ball.materials.at(0)].name, name);
        }
        QCOMPARE(objectOf(prefab, "red").mesh, objectOf(prefab, "blue").mesh);
        QVERIFY(objectOf(prefab, "red").mesh != objectOf(prefab, "other").mesh);
    }

    void filesPastTheLimitsAreRefused()
    {
        const Scratch scratch;
        const auto chain = [&](int depth) {
            TextFbx fbx;
            for (TextFbx::Id parent = 0; depth > 0; --depth)
                parent = fbx.addNull("n__marker", {}, parent);
            return scratch.write("deep.pfb.fbx", fbx.text());
        };
        QCOMPARE(refusal(chain(1000), isolated()), "");
        VERIFY_CONTAINS(refusal(chain(1001), isolated()), "limit of 1,000 levels");
        VERIFY_CONTAINS(refusal(chain(30'000), isolated()), "limit of 1,000 levels");

        std::string nodes;
        for (int node = 0; node < 1'000'002; ++node)
            nodes += "[a]\n";
        VERIFY_CONTAINS(refusal(scratch.write("many.scene", nodes), {}), "limit of 1,000,000 objects");

        const auto sparse = scratch.write("huge.glb", "");
        fs::resize_file(sparse, largestFile + 1);
        VERIFY_CONTAINS(refusal(sparse, isolated()), "limit of 1 GiB");
    }
};

QTEST_GUILESS_MAIN(IsolationTest)
#include "IsolationTest.moc"
