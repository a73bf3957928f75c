#include "core/collision/CollisionScene.h"

#include <algorithm>

namespace pfb {

bool canCollide(const Prefab& prefab, ShapeId first, ShapeId second)
{
    const auto runsInto = [&](const Shape& own, const Shape& other) {
        const Body& body = prefab.bodies[*own.body];
        return body.role == Role::Dynamic && body.detectsContacts && prefab.bodies[*other.body].isCollidable &&
               !prefab.contacts.ignoredLayers.contains({own.layer, other.layer}) &&
               !prefab.contacts.ignoredBodies.contains({*own.body, *other.body});
    };
    return runsInto(prefab.shapes[first], prefab.shapes[second]) ||
           runsInto(prefab.shapes[second], prefab.shapes[first]);
}

std::vector<bool> blockingLayers(const Prefab& prefab)
{
    std::set<LayerId> moving{defaultLayer};
    for (const Shape& shape : prefab.shapes)
        if (isSolid(shape) && prefab.bodies[*shape.body].role == Role::Dynamic)
            moving.insert(shape.layer);

    std::vector<bool> blocks(prefab.layers.size());
    for (LayerId layer = 0; layer < blocks.size(); ++layer)
        blocks[layer] = std::ranges::any_of(
            moving, [&](LayerId own) { return !prefab.contacts.ignoredLayers.contains({own, layer}); });
    return blocks;
}

CollisionScene::CollisionScene(const Prefab& prefab)
    : m_prefab(prefab), m_moves(prefab.objects.size()), m_blockingLayers(blockingLayers(prefab))
{
    for (ObjectId id = 0; id < m_moves.size(); ++id) {
        const Object& object = prefab.objects[id];
        m_moves[id] = (object.body && prefab.bodies[*object.body].role == Role::Dynamic) ||
                      (object.parent && m_moves[*object.parent]);
    }
}

bool CollisionScene::isObstacle(ShapeId shape) const
{
    const Shape& own = m_prefab.shapes[shape];
    return isSolid(own) && m_prefab.bodies[*own.body].isCollidable && m_blockingLayers[own.layer];
}

bool CollisionScene::blocks(ShapeId shape) const
{
    return isObstacle(shape) && !moves(m_prefab.bodies[*m_prefab.shapes[shape].body].object);
}

bool CollisionScene::isScenery(ObjectId object) const
{
    const Object& own = m_prefab.objects[object];
    return own.isDrawn() && !moves(object) && isFinite(own.world) && glm::determinant(glm::dmat3(own.world)) != 0;
}

const Obstacles& CollisionScene::shapesWhere(Lazy& lazy, std::function_ref<bool(ShapeId)> counts) const
{
    std::call_once(lazy.built, [&] {
        std::vector<Obstacle> all;
        for (ShapeId id = 0; id < m_prefab.shapes.size(); ++id)
            if (counts(id))
                all.emplace_back(m_prefab, id);
        lazy.obstacles = Obstacles(std::move(all));
    });
    return lazy.obstacles;
}

const Obstacles& CollisionScene::solids() const
{
    return shapesWhere(m_solids, [this](ShapeId id) { return isSolid(m_prefab.shapes[id]); });
}

const Obstacles& CollisionScene::blocking() const
{
    return shapesWhere(m_blocking, [this](ShapeId id) { return blocks(id); });
}

const Obstacles& CollisionScene::triggers() const
{
    return shapesWhere(m_triggers,
                       [this](ShapeId id) { return m_prefab.shapes[id].body && m_prefab.shapes[id].isTrigger; });
}

const Obstacles& CollisionScene::scenery() const
{
    std::call_once(m_scenery.built, [this] {
        std::vector<Obstacle> all;
        for (ObjectId id = 0; id < m_prefab.objects.size(); ++id)
            if (isScenery(id))
                all.emplace_back(m_prefab.objects[id].mesh, m_prefab.objects[id].world, id);
        m_scenery.obstacles = Obstacles(std::move(all));
    });
    return m_scenery.obstacles;
}

} // namespace pfb
