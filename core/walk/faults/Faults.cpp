#include "core/walk/faults/Faults.h"

#include "core/model/Text.h"

#include <algorithm>
#include <map>

namespace pfb::walk {

void Inquiry::prove(Finding& finding, NodeId node, const Link* last)
{
    Path path = paths.pathTo(node, last);
    finding.path = std::move(path.points);
    walk.unprovenPaths += path.isReplayed ? 0 : 1;
}

std::optional<ObjectId> Inquiry::floorUnder(const glm::dvec3& feet) const
{
    constexpr double rounding = 0.01; // m
    return Sweeper(survey.level, survey.player)
        .lower(feet + worldUp * rounding, survey.player.height)
        .transform([](const Footing& footing) { return footing.object; });
}

std::vector<std::vector<std::size_t>> clustersOf(const std::vector<glm::dvec3>& points, const glm::dvec3& reach)
{
    // Boxes of half that size hang together if they are neighbours.
    std::map<std::array<double, 3>, std::vector<std::size_t>> boxes;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const glm::dvec3 box = glm::floor(points[index] / (reach / 2.0));
        boxes[{box.x, box.y, box.z}].push_back(index);
    }
    std::vector<std::vector<std::size_t>> clusters;
    while (!boxes.empty()) {
        std::vector<std::size_t>& cluster = clusters.emplace_back();
        for (std::vector pending{boxes.begin()->first}; !pending.empty();) {
            const auto box = boxes.extract(pending.back());
            pending.pop_back();
            if (box)
                cluster.append_range(box.mapped());
            for (int next = 0; box && next < 27; ++next) {
                const glm::dvec3 way = glm::ivec3(next, next / 3, next / 9) % 3 - 1;
                if (const std::array key{box.key()[0] + way.x, box.key()[1] + way.y, box.key()[2] + way.z};
                    boxes.contains(key))
                    pending.push_back(key);
            }
        }
    }
    return clusters;
}

std::size_t middleOf(const std::vector<glm::dvec3>& points, const std::vector<std::size_t>& cluster)
{
    glm::dvec3 mean(0);
    for (const std::size_t index : cluster)
        mean += points[index] / static_cast<double>(cluster.size());
    return std::ranges::min(cluster, {}, [&](std::size_t index) { return glm::distance(points[index], mean); });
}

std::string placeText(const glm::dvec3& point)
{
    return pointText(glm::round(point * 100.0) / 100.0);
}

Quad squareAt(const glm::dvec3& centre, double width)
{
    const auto corner = [&](double x, double z) { return centre + glm::dvec3(x * width / 2, 0.06, z * width / 2); };
    return {{corner(-1, -1), corner(-1, 1), corner(1, 1), corner(1, -1)}};
}

} // namespace pfb::walk
