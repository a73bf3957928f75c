#include "core/model/Text.h"
#include "core/rules/Catalogue.h"
#include "core/walk/faults/Faults.h"

#include <algorithm>
#include <map>

namespace pfb::walk {

namespace {

/// m². A larger dead end may well be the next part of the level.
constexpr double largestTrap = 25;

std::optional<ObjectId> sensorIn(const Inquiry& in, std::uint32_t area, const Bounds& extent)
{
    const Player& player = in.survey.player;
    const Bounds around{extent.min - player.radius,
                        extent.max + glm::dvec3(player.radius, player.height, player.radius)};
    for (const Obstacle* sensor : in.survey.scene.triggers().near(around)) {
        const Bounds box{glm::max(extent.min, sensor->bounds().min - player.height),
                         glm::min(extent.max, sensor->bounds().max + player.radius)};
        const auto isInside = [&](NodeId node, const glm::dvec3& feet, double) {
            return in.reach.areaOf(node) == area && sensor->overlaps(bodyAt(player, feet));
        };
        if (!box.isEmpty() && in.reach.graph().findNodeIn(box, isInside))
            return in.prefab().bodies[*in.prefab().shapes[*sensor->shape()].body].object;
    }
    return std::nullopt;
}

void reportTrap(Inquiry& in, std::uint32_t area, double size, const std::vector<const Border*>& borders)
{
    Bounds extent;
    std::vector<NodeId> nodes;
    for (const Border* border : borders) {
        extent.add(border->stance.feet);
        nodes.push_back(border->node);
    }
    const FloorGraph& graph = in.reach.graph();
    const std::optional<ObjectId> sensor = sensorIn(in, area, extent.grown(0.01));
    glm::dvec3 position = borders.front()->stance.feet;
    std::vector<Quad> surface;
    graph.findNodeIn(extent.grown(0.01), [&](NodeId node, const glm::dvec3& feet, double) {
        if (in.reach.areaOf(node) != area)
            return false;
        position = glm::distance(feet, extent.centre()) < glm::distance(position, extent.centre()) ? feet : position;
        if (size < largestTrap)
            surface.push_back(squareAt(feet, graph.grid().cellWidth()));
        return false;
    });

    // What holds the player in says more than the floor, which may be the whole level's.
    const auto walled = std::ranges::find_if(borders, [](const Border* border) { return border->wall.has_value(); });
    const bool isTrap = size < largestTrap && !sensor;
    Finding& finding = report(
        in.walk.findings, rules::trap, walled == borders.end() ? in.floorUnder(position) : (*walled)->wall->object,
        formatted("The player can get into {:.1f} m² at {}, but not out again{}.", std::max(size, 0.1),
                  placeText(position),
                  sensor ? formatted(", unless {} takes it out", in.prefab().objects[*sensor].path) : ""),
        isTrap ? "Add a way out, fill the place with collision, or close the way in."
               : "Make sure that this is meant to be one-way.");
    finding.severity = isTrap ? Severity::Error : Severity::Note;
    finding.detail = isTrap ? "Trap" : "Trap, perhaps meant";
    finding.position = position;
    finding.surface = std::move(surface);
    in.prove(finding, in.paths.nearestOf(nodes));
}

} // namespace

void findTraps(Inquiry& inquiry)
{
    const Reach& reach = inquiry.reach;
    std::map<std::uint32_t, std::vector<const Border*>> deadEnds;
    for (const Border& border : reach.graph().borders())
        if (const std::uint32_t area = reach.areas().ofRegion[border.region]; reach.isDeadEnd(area))
            deadEnds[area].push_back(&border);
    const std::vector<double> sizes = deadEnds.empty() ? std::vector<double>() : reach.floorAreas();
    for (const auto& [area, borders] : deadEnds)
        reportTrap(inquiry, area, sizes[area], borders);
}

} // namespace pfb::walk
