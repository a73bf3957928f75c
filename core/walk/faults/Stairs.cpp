#include "core/model/Text.h"
#include "core/rules/Catalogue.h"
#include "core/walk/faults/Faults.h"

#include <algorithm>
#include <ranges>

namespace pfb::walk {

namespace {

// In metres.
constexpr double sampleSpacing = 0.05;
constexpr double lowestRiser = 0.08;
constexpr double highestRiser = 1;
constexpr double longestTread = 0.65;
/// Between the riser that is too high and its neighbours, where some steps have sunk into a landing.
constexpr double longestLanding = 1.3;

struct HighStep {
    glm::dvec3 foot;
    double height;
    ObjectId object;
};

/// How many ordinary risers follow each other from a point on, all going up or all going down.
int risersFrom(Sweeper& sweeper, glm::dvec3 point, const Plan& direction, double sign, double step)
{
    constexpr int enough = 2;
    int count = 0;
    for (int samples = 0; count < enough && samples * sampleSpacing < (count == 0 ? longestLanding : longestTread);
         ++samples) {
        point += pointAt(direction * sampleSpacing, 0);
        const std::optional<double> height =
            sweeper.heightBelow(point + worldUp * (step + lowestRiser), 2 * (step + lowestRiser));
        const double rise = height ? (*height - point.y) * sign : -1;
        if (rise < -0.02 || rise > step + 0.002)
            break;
        point.y = *height;
        if (rise >= lowestRiser) {
            ++count;
            samples = 0;
        }
    }
    return count;
}

/// Whether the grid has a spot a riser higher than a point, within a landing's length of it.
bool goesOnUp(const FloorGrid& grid, const glm::dvec3& point, const Plan& direction, double step)
{
    bool isFound = false;
    const FloorGrid::Tile* tile = grid.tileAt(grid.cellAt(planOf(point)));
    const auto consider = [&](const FloorGrid::Place& place) {
        const double rise = grid.groundOf(*place.spot) - point.y;
        isFound = isFound || (rise > lowestRiser / 2 && rise < 3 * step);
    };
    for (int cells = 0; (cells - 1) * grid.cellWidth() < longestLanding; ++cells)
        grid.forEachIn(grid.cellAt(planOf(point) + direction * (cells * grid.cellWidth())), consider, tile);
    return isFound;
}

std::optional<HighStep> highStepAt(const FloorGrid& grid, Sweeper& sweeper, const Border& border, double step)
{
    const Touch& wall = *border.wall;
    // Only straight up a flight do its steps follow each other; from its side they do not.
    const Plan up = -glm::normalize(planOf(wall.normal));
    const auto heightAt = [&](double along) {
        return sweeper.heightBelow(
            pointAt(planOf(wall.point) + up * along, border.stance.contact.y + highestRiser + step),
            highestRiser + 2 * step);
    };
    const std::optional<double> above = heightAt(sampleSpacing);
    if (!above || !goesOnUp(grid, pointAt(planOf(wall.point), *above), up, step))
        return std::nullopt;
    const std::optional<double> below = heightAt(-sampleSpacing);
    if (!below || *above - *below <= step + 0.002 || *above - *below > highestRiser)
        return std::nullopt;
    const int after = risersFrom(sweeper, pointAt(planOf(wall.point) + up * sampleSpacing, *above), up, 1, step);
    const int before = risersFrom(sweeper, pointAt(planOf(wall.point) - up * sampleSpacing, *below), -up, -1, step);
    // A flight that merely ends at something high is whole.
    const auto isSame = [&](double side) {
        return std::abs(sweeper
                            .heightBelow(pointAt(planOf(wall.point) + up * sampleSpacing + Plan(-up.y, up.x) * side,
                                                 *above + step),
                                         2 * step)
                            .value_or(*below) -
                        *above) < 0.02;
    };
    if (after == 0 || before + after < 2 || !isSame(0.25) || !isSame(-0.25))
        return std::nullopt;
    return HighStep{pointAt(planOf(wall.point), *below), *above - *below, wall.object};
}

} // namespace

void findHighSteps(Inquiry& inquiry)
{
    const FloorGraph& graph = inquiry.reach.graph();
    const double step = graph.player().step;
    const auto found = parallelMap(graph.borders() | std::views::chunk(512), [&](const auto& borders) {
        Sweeper sweeper(graph.level(), graph.player());
        std::vector<HighStep> steps;
        for (const Border& border : borders)
            if (border.wall && inquiry.reach.isRegionReached(border.region) &&
                border.wall->top <= border.stance.contact.y + highestRiser + step)
                steps.append_range(highStepAt(graph.grid(), sweeper, border, step));
        return steps;
    });
    const std::vector<HighStep> steps(std::from_range, found | std::views::join);
    const std::vector<glm::dvec3> feet(std::from_range, steps | std::views::transform(&HighStep::foot));
    for (const std::vector<std::size_t>& cluster : clustersOf(feet, {2, 0.3, 2})) {
        const auto& [foot, height, object] = steps[middleOf(feet, cluster)];
        Finding& finding =
            report(inquiry.walk.findings, rules::stepTooHigh, object,
                   formatted("A riser at {} is {:.2f} m high; the player steps {:.2f}.", placeText(foot), height, step),
                   "Make it as high as the flight's other risers, or lay a ramp over the stairs.");
        finding.detail = "Step too high";
        finding.position = foot;
        for (const std::size_t index : cluster)
            finding.surface.push_back(squareAt(feet[index], graph.grid().cellWidth()));
    }
}

} // namespace pfb::walk
