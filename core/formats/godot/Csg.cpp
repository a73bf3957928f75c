#include "core/formats/godot/Catalogue.h"
#include "core/formats/godot/Level.h"
#include "core/formats/godot/geometry/Boolean.h"
#include "core/formats/godot/geometry/Surfaces.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <ranges>

namespace pfb::godot {

namespace {

/// A Curve3D as a line of short pieces.
class Curve {
public:
    explicit Curve(const Resource& curve)
    {
        constexpr int piecesPerSpan = 48;
        // Each point has its two handles, and then its place.
        const std::span<const double> numbers = curve["_data"]["points"].numbers();
        const std::span<const double> tilts = curve["_data"]["tilts"].numbers();
        pointCount = numbers.size() / 9;
        const auto at = [&](std::size_t point, std::size_t part) {
            const std::span<const double> own = numbers.subspan(point % pointCount * 9 + part * 3);
            return glm::dvec3(own[0], own[1], own[2]);
        };
        const auto tiltAt = [&](std::size_t point) {
            return tilts.size() == pointCount ? tilts[point % pointCount] : 0;
        };
        for (std::size_t from = 0; from + (curve["closed"].flag(false) ? 0 : 1) < pointCount; ++from) {
            for (int piece = 0; piece <= piecesPerSpan; ++piece) {
                const double t = static_cast<double>(piece) / piecesPerSpan;
                const double s = 1 - t;
                const glm::dvec3 point = s * s * (at(from, 2) * (s + 3 * t) + 3 * t * at(from, 1)) +
                                         t * t * (at(from + 1, 2) * (t + 3 * s) + 3 * s * at(from + 1, 0));
                m_distances.push_back(m_points.empty() ? 0
                                                       : length() + glm::distance(point, glm::dvec3(m_points.back())));
                m_points.emplace_back(point, std::lerp(tiltAt(from), tiltAt(from + 1), t));
            }
        }
    }

    double length() const { return m_distances.empty() ? 0 : m_distances.back(); }

    /// Its place, and in w its tilt.
    glm::dvec4 sample(double distance) const
    {
        const std::size_t after = std::ranges::upper_bound(m_distances, distance) - m_distances.begin();
        if (after == 0 || after == m_points.size())
            return after == 0 ? m_points.front() : m_points.back();
        return glm::mix(m_points[after - 1], m_points[after],
                        (distance - m_distances[after - 1]) / (m_distances[after] - m_distances[after - 1]));
    }

    std::size_t pointCount = 0;

private:
    std::vector<glm::dvec4> m_points;
    std::vector<double> m_distances;
};

Brush alongPath(Level& level, NodeId id, const Outline& outline)
{
    enum Rotation { Fixed, WithPath, WithPathAndTilt };
    constexpr double mostSteps = 20'000;
    const Node& node = level.tree[id];
    const std::optional<NodeId> path = level.tree.find(id, node["path_node"].text());
    const Resource* resource =
        path && level.objects[*path] ? level.library.resourceOf(level.tree[*path]["curve"]) : nullptr;
    const std::optional<Curve> curve = resource ? std::optional(Curve(*resource)) : std::nullopt;
    if (!curve || !(curve->length() > 0 && std::isfinite(curve->length())))
        return {};
    const double extent =
        node["path_interval_type"].integer(0) == 0 ? curve->length() : static_cast<double>(curve->pointCount);
    const double interval = node["path_interval"].number(1);
    const int steps = static_cast<int>(std::min(interval > 0 ? std::ceil(extent / interval) : 1, mostSteps));
    const double step = curve->length() / std::max(steps, 1);
    const bool isRing = node["path_joined"].flag(false);
    const std::int64_t rotation = node["path_rotation"].integer(WithPathAndTilt);
    const glm::dmat4 base = node["path_local"].flag(false) ? glm::dmat4(1) : level.objectOf(*path).world;
    std::vector<glm::dmat4> frames;
    for (int index = 0; index <= steps; ++index) {
        const glm::dvec4 point = curve->sample(index * step);
        const double before = isRing && index == 0 ? curve->length() - step : (index - 1) * step;
        const glm::dvec3 way =
            rotation == Fixed ? glm::dvec4(0, 0, -1, 0) : curve->sample((index + 1) * step) - curve->sample(before);
        const glm::dvec3 up = std::hypot(way.x, way.z) > 1e-9 ? worldUp : glm::dvec3(0, 0, 1);
        const glm::dmat4 facing = Pose{point, glm::quatLookAt(glm::normalize(way), up)}.matrix();
        frames.push_back(glm::rotate(base * facing, rotation == WithPathAndTilt ? -point.w : 0, {0, 0, 1}));
    }
    return loft(outline, frames, isRing);
}

Brush polygonBrush(Level& level, NodeId id)
{
    enum Mode { Depth, Spin, Path };
    const Node& node = level.tree[id];
    Outline outline{{0, 0}, {0, 1}, {1, 1}, {1, 0}};
    if (!node["polygon"].isNull())
        outline.clear();
    for (const auto pair : node["polygon"].numbers() | std::views::chunk(2))
        outline.emplace_back(pair.front(), pair.back());
    switch (node["mode"].integer(Depth)) {
    case Spin: return spun(outline, sidesOf(node["spin_sides"], 8, 256), node["spin_degrees"].number(360));
    case Path: return alongPath(level, id, outline);
    default: return extruded(outline, -node["depth"].number(1), 0);
    }
}

Brush ownBrush(Level& level, NodeId id)
{
    const Node& node = level.tree[id];
    const double unit = node.type.ends_with("3D") ? 1 : 2;
    const double radius = node["radius"].number(unit / 2);
    if (node.type.starts_with("CSGBox"))
        return boxBrush(
            node["size"].vector({node["width"].number(unit), node["height"].number(unit), node["depth"].number(unit)}));
    if (node.type.starts_with("CSGSphere"))
        return roundBrush({radius, radius}, 0, sidesOf(node["radial_segments"], 12), sidesOf(node["rings"], 6));
    if (node.type.starts_with("CSGCylinder"))
        return cylinderBrush(radius, node["cone"].flag(false) ? 0 : radius, node["height"].number(2 / unit),
                             sidesOf(node["sides"], 8, 256));
    if (node.type.starts_with("CSGTorus"))
        return torusBrush(node["inner_radius"].number(unit == 1 ? 0.5 : 2),
                          node["outer_radius"].number(unit == 1 ? 1 : 3), sidesOf(node["sides"], 8),
                          sidesOf(node["ring_sides"], 6));
    return node.type.starts_with("CSGPolygon") ? polygonBrush(level, id) : brushOf(level.looks.meshOf(node["mesh"]));
}

Operand operandOf(Level& level, NodeId id, const Node& root, const glm::dmat4& toRoot)
{
    const Node& node = level.tree[id];
    Operand operand{transformed(ownBrush(level, id), toRoot),
                    static_cast<Operation>(std::clamp<std::int64_t>(node["operation"].integer(0), 0, 2))};
    operand.hasSolid = !node.type.starts_with("CSGCombiner");
    std::erase_if(operand.brush, [](const Face& face) { return !isFinite(glm::normalize(face.areaVector())); });
    const Value& material = root["material_override"].isNull() ? node["material"] : root["material_override"];
    if (!material.isNull() || !node.type.starts_with("CSGMesh"))
        std::ranges::fill(operand.brush | std::views::transform(&Face::material), level.looks.materialOf(material));
    return operand;
}

} // namespace

void addCsg(Level& level, NodeId id)
{
    const Node& root = level.tree[id];
    const bool collides = root["use_collision"].flag(false);
    std::vector<Operand> operands;
    std::vector<std::tuple<NodeId, std::size_t, glm::dmat4>> pending{{id, 0, glm::dmat4(1)}};
    while (!pending.empty()) {
        const auto [node, parent, toRoot] = pending.back();
        pending.pop_back();
        operands.emplace_back(operandOf(level, node, root, toRoot)).parent = parent;
        for (const NodeId child : level.tree[node].children | std::views::reverse) {
            const Node& below = level.tree[child];
            if (below.nature() == Nature::Csg && below["visible"].flag(true))
                pending.emplace_back(child, operands.size() - 1, toRoot * below.transform());
            else if (below.nature() == Nature::Csg && collides && below["operation"].integer(0) == 0)
                level.report(rules::csgHidden, child, "It is hidden, so it is no part of the collision either.",
                             "For an invisible wall, use a StaticBody3D, or a CSG root of its own. Else remove it.");
        }
    }
    Brush surface = combine(operands);
    if (root["flip_faces"].flag(root["invert_faces"].flag(false)))
        for (Face& face : surface)
            std::ranges::reverse(face.corners);
    const Drawn drawn = drawnOf(surface, false);
    Object& object = level.objectOf(id);
    object.mesh = drawn.mesh;
    object.materials = drawn.materials;
    if (collides && drawn.mesh)
        level.addShape({.object = *level.objects[id],
                        .body = level.prefab.bodyFor({.object = *level.objects[id], .friction = 1}),
                        .layer = level.layers.layerOf(root)},
                       {TriangleMesh{.mesh = drawn.mesh, .isOneSided = !root.isFromGodot3}}, object.world);
}

} // namespace pfb::godot
