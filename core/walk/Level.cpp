#include "core/walk/Level.h"

#include "core/model/Hierarchy.h"
#include "core/model/Measure.h"
#include "core/model/Primitives.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace pfb::walk {

namespace {

constexpr double planeWidth = 20'000; // m
constexpr double planeDepth = 10;     // m
constexpr double planeMargin = 5;     // m
/// Metres round an avoided object that has no shapes or mesh.
constexpr double avoidedPointRadius = 1;

/// Which of a frame's axes points up or down, if one does.
std::optional<int> uprightAxis(const glm::dmat3& axes)
{
    for (int axis = 0; axis < 3; ++axis)
        if (std::abs(axes[axis].y) > 1 - 1e-10)
            return axis;
    return std::nullopt;
}

std::optional<Piece> wholePieceOf(const Solid& solid, const Pose& pose)
{
    const glm::dmat3 axes = glm::mat3_cast(pose.rotation);
    const glm::dvec3 half = solidSize(solid) / 2.0;
    const std::optional<int> up = uprightAxis(axes);
    if (std::holds_alternative<Sphere>(solid) || std::holds_alternative<Capsule>(solid))
        return Piece::rod(pose.position - axes[1] * (half.y - half.x), pose.position + axes[1] * (half.y - half.x),
                          half.x);
    if (std::holds_alternative<Cylinder>(solid) && up == 1)
        return Piece::prism(pose.position, {0, half.y, 0}, {1, 0}, half.x);
    if (!std::holds_alternative<Box>(solid) || !up)
        return std::nullopt;
    const int across = (*up + 1) % 3;
    return Piece::prism(pose.position, {half[across], half[*up], half[(*up + 2) % 3]},
                        glm::normalize(planOf(axes[across])), 0);
}

} // namespace

Level::Level(const CollisionScene& scene, const std::vector<std::string>& layers, const std::vector<ObjectId>& avoided)
    : m_scene(scene), m_content(contentBounds(scene.prefab()))
{
    const Prefab& prefab = scene.prefab();
    const std::vector<bool> isAvoided = subtreesOf(prefab, avoided);
    for (ShapeId id = 0; id < prefab.shapes.size(); ++id) {
        const Shape& shape = prefab.shapes[id];
        if (!shape.body || !isFinite(shape.matrix()))
            continue;
        const ObjectId owner = prefab.bodies[*shape.body].object;
        const bool blocks = layers.empty() ? scene.blocks(id)
                                           : isSolid(shape) && !scene.moves(owner) &&
                                                 std::ranges::contains(layers, prefab.layers[shape.layer].name);
        if (blocks || isAvoided[shape.object] || isAvoided[owner])
            add(id, isAvoided[shape.object] || isAvoided[owner]);
    }
    for (const ObjectId id : avoided) {
        const Object& object = prefab.objects[id];
        if (object.body || object.hasShapes())
            continue;
        if (object.mesh)
            m_parts.emplace_back(Obstacle(object.mesh, object.world, id), id, true);
        else if (object.kind != Kind::Group || std::ranges::count(prefab.objects, id, &Object::parent) == 0)
            m_parts.emplace_back(Obstacle(sharedMesh(capsulePart(avoidedPointRadius, 2 * avoidedPointRadius)),
                                          Pose{object.position()}.matrix(), id),
                                 id, true);
    }

    std::vector<Bounds> boxes;
    boxes.reserve(m_parts.size());
    for (const Part& part : m_parts)
        boxes.push_back(part.obstacle.bounds());
    m_tree = BoundsTree(boxes);
    m_bottom =
        m_extents.empty() ? 0 : std::ranges::min(m_extents, {}, [](const Bounds& box) { return box.min.y; }).min.y;
}

void Level::add(ShapeId id, bool isAvoided)
{
    const Shape& shape = prefab().shapes[id];
    Part& part = m_parts.emplace_back(Obstacle(prefab(), id), prefab().bodies[*shape.body].object, isAvoided);
    const bool isPlane = std::holds_alternative<Plane>(shape.solid);
    const Solid solid = isPlane ? Box{{planeWidth, planeDepth, planeWidth}} : shape.solid;
    const Pose pose = isPlane ? shape.pose * Pose{{0, -planeDepth / 2, 0}} : shape.pose;
    if (!isAvoided) {
        Bounds around = m_content.grown(planeMargin);
        around.add(pointAt(planOf(around.centre()), pose.position.y));
        m_extents.push_back(isPlane ? around : part.obstacle.bounds());
    }

    part.whole = wholePieceOf(solid, pose);
    if (part.whole || meshOf(solid))
        return;
    static const SharedMesh cube = sharedMesh(unitBox());
    static const SharedMesh drum = sharedMesh(lathe(cylinderProfile()));
    part.surface = std::make_unique<Obstacle>(std::holds_alternative<Box>(solid) ? cube : drum,
                                              glm::scale(pose.matrix(), glm::max(solidSize(solid), 1e-6)));
}

void Level::gather(const Bounds& region, std::vector<Piece>& pieces) const
{
    pieces.clear();
    m_tree.findAny(region, [&](std::uint32_t index) {
        const Part& part = m_parts[index];
        const auto shape = part.obstacle.shape();
        const bool isOneSided = shape && !part.isAvoided && pfb::isOneSided(prefab().shapes[*shape].solid);
        const auto keep = [&](Piece piece) {
            piece.object = part.object;
            piece.isOneSided = isOneSided;
            piece.isAvoided = part.isAvoided;
            if (piece.bounds.touches(region))
                pieces.push_back(piece);
            return false;
        };
        if (part.whole)
            return keep(*part.whole);
        const Obstacle& surface = part.surface ? *part.surface : part.obstacle;
        return surface.findTriangles(
            region, [&](std::uint32_t triangle) { return keep(Piece::triangle(surface.triangle(triangle))); });
    });
}

std::vector<const Obstacle*> Level::hollowSolidsNear(const Bounds& region) const
{
    std::vector<const Obstacle*> solids;
    m_tree.findAny(region, [&](std::uint32_t index) {
        if (const Part& part = m_parts[index]; !part.whole && !part.obstacle.isTriangles())
            solids.push_back(&part.obstacle);
        return false;
    });
    return solids;
}

bool Level::isClearBetween(const glm::dvec3& from, const glm::dvec3& to) const
{
    return !m_tree.findAny({glm::min(from, to), glm::max(from, to)},
                           [&](std::uint32_t index) { return m_parts[index].obstacle.pieceOn(from, to).has_value(); });
}

} // namespace pfb::walk
