#include "core/model/Text.h"
#include "core/rules/Catalogue.h"
#include "core/walk/faults/Faults.h"

#include <algorithm>
#include <ranges>

namespace pfb::walk {

namespace {

/// "A little too small": down to 70% of the player's width, or 80% of its height.
constexpr std::array<std::pair<Obstruction::Cause, double>, 2> slightlySmaller{
    {{Obstruction::Cause::Narrow, 0.45}, {Obstruction::Cause::Low, 0.3}}};
constexpr int longestPassage = 12; ///< In cells.
/// Metres. With a way round that keeps this near, it is only a gap between props.
constexpr double shortWayRound = 3;
constexpr double leastFloorBehind = 2; // m²

struct Passage {
    const Border* from;
    NodeId to;
    std::size_t trial;
};

std::optional<NodeId> firstNodeBehind(const FloorGraph& graph, const Border& border, const Cell& way)
{
    const FloorGrid& grid = graph.grid();
    std::optional<NodeId> found;
    for (int distance = 2; distance <= longestPassage && !found; ++distance)
        grid.forEachIn(grid.cellAt(planOf(border.stance.feet)) + way * distance, [&](const FloorGrid::Place& place) {
            if (std::abs(grid.groundOf(*place.spot) - border.stance.contact.y) <= graph.player().step &&
                place.spot->links != 0)
                found = place.id();
        });
    return found;
}

/// Whether a line at half the player's height gets past the face of the wall.
bool looksThrough(const FloorGraph& graph, const Border& border, const Cell& way)
{
    const Plan direction = glm::normalize(Plan(way));
    const Plan inwards = -glm::normalize(planOf(border.wall->normal));
    const double facing = glm::dot(direction, inwards);
    if (facing <= 0.5)
        return false;
    const glm::dvec3 waist = border.stance.feet + worldUp * (graph.player().height / 2);
    const double depth = glm::dot(planOf(border.wall->point - waist), inwards) + graph.player().radius / 4;
    return graph.level().isClearBetween(waist, waist + pointAt(direction * (depth / facing), 0));
}

template <typename Borders>
std::vector<Passage> passagesFrom(const Inquiry& in, const Borders& borders, const std::vector<double>& sizes)
{
    const FloorGraph& graph = in.reach.graph();
    Controller controller(graph.level(), graph.player());
    std::vector<Trial> trials;
    trials.reserve(slightlySmaller.size());
    for (const auto& [cause, share] : slightlySmaller)
        trials.emplace_back(graph.level(), graph.player(), cause, share);

    std::vector<Passage> passages;
    for (const Border& border : borders) {
        // What it can jump on to is furniture.
        if (!border.wall || !border.mayHaveOpening || !in.reach.isRegionReached(border.region) ||
            border.wall->top <= border.stance.contact.y + graph.player().jumpHeight)
            continue;
        for (const Cell& way : allWays) {
            const auto behind = looksThrough(graph, border, way) ? firstNodeBehind(graph, border, way) : std::nullopt;
            if (!behind || sizes[in.reach.areaOf(*behind)] < leastFloorBehind)
                continue;
            const glm::dvec3 feet = graph.feetOf(*behind);
            const auto passing =
                std::ranges::find_if(trials, [&](Trial& trial) { return trial.crosses(border.stance.feet, feet); });
            if (passing != trials.end() && !controller.walksTo(border.stance, feet) &&
                !in.paths.hasShortWay(border.node, *behind, shortWayRound + glm::distance(feet, border.stance.feet)))
                passages.push_back({&border, *behind, static_cast<std::size_t>(passing - trials.begin())});
        }
    }
    return passages;
}

} // namespace

void findNarrowPassages(Inquiry& inquiry)
{
    const FloorGraph& graph = inquiry.reach.graph();
    const std::vector<double> sizes = inquiry.reach.floorAreas();
    const auto found = parallelMap(graph.borders() | std::views::chunk(512),
                                   [&](const auto& borders) { return passagesFrom(inquiry, borders, sizes); });
    const std::vector<Passage> passages(std::from_range, found | std::views::join);
    std::vector<glm::dvec3> middles;
    middles.reserve(passages.size());
    for (const Passage& passage : passages)
        middles.push_back(glm::mix(passage.from->stance.feet, graph.feetOf(passage.to), 0.5));

    constexpr std::size_t mostMeasured = 12;
    for (std::vector<std::size_t> cluster : clustersOf(middles, glm::dvec3(2))) {
        std::ranges::sort(cluster, {}, [&](std::size_t index) {
            return glm::distance(middles[index], passages[index].from->stance.feet);
        });
        const auto& [cause, share] = slightlySmaller.at(passages[cluster.front()].trial);
        Trial trial(graph.level(), graph.player(), cause, share);
        std::optional<Obstruction> widest;
        for (const std::size_t index : cluster | std::views::take(mostMeasured)) {
            const Passage& passage = passages[index];
            if (passage.trial != passages[cluster.front()].trial)
                continue;
            const Obstruction measured = trial.measure(passage.from->stance.feet, graph.feetOf(passage.to));
            widest = widest && !trial.isEasier(measured, *widest) ? widest : measured;
        }
        Finding& finding = report(inquiry.walk.findings, rules::narrowPassage, widest->object,
                                  formatted("At {} there is {}.", placeText(*widest->at), widest->text(graph.player())),
                                  "Make it large enough, or close it so that nobody tries.");
        finding.detail = "Narrow passage";
        finding.position = widest->at;
        finding.surface = {squareAt(*widest->at, 2 * graph.player().radius)};
    }
}

} // namespace pfb::walk
