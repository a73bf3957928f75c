#pragma once

#include "core/audit/Coverage.h"
#include "core/audit/Fault.h"
#include "core/collision/CollisionScene.h"
#include "core/config/Config.h"

namespace pfb {

/// Which fault, and whether it is on a floor that faces down, so that the engine does not draw it from above.
using PatchKind = std::pair<const Fault*, bool>;
using Patches = std::map<PatchKind, std::vector<Quad>>;

/// Finds the faults of single faces, within a budget of samples.
class FaceAudit {
public:
    FaceAudit(const CollisionScene& scene, const AuditSettings& settings, SampleBudget budget);

    /// How the back of a face that points down is taken.
    enum class Back {
        Inside,  ///< Of a closed mesh.
        Hidden,  ///< A ceiling, unless there is nothing beneath it.
        Visible, ///< A floor.
    };

    void addVisible(const Quad& face, ObjectId object, Back back);
    void addCollision(const Quad& face, ShapeId shape);

    Patches patches;

private:
    struct Split {
        std::vector<Quad> uncovered;
        std::vector<Quad> covered;
    };

    /// What lies around the last face, which mostly serves the next ones too.
    struct Surroundings {
        Bounds region;
        Nearby obstacles;

        void find(const Obstacles& all, const Bounds& reach, Nearby& found);
    };

    enum class Slope { Floor, Wall, Ceiling };

    std::optional<Slope> begin(const Quad& face);
    void end(const Quad& face);
    CoverageQuery queryFor(const Quad& face, Slope slope) const;
    Split split(const std::vector<Quad>& quads, const CoverageQuery& query, const Obstacles& obstacles,
                Obstacles::Filter counts = Obstacles::any);
    std::vector<Quad> withoutCeilings(std::vector<Quad> quads, ObjectId object, Back back);
    std::vector<Quad> withoutOverhang(std::vector<Quad> quads);
    void keep(PatchKind kind, const std::vector<Quad>& quads);

    const CollisionScene& m_scene;
    const AuditSettings& m_settings;
    Surroundings m_blocking;
    Nearby m_nearby; ///< These two are kept for their memory.
    std::vector<Enclosure> m_enclosures;
    SampleBudget m_budget;
    double m_flattest; ///< The least upward share of a floor's normal.
};

} // namespace pfb
