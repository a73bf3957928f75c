#pragma once

#include "core/collision/CollisionScene.h"
#include "core/config/Player.h"
#include "core/walk/Piece.h"

namespace pfb::walk {

/// What a player runs into. Safe across threads; the scene must outlive it.
class Level {
public:
    /// `layers` are those that block, if any are given. The `avoided` objects, with all beneath them, must not be
    /// touched.
    explicit Level(const CollisionScene& scene, const std::vector<std::string>& layers = {},
                   const std::vector<ObjectId>& avoided = {});

    const CollisionScene& scene() const { return m_scene; }
    const Prefab& prefab() const { return m_scene.prefab(); }

    /// Where there may be floor. An endless plane counts only round the rest.
    const std::vector<Bounds>& extents() const { return m_extents; }
    /// Nothing lies lower.
    double bottom() const { return m_bottom; }

    /// Replaces `pieces` with those near a region.
    void gather(const Bounds& region, std::vector<Piece>& pieces) const;

    /// The solids near a region of which only the surface is gathered.
    std::vector<const Obstacle*> hollowSolidsNear(const Bounds& region) const;

    /// Whether nothing blocks between two points.
    bool isClearBetween(const glm::dvec3& from, const glm::dvec3& to) const;

private:
    struct Part {
        Obstacle obstacle;
        ObjectId object; ///< That of its body.
        bool isAvoided = false;
        std::optional<Piece> whole;
        std::unique_ptr<Obstacle> surface; ///< Of a box or cylinder that does not stand upright.
    };

    void add(ShapeId id, bool isAvoided);

    const CollisionScene& m_scene;
    Bounds m_content;
    std::vector<Part> m_parts;
    std::vector<Bounds> m_extents;
    BoundsTree m_tree;
    double m_bottom = 0;
};

} // namespace pfb::walk
