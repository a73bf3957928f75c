#pragma once

#include "core/collision/Obstacles.h"

#include <mutex>

namespace pfb {

/// Whether a shape is active, and no trigger.
inline bool isSolid(const Shape& shape)
{
    return shape.body && !shape.isTrigger;
}

/// Whether two active shapes meet, by their layers and bodies. One of them must be able to move.
bool canCollide(const Prefab& prefab, ShapeId first, ShapeId second);

/// For each layer, whether it stops what moves through the level: anything on the default layer, or a dynamic body.
std::vector<bool> blockingLayers(const Prefab& prefab);

/// What blocks in a prefab, and what is seen. The rules, the drop and the audit all ask here, so they cannot disagree.
/// Safe across threads; the prefab must outlive it.
class CollisionScene {
public:
    explicit CollisionScene(const Prefab& prefab);

    const Prefab& prefab() const { return m_prefab; }
    /// Whether a dynamic body carries an object.
    bool moves(ObjectId object) const { return m_moves[object]; }
    /// Whether a shape is solid, and on a body and a layer that others run into.
    bool isObstacle(ShapeId shape) const;
    /// Whether it is also a fixed part of the level.
    bool blocks(ShapeId shape) const;
    /// Whether an object is a fixed part of the level that is drawn.
    bool isScenery(ObjectId object) const;

    // Each is built when it is first asked for.
    const Obstacles& solids() const;   ///< All solid shapes, whatever their layer, and where they start if they move.
    const Obstacles& blocking() const; ///< The shapes that block.
    const Obstacles& triggers() const; ///< The active shapes that only report what enters.
    const Obstacles& scenery() const;

private:
    struct Lazy {
        std::once_flag built;
        Obstacles obstacles;
    };

    const Obstacles& shapesWhere(Lazy& lazy, std::function_ref<bool(ShapeId)> counts) const;

    const Prefab& m_prefab;
    std::vector<bool> m_moves;
    std::vector<bool> m_blockingLayers;
    mutable Lazy m_solids;
    mutable Lazy m_blocking;
    mutable Lazy m_triggers;
    mutable Lazy m_scenery;
};

} // namespace pfb
