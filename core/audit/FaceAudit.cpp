#include "core/audit/FaceAudit.h"

namespace pfb {
namespace {

/// Metres off a face at which it is tested for being buried in another shape.
constexpr double standOff = 0.005;
/// Each face adds this to the budget.
constexpr SampleBudget samplesPerFace = 2000;
constexpr double surroundingsWidth = 0.5; // m
constexpr double anyDistance = 1e6;       // m
/// Metres. Nobody fits beneath collision that is lower over a floor than the last of these. The first is tried by
/// itself, so that a ramp under a low ceiling counts.
constexpr std::array overhangHeights{0.4, 1.5};

} // namespace

FaceAudit::FaceAudit(const CollisionScene& scene, const AuditSettings& settings, SampleBudget budget)
    : m_scene(scene), m_settings(settings), m_budget(budget), m_flattest(std::cos(glm::radians(settings.slope)))
{
}

void FaceAudit::Surroundings::find(const Obstacles& all, const Bounds& reach, Nearby& found)
{
    if (glm::min(region.min, reach.min) != region.min || glm::max(region.max, reach.max) != region.max) {
        region = reach.grown(surroundingsWidth);
        obstacles = all.near(region);
    }
    found.clear();
    std::ranges::copy_if(obstacles, std::back_inserter(found),
                         [&](const Obstacle* obstacle) { return obstacle->bounds().touches(reach); });
}

std::optional<FaceAudit::Slope> FaceAudit::begin(const Quad& face)
{
    const glm::dvec3 normal = glm::normalize(face.areaVector());
    if (!isFinite(normal))
        return std::nullopt;
    m_budget = std::max<SampleBudget>(m_budget, 0) + samplesPerFace;
    if (normal.y >= m_flattest)
        return Slope::Floor;
    return normal.y > -m_flattest ? Slope::Wall : Slope::Ceiling;
}

void FaceAudit::end(const Quad& face)
{
    if (m_budget < 0)
        keep({&faults::unmeasured, false}, {face});
}

void FaceAudit::keep(PatchKind kind, const std::vector<Quad>& quads)
{
    if (!quads.empty())
        patches[kind].append_range(quads);
}

CoverageQuery FaceAudit::queryFor(const Quad& face, Slope slope) const
{
    const bool isWall = slope == Slope::Wall;
    return {isWall ? glm::normalize(face.areaVector() * glm::dvec3(1, 0, 1)) : worldUp, m_settings.tolerance,
            m_settings.tolerance, m_settings.cell, !isWall};
}

FaceAudit::Split FaceAudit::split(const std::vector<Quad>& quads, const CoverageQuery& query,
                                  const Obstacles& obstacles, Obstacles::Filter counts)
{
    Split parts;
    for (const Quad& quad : quads) {
        Nearby nearby = obstacles.near(reachOf(quad, query));
        std::erase_if(nearby, [&](const Obstacle* obstacle) { return !counts(*obstacle); });
        if (nearby.empty())
            parts.uncovered.push_back(quad);
        else
            splitByCoverage(quad, query, nearby, {}, m_budget, parts.uncovered, &parts.covered);
    }
    return parts;
}

/// What points down is an underside if more of its object lies above, or another floor lies on it.
std::vector<Quad> FaceAudit::withoutCeilings(std::vector<Quad> quads, ObjectId object, Back back)
{
    const Obstacles& scenery = m_scene.scenery();
    const double cell = m_settings.cell;
    if (back == Back::Hidden)
        quads = split(quads, {worldUp, anyDistance, -standOff, cell}, scenery).uncovered;
    quads = split(quads, {worldUp, standOff, anyDistance, cell, true, true}, scenery, [&](const Obstacle& other) {
                return other.object() == object;
            }).uncovered;
    return split(quads, {worldUp, standOff, overhangHeights.front(), cell, true, true}, scenery).uncovered;
}

/// Collision a little over a floor holds whoever walks there, as a ramp over stairs does. If something is seen there
/// too, such as a table, the collision is that thing's.
std::vector<Quad> FaceAudit::withoutOverhang(std::vector<Quad> quads)
{
    const Prefab& prefab = m_scene.prefab();
    const auto isFloor = [&](const Obstacle& obstacle) {
        return prefab.bodies[*prefab.shapes[*obstacle.shape()].body].role != Role::Barrier;
    };
    const double tolerance = m_settings.tolerance;
    for (const double height : overhangHeights) {
        Split byCollision = split(quads, {worldUp, 0, height, m_settings.cell}, m_scene.blocking(), isFloor);
        const CoverageQuery seen{worldUp, -tolerance, height + overhangHeights.front(), m_settings.cell};
        quads = std::move(byCollision.uncovered);
        quads.append_range(split(byCollision.covered, seen, m_scene.scenery()).covered);
    }
    return quads;
}

void FaceAudit::addVisible(const Quad& face, ObjectId object, Back back)
{
    const auto slope = begin(face);
    if (!slope || (slope == Slope::Ceiling && back == Back::Inside))
        return;
    const CoverageQuery query = queryFor(face, *slope);
    m_blocking.find(m_scene.blocking(), reachOf(face, query), m_nearby);
    m_enclosures.clear();
    // A floor is tested just above itself, so that what stands on it covers it.
    for (const Obstacle* obstacle : m_nearby)
        m_enclosures.push_back({obstacle, -worldUp, slope == Slope::Wall ? 0 : -standOff, true});
    std::vector<Quad> bare;
    splitByCoverage(face, query, m_nearby, m_enclosures, m_budget, bare);
    if (slope == Slope::Wall) {
        keep({&faults::wallWithoutCollision, false}, bare);
    } else if (!bare.empty()) {
        if (slope == Slope::Ceiling)
            bare = withoutCeilings(std::move(bare), object, back);
        const Split byCatch =
            split(withoutOverhang(std::move(bare)), {worldUp, anyDistance, 0, m_settings.cell}, m_scene.blocking());
        const bool facesDown = slope == Slope::Ceiling && back == Back::Hidden;
        keep({&faults::holeOverNothing, facesDown}, byCatch.uncovered);
        keep({&faults::hole, facesDown}, byCatch.covered);
    }
    end(face);
}

/// Collision that is buried in other collision, or hidden inside a mesh, cannot be run into unseen.
void FaceAudit::addCollision(const Quad& face, ShapeId shape)
{
    const auto slope = begin(face);
    if (!slope || slope == Slope::Ceiling)
        return;
    const CoverageQuery query = queryFor(face, *slope);
    const glm::dvec3 normal = glm::normalize(face.areaVector());
    const Nearby meshes = m_scene.scenery().near(reachOf(face, query));
    std::vector<Enclosure> enclosures;
    for (const Obstacle* other : m_scene.blocking().near(face.bounds().grown(standOff)))
        if (other->shape() != shape)
            enclosures.push_back({other, normal, standOff});
    for (const Obstacle* mesh : meshes)
        enclosures.push_back({mesh, normal});

    std::vector<Quad> unseen;
    splitByCoverage(face, query, meshes, enclosures, m_budget, unseen);
    keep({slope == Slope::Floor ? &faults::invisibleFloor : &faults::invisibleWall, false}, unseen);
    end(face);
}

} // namespace pfb
