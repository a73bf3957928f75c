#include "tests/support/Checks.h"
#include "tests/support/Yard.h"

#include <map>
#include <random>
#include <ranges>

using namespace pfb;
using namespace pfb::test;

namespace {

// A sanitizer makes the sweeps some fifty times as slow.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr int levelCount = 4;
constexpr int leastFalls = 0;
#else
constexpr int levelCount = 30;
constexpr int leastFalls = 30;
#endif

class Chance {
public:
    explicit Chance(int seed) : m_engine(seed) {}
    double between(double low, double high) { return std::uniform_real_distribution(low, high)(m_engine); }

private:
    std::mt19937 m_engine;
};

void addTiles(Yard& yard, Chance& chance)
{
    for (int z = -7; z < 7; z += 2) {
        for (int x = -7; x < 7; x += 2) {
            const double kind = x == -1 && z == -1 ? 1 : chance.between(0, 1);
            if (kind > 0.02)
                yard.block("tile", {x, -4, z}, {x + 2, kind < 0.35 ? chance.between(-2, 2.5) : 0, z + 2});
        }
    }
}

/// Tiles of which some are missing, sunk or raised, under turned blocks, ramps, slabs and balls.
Yard generatedLevel(int seed)
{
    Chance chance(seed);
    Yard yard(static_cast<Yard::Form>(seed % 3),
              {glm::dvec3(chance.between(-900, 900)), turned(chance.between(0, 90), worldUp)});
    yard.enclose(7, seed % 2 == 0 ? 2.5 : 8);
    yard.marker("start", {0, 0, 0});
    addTiles(yard, chance);
    for (int prop = 0; prop < 24; ++prop) {
        const glm::dvec3 position{chance.between(-7, 7), chance.between(0, prop % 4 == 0 ? 3 : 1),
                                  chance.between(-7, 7)};
        const glm::dvec3 size{chance.between(0.2, 3), chance.between(0.1, prop % 2 == 0 ? 0.4 : 3),
                              chance.between(0.2, 2)};
        const glm::dquat yaw = turned(chance.between(0, 180), worldUp);
        const glm::dquat tilt = turned(prop % 3 == 0 ? chance.between(10, 70) : 0, {0, 0, 1});
        if (std::hypot(position.x, position.z) < 2.7)
            continue;
        if (prop % 7 == 0)
            yard.scene.addBody("ball", Role::Static, yard.placed(position), Sphere{size.z / 2});
        else
            yard.turnedBlock("prop", {position, yaw * tilt}, size);
    }
    return yard;
}

void moveAtRandom(walk::Controller& controller, walk::Stance& stance, Chance& chance)
{
    const double angle = chance.between(0, glm::two_pi<double>());
    if (chance.between(0, 1) < 0.4)
        controller.jump(stance);
    controller.advance(stance, {std::cos(angle), std::sin(angle)}, chance.between(0.05, 1));
}

} // namespace

class WalkProofTest : public QObject {
    Q_OBJECT

private slots:
    /// Walked has the controller replay each path. Here the general collision queries, which share none of its
    /// geometry, find the capsule clear all along it.
    void everyPathCanBeWalked()
    {
        int paths = 0;
        for (int seed = 0; seed < levelCount; ++seed) {
            const Yard yard = generatedLevel(seed);
            const Walked walked(yard);
            for (const Finding& finding : walked.findings) {
                QVERIFY((finding.rule != "leak" && finding.rule != "trap") || !finding.path.empty());
                if (finding.path.empty())
                    continue;
                ++paths;
                VERIFY_NEAR(finding.path.front(), yard.placed({0, 0, 0}), 0.3);
                for (const glm::dvec3& feet : finding.path) {
                    CapsuleVolume body = walk::bodyAt({}, feet);
                    body.radius -= 0.01;
                    QVERIFY2(walked.survey->scene.blocking().overlapping(body).empty(),
                             formatted("seed {} at {}", seed, pointText(feet)).c_str());
                }
            }
        }
        QVERIFY(paths > levelCount);
    }

    /// Among these levels are some with a crevice, or a rim, that only one heading leads out of.
    void aRandomWalkerDoesNotGetOutOfATrap()
    {
        constexpr int moves = 300;
        int traps = 0;
        for (const int seed : std::array{5, 50, 51, 98, 126, 136, 166, 174, 236, 249} | std::views::take(levelCount)) {
            const Walked walked(generatedLevel(seed));
            const walk::Reach& reach = *walked.survey->reach;
            std::map<std::uint32_t, std::pair<walk::Stance, Bounds>> deadEnds;
            for (const walk::Border& border : reach.graph().borders())
                if (const std::uint32_t area = reach.areaOf(border.node); reach.isDeadEnd(area))
                    deadEnds.try_emplace(area, border.stance, Bounds()).first->second.second.add(border.stance.feet);
            walk::Controller controller(walked.survey->level, walked.survey->player);
            Chance chance(seed);
            for (auto [stance, extent] : deadEnds | std::views::values) {
                ++traps;
                for (int move = 0; move < moves; ++move) {
                    moveAtRandom(controller, stance, chance);
                    QVERIFY2(stance.isInAir() || extent.grown(1).touches({stance.feet, stance.feet}),
                             formatted("seed {} at {}", seed, pointText(stance.feet)).c_str());
                }
            }
        }
        QVERIFY(traps > 3);
    }

    void aRandomWalkerStaysInTheReportedArea()
    {
        constexpr int moves = 1500;
        int falls = 0;
        for (int seed = 0; seed < levelCount; ++seed) {
            const Walked walked(generatedLevel(seed));
            const walk::Survey& survey = *walked.survey;
            walk::Controller controller(survey.level, survey.player);
            const walk::Stance start = survey.reach->graph().stanceOf(survey.reach->starts().front(), controller);
            Chance chance(seed);
            walk::Stance stance = start;
            for (int move = 1; move <= moves; ++move) {
                moveAtRandom(controller, stance, chance);
                const std::string place = formatted("seed {} at {}", seed, pointText(stance.contact));
                if (stance.isStanding()) {
                    const Bounds around = Bounds{stance.feet, stance.feet}.grown(2 * survey.player.radius);
                    QVERIFY2(survey.reach->standsIn(around, [](const glm::dvec3&, double) { return true; }),
                             place.c_str());
                } else if (stance.state == walk::Stance::State::Lost) {
                    QVERIFY2(walked.rules().contains("leak"), place.c_str());
                    ++falls;
                }
                if (stance.state == walk::Stance::State::Lost || move % 150 == 0)
                    stance = start;
            }
        }
        QVERIFY(falls >= leastFalls);
    }
};

QTEST_GUILESS_MAIN(WalkProofTest)
#include "WalkProofTest.moc"
