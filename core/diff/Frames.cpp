#include "core/diff/Frames.h"

#include "core/diff/Differences.h"

#include <algorithm>
#include <ranges>

namespace pfb {
namespace {

bool haveSameAxes(const glm::dmat3& a, const glm::dmat3& b)
{
    return std::ranges::all_of(std::array{0, 1, 2}, [&](int axis) {
        return isFinite(a[axis]) == isFinite(b[axis]) &&
               !(glm::distance(a[axis], b[axis]) > 0.0005 * glm::length(b[axis]) + 1e-9);
    });
}

/// A change of unit, or from Z up to Y up, or both.
bool isExportTurn(const glm::dmat4& was, const glm::dmat4& is)
{
    const glm::dmat3 quarterTurn(1, 0, 0, 0, 0, 1, 0, -1, 0);
    for (const double unit : {1.0, 100.0, 0.01})
        for (const glm::dmat3& turn : {glm::dmat3(1), quarterTurn, glm::transpose(quarterTurn)})
            if (haveSameAxes(glm::dmat3(was) * turn * unit, is))
                return true;
    return false;
}

} // namespace

bool fillSameSpace(const Shape& a, const Shape& b)
{
    if (a.solid.index() != b.solid.index() || !isSamePlace(a.pose.position, b.pose.position))
        return false;
    if (std::holds_alternative<Plane>(a.solid))
        return glm::distance(a.pose.rotation * worldUp, b.pose.rotation * worldUp) < 0.001;
    if (meshOf(a.solid))
        return haveSameSurface(meshOf(a.solid)->transformed(glm::dmat3(a.matrix())),
                               meshOf(b.solid)->transformed(glm::dmat3(b.matrix())));
    // As seen straight on, and askew.
    return std::ranges::none_of(std::array{Pose().rotation, glm::dquat(glm::dvec3(0.3, 0.7, 1.1))},
                                [&](const glm::dquat& view) {
                                    return differ(solidBounds(a.solid, {glm::dvec3(0), view * a.pose.rotation}).size(),
                                                  solidBounds(b.solid, {glm::dvec3(0), view * b.pose.rotation}).size());
                                });
}

FrameComparison::FrameComparison(const Prefab& before, const Prefab& after, const Matching& matching)
    : m_before(before), m_after(after), m_hasSameFrame(after.objects.size()), m_carriesChange(after.objects.size())
{
    std::vector<bool> hasChildren(after.objects.size());
    for (ObjectId id = nextId(after.objects); id-- > 0;) {
        const Object& is = after.objects[id];
        const auto parent = is.parentInFile();
        if (parent)
            hasChildren[*parent] = true;
        if (!matching.oldOfNew[id])
            continue;
        const Object& was = before.objects[*matching.oldOfNew[id]];
        const bool isInPlace = isSamePlace(was.position(), is.position());
        m_hasSameFrame[id] = isInPlace && haveSameAxes(was.world, is.world);
        if (m_hasSameFrame[id])
            continue;
        if (auto meshes = isInPlace && !m_carriesChange[id] ? reframing(was, is, hasChildren[id]) : std::nullopt)
            m_reframed[id] = std::move(*meshes);
        else if (parent && (is.kind != Kind::Ignored || m_carriesChange[id]))
            m_carriesChange[*parent] = true;
    }
}

std::optional<MeshComparison> FrameComparison::reframing(const Object& was, const Object& is, bool hasChildren) const
{
    const auto isSameShape = [&](ShapeId old, ShapeId now) {
        return fillSameSpace(m_before.shapes[old], m_after.shapes[now]);
    };
    if (!std::ranges::equal(was.shapes, is.shapes, isSameShape) || !was.mesh != !is.mesh)
        return std::nullopt;
    if (is.mesh) {
        MeshComparison inWorld =
            compareMeshes(was.mesh->transformed(glm::dmat3(was.world)), is.mesh->transformed(glm::dmat3(is.world)));
        // A symmetric mesh that has been turned looks the same, but its vertices are as they were.
        const bool isBaked =
            inWorld.hasSameSurface() && (!haveSameSurface(*was.mesh, *is.mesh) || isExportTurn(was.world, is.world));
        return isBaked ? std::optional(std::move(inWorld)) : std::nullopt;
    }
    const bool onlyCarries = hasChildren && (is.kind == Kind::Group || is.kind == Kind::Ignored);
    // Which way a marker faces matters, and a light or camera is compared by its direction.
    const bool isExported =
        isExportTurn(was.world, is.world) &&
        (is.kind != Kind::Marker || glm::dot(glm::normalize(was.world[1]), glm::normalize(is.world[1])) > 0.5) &&
        !(glm::distance(was.direction().value_or(worldUp), is.direction().value_or(worldUp)) > 0.001);
    return is.hasShapes() || onlyCarries || isExported ? std::optional(MeshComparison()) : std::nullopt;
}

} // namespace pfb
