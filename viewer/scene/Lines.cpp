#include "viewer/scene/Lines.h"

#include "core/model/Prefab.h"
#include "core/model/Topology.h"

#include <algorithm>

namespace pfb {
namespace {

const glm::dmat3 axes(1);

/// The travel, with a cross at each stop.
void addTravel(MeshPart& lines, int axis, const Range& range, double size)
{
    const auto at = [&](double end) { return axes[axis] * (std::isinf(end) ? std::copysign(3 * size, end) : end); };
    addLine(lines, at(range.low), at(range.high));
    for (const double end : {range.low, range.high})
        for (int across = 1; across < 3 && !std::isinf(end); ++across)
            addLine(lines, at(end) - axes[(axis + across) % 3] * size, at(end) + axes[(axis + across) % 3] * size);
}

/// The axis and an arc about it, with a spoke at each stop.
void addSwing(MeshPart& lines, int axis, const Range& range, double size)
{
    constexpr int segments = 36;
    const auto pi = glm::pi<double>();
    const double low = std::clamp(range.low, -pi, pi);
    const double high = std::clamp(range.high, -pi, pi);
    const auto at = [&](double angle) { return glm::angleAxis(angle, axes[axis]) * axes[(axis + 1) % 3] * size; };
    addLine(lines, axes[axis] * -size, axes[axis] * size);
    for (int i = 0; i < segments; ++i)
        addLine(lines, at(glm::mix(low, high, 1.0 * i / segments)), at(glm::mix(low, high, (i + 1.0) / segments)));
    for (const double end : {range.low, range.high})
        if (!std::isinf(end))
            addLine(lines, glm::dvec3(0), at(end) * 1.2);
}

} // namespace

void addLine(MeshPart& lines, const glm::dvec3& from, const glm::dvec3& to)
{
    lines.indices.insert(lines.indices.end(), {nextId(lines.vertices), nextId(lines.vertices) + 1});
    lines.vertices.insert(lines.vertices.end(), {{from}, {to}});
}

MeshPart wireLines(const Mesh& mesh)
{
    MeshPart lines;
    for (const MeshPart& part : mesh.parts) {
        const std::uint32_t first = nextId(lines.vertices);
        lines.vertices.append_range(part.vertices);
        forEachEdge(part.indices, [&](std::span<const HalfEdge> sides) {
            lines.indices.insert(lines.indices.end(), {first + sides[0].from, first + sides[0].to});
        });
    }
    return lines;
}

const MeshPart& arrowLines()
{
    static const MeshPart arrow = [] {
        MeshPart lines;
        addLine(lines, glm::dvec3(0), axes[0]);
        for (const glm::dvec3& side : {axes[1], -axes[1], axes[2], -axes[2]})
            addLine(lines, axes[0], axes[0] * 0.82 + side * 0.06);
        return lines;
    }();
    return arrow;
}

MeshPart jointLines(const Joint& joint, double size)
{
    MeshPart lines;
    if (joint.articulated == Articulated::Free)
        return lines;
    addLine(lines, glm::dvec3(0), (joint.parentFrame.inverse() * joint.childFrame).position);
    // What is free along all three axes needs no drawing: the anchor says it all.
    const bool slidesFreely = std::ranges::all_of(joint.slide, &Range::isFree);
    const bool turnsFreely = std::ranges::all_of(joint.turn, &Range::isFree);
    for (int axis = 0; axis < 3; ++axis) {
        if (!slidesFreely && !joint.slide.at(axis).isLocked())
            addTravel(lines, axis, joint.slide.at(axis), size);
        if (!turnsFreely && !joint.turn.at(axis).isLocked())
            addSwing(lines, axis, joint.turn.at(axis), size);
    }
    return lines;
}

} // namespace pfb
