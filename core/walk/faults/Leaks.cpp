#include "core/model/Text.h"
#include "core/rules/Catalogue.h"
#include "core/walk/faults/Faults.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace pfb::walk {

namespace {

/// Metres. Falls that begin this near to each other are one way out.
constexpr glm::dvec3 sameWayOut{2, 8, 2};
/// Metres. A way out that is no wider is a hole, which has a middle.
constexpr double widestHole = 4;
constexpr double anyDepth = 1e5; // m

/// The sensor that the player falls into, wholly beneath the edge that it left.
std::optional<ObjectId> catcherOf(const Inquiry& in, const Link& exit)
{
    const glm::dvec3 top = pointAt(planOf(exit.end.feet), exit.end.contact.y - in.survey.player.radius);
    const auto isBeneath = [&](const Obstacle& sensor) {
        return sensor.bounds().max.y < exit.end.contact.y + in.survey.player.step;
    };
    const auto caught = in.survey.scene.triggers().castRay({top, -worldUp}, anyDepth, isBeneath);
    return caught.transform([&](const Contact& contact) {
        return in.prefab().bodies[*in.prefab().shapes[*contact.obstacle->shape()].body].object;
    });
}

/// What the player climbs from, to get on to the thing that it leaves the level by.
std::optional<ObjectId> stepBefore(const Inquiry& in, const Finding& leak)
{
    const auto top = std::ranges::max_element(leak.path, {}, [](const glm::dvec3& point) { return point.y; });
    for (const glm::dvec3& feet : std::ranges::subrange(leak.path.begin(), top) | std::views::reverse) {
        if (feet.y <= leak.path.front().y + in.survey.player.step)
            break;
        if (const std::optional<ObjectId> floor = in.floorUnder(feet); floor && floor != leak.object)
            return floor == in.floorUnder(leak.path.front()) ? std::nullopt : floor;
    }
    return std::nullopt;
}

void reportLeak(Inquiry& in, const std::vector<const Link*>& exits, std::optional<ObjectId> catcher)
{
    std::vector<NodeId> nodes;
    Bounds extent;
    std::vector<Quad> surface;
    std::set<std::pair<int, int>> painted;
    const FloorGrid& grid = in.reach.graph().grid();
    for (const Link* exit : exits) {
        nodes.push_back(exit->from);
        extent.add(exit->end.contact);
        if (const Cell cell = grid.cellAt(planOf(exit->end.contact)); painted.emplace(cell.x, cell.y).second)
            surface.push_back(squareAt(pointAt(grid.middleOf(cell), exit->end.contact.y), grid.cellWidth()));
    }
    const Link& first = **std::ranges::find(exits, in.paths.nearestOf(nodes), &Link::from);
    const glm::dvec3 feet = in.reach.graph().feetOf(first.from);
    const double width = std::max(extent.size().x, extent.size().z);
    const glm::dvec3 position =
        width <= widestHole ? pointAt(planOf(extent.centre()), first.end.contact.y) : first.end.contact;

    Finding& finding =
        report(in.walk.findings, rules::leak, in.floorUnder(feet),
               formatted("The player can {} out of the level at {}{}{}.", first.move == Move::Jump ? "jump" : "fall",
                         placeText(position),
                         width > widestHole ? formatted(", and from there along edges that span {:.0f} m", width) : "",
                         catcher ? formatted(". {} catches the fall", in.prefab().objects[*catcher].path) : ""),
               catcher ? "Make sure that the sensor brings the player back."
                       : "Close the gap or the way up to it, put a barrier there, or catch the fall with a sensor.");
    finding.severity = catcher ? Severity::Note : Severity::Error;
    finding.detail = catcher ? "Leak, caught" : "Leak";
    finding.position = position;
    finding.surface = std::move(surface);
    in.prove(finding, first.from, &first);
    if (const std::optional<ObjectId> step = stepBefore(in, finding))
        finding.message += formatted(" It gets up there from {}.", in.prefab().objects[*step].path);
    const glm::dvec3 last = finding.path.back();
    finding.path.push_back(pointAt(planOf(last), std::min(last.y, in.survey.level.bottom()) - in.survey.player.height));
}

} // namespace

void findLeaks(Inquiry& inquiry)
{
    std::map<std::optional<ObjectId>, std::vector<const Link*>> byCatcher;
    for (const Link& link : inquiry.reach.graph().links())
        if (link.to == outside && inquiry.reach.isRegionReached(link.fromRegion))
            byCatcher[catcherOf(inquiry, link)].push_back(&link);

    for (const auto& [catcher, exits] : byCatcher) {
        std::vector<glm::dvec3> points;
        points.reserve(exits.size());
        for (const Link* exit : exits)
            points.push_back(pointAt(planOf(exit->end.feet), exit->end.contact.y));
        for (const std::vector<std::size_t>& cluster : clustersOf(points, sameWayOut))
            reportLeak(
                inquiry,
                {std::from_range, cluster | std::views::transform([&](std::size_t index) { return exits[index]; })},
                catcher);
    }
}

} // namespace pfb::walk
