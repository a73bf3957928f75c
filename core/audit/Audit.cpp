#include "core/audit/Audit.h"

#include "core/audit/Faces.h"
#include "core/audit/Fit.h"
#include "core/audit/Regions.h"
#include "core/audit/Sampler.h"
#include "core/config/Exceptions.h"
#include "core/model/Parallel.h"
#include "core/rules/Catalogue.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace pfb {
namespace {

constexpr glm::dvec3 up{0, 1, 0};
/// Metres off a face at which it is tested for being buried in another shape.
constexpr double standOff = 0.005;

using Nearby = std::vector<const Obstacle*>;

/// The samples that one object may take, and how many more for each of its faces.
constexpr Allowance samplesPerObject = 50'000'000;
constexpr Allowance samplesPerFace = 1000;

/// What has been found on one object so far.
struct Patches {
    std::array<std::vector<Quad>, allFaults.size()> byFault;
    Allowance allowance = samplesPerObject;

    std::vector<Quad>& of(Fault fault) { return byFault.at(std::to_underlying(fault)); }
};

std::string_view ruleOf(Fault fault)
{
    constexpr std::array all{rules::hole, rules::invisible, rules::wall, rules::wall, rules::unmeasured};
    return all.at(std::to_underlying(fault)).id;
}

/// For each object, whether a dynamic body carries it.
std::vector<bool> movingObjects(const Prefab& prefab)
{
    std::vector<bool> moves(prefab.objects.size());
    for (ObjectId id = 0; id < moves.size(); ++id) {
        const Object& object = prefab.objects[id];
        moves[id] = (object.body && prefab.bodies[*object.body].role == Role::Dynamic) ||
                    (object.parent && moves[*object.parent]);
    }
    return moves;
}

class Auditor {
public:
    Auditor(const Prefab& prefab, const AuditSettings& settings)
        : m_prefab(prefab), m_settings(settings), m_moves(movingObjects(prefab))
    {
        std::vector<Obstacle> blocking;
        for (const Body& body : prefab.bodies) {
            if (body.role == Role::Sensor || m_moves[body.object] || !body.isFelt)
                continue;
            for (const ShapeId shape : body.shapes) {
                m_obstacleOfShape[shape] = blocking.size();
                blocking.emplace_back(prefab.shapes[shape], trees);
            }
        }
        std::vector<Obstacle> meshes;
        for (ObjectId id = 0; id < prefab.objects.size(); ++id)
            if (isStaticMesh(id))
                meshes.emplace_back(prefab.objects[id], trees);
        m_blocking = Obstacles(std::move(blocking));
        visible = Obstacles(std::move(meshes));
    }

    std::vector<Region> regionsOf(ObjectId id) const
    {
        const Object& object = m_prefab.objects[id];
        Patches patches;
        if (isStaticMesh(id))
            searchMesh(object, patches);
        if (object.body && m_prefab.bodies[*object.body].role == Role::Static)
            for (const ShapeId shape : m_prefab.bodies[*object.body].shapes)
                if (m_obstacleOfShape.contains(shape))
                    searchShape(shape, patches);

        if (const std::vector<Quad>& last = patches.of(Fault::Unmeasured); !last.empty())
            return {{Fault::Unmeasured, Severity::Error, id, glm::length(last[0].areaVector()), last[0].at(0.5, 0.5),
                     last}};

        std::vector<Region> regions;
        for (const Fault fault : allFaults) {
            for (Region& region : mergePatches(patches.of(fault), m_settings.cell / 2)) {
                if (region.area < m_settings.leastArea || region.area == 0)
                    continue;
                region.fault = fault;
                region.object = id;
                locate(region);
                regions.push_back(std::move(region));
            }
        }
        return regions;
    }

    TriangleTrees trees;
    Obstacles visible;

private:
    bool isStaticMesh(ObjectId id) const
    {
        const Object& object = m_prefab.objects[id];
        return object.mesh && !m_moves[id] && isFinite(object.world) && glm::determinant(object.world) != 0;
    }

    /// Files each face that is a floor or a wall under its fault, if `question` finds parts of it uncovered.
    void search(const Quad& face, Question& question, const Nearby& obstacles, Fault ofFloor, Fault ofWall,
                Patches& patches) const
    {
        const glm::dvec3 normal = glm::normalize(face.areaVector());
        const double flattest = std::cos(glm::radians(m_settings.slope));
        if (!isFinite(normal) || normal.y <= -flattest || patches.allowance < 0)
            return;
        const bool isFloor = normal.y >= flattest;
        question.to = (isFloor ? up : glm::normalize(normal * glm::dvec3(1, 0, 1))) * m_settings.tolerance;
        question.from = -question.to;
        // Collision that floats above a floor does not hold it.
        if (isFloor && question.looksOnlyDown)
            question.to = up * standOff;
        question.refinesEdges = isFloor;
        patches.allowance += samplesPerFace;
        findUncovered(face, question, obstacles, m_settings.cell, patches.allowance,
                      patches.of(isFloor ? ofFloor : ofWall));
        if (patches.allowance < 0)
            patches.of(Fault::Unmeasured).push_back(face);
    }

    void searchMesh(const Object& object, Patches& patches) const
    {
        const Nearby all = m_blocking.near(object.mesh->bounds.transformed(object.world).grown(m_settings.tolerance));
        Nearby nearby = all;
        Question question{.looksOnlyDown = true,
                          .isExcused = [&](const glm::dvec3& point) { return isInAny(nearby, point, -up); },
                          .mayExcuse = [&](const Bounds& region) { return touchesAny(nearby, region); }};
        forEachFace(*object.mesh, object.world, [&](const Quad& face) {
            if (all.size() > fewObstacles)
                nearby = m_blocking.near(face.bounds().grown(m_settings.tolerance));
            search(face, question, nearby, Fault::Hole, Fault::WalkThrough, patches);
        });
    }

    /// Collision that is buried in other collision, or hidden inside a mesh, cannot be run into unseen.
    void searchShape(ShapeId id, Patches& patches) const
    {
        const Obstacle* own = &m_blocking.all()[m_obstacleOfShape.at(id)];
        Nearby meshes;
        Nearby others;
        glm::dvec3 normal;
        Question question{.isExcused =
                              [&](const glm::dvec3& point) {
                                  return isInAny(others, point + normal * standOff, normal) ||
                                         isInAny(meshes, point, normal);
                              },
                          .mayExcuse =
                              [&](const Bounds& region) {
                                  return touchesAny(others, region.grown(standOff)) || touchesAny(meshes, region);
                              }};
        forEachFace(m_prefab.shapes[id], [&](const Quad& face) {
            normal = glm::normalize(face.areaVector());
            meshes = visible.near(face.bounds().grown(m_settings.tolerance));
            others = m_blocking.near(face.bounds().grown(standOff));
            std::erase(others, own);
            search(face, question, meshes, Fault::Invisible, Fault::BlockedAir, patches);
        });
    }

    static bool isInAny(const Nearby& obstacles, const glm::dvec3& point, const glm::dvec3& direction)
    {
        return std::ranges::any_of(obstacles,
                                   [&](const Obstacle* obstacle) { return obstacle->holds(point, direction); });
    }

    static bool touchesAny(const Nearby& obstacles, const Bounds& region)
    {
        return std::ranges::any_of(obstacles,
                                   [&](const Obstacle* obstacle) { return obstacle->bounds().touches(region); });
    }

    bool isCaught(const glm::dvec3& point) const
    {
        const glm::dvec3 below = point - up * 1e6;
        return std::ranges::any_of(m_blocking.near({below, point}), [&](const Obstacle* obstacle) {
            return obstacle->pieceOn(point, below).has_value();
        });
    }

    /// Gives a region its position, and a hole its severity.
    void locate(Region& region) const
    {
        constexpr int mostCells = 64;
        std::vector<glm::dvec3> points;
        for (const Quad& patch : region.patches) {
            const glm::ivec2 counts =
                cellCounts(patch, region.fault == Fault::Hole ? 2 * m_settings.cell : 1, mostCells);
            for (int v = 0; v < counts.y; ++v)
                for (int u = 0; u < counts.x; ++u)
                    points.push_back(patch.at((u + 0.5) / counts.x, (v + 0.5) / counts.y));
        }
        std::vector<glm::dvec3> overVoid;
        if (region.fault == Fault::Hole)
            std::ranges::copy_if(points, std::back_inserter(overVoid),
                                 [&](const glm::dvec3& point) { return !isCaught(point); });
        // A sliver over the void, such as the eaves of a roof, is no way to fall out of the level.
        const bool isFatal = !overVoid.empty() && region.area * static_cast<double>(overVoid.size()) >=
                                                      m_settings.leastArea * static_cast<double>(points.size());
        region.severity = isFatal ? Severity::Error : Severity::Warning;
        region.position = nearestToMiddle(region, isFatal ? overVoid : points);
    }

    static constexpr std::size_t fewObstacles = 8;

    const Prefab& m_prefab;
    const AuditSettings& m_settings;
    std::vector<bool> m_moves;
    Obstacles m_blocking;
    std::unordered_map<ShapeId, std::size_t> m_obstacleOfShape;
};

/// Drops the regions that prefab.toml accepts, and applies its severities to the rest.
void applyPolicy(const Prefab& prefab, std::vector<Region>& regions)
{
    const Config& config = *prefab.config;
    const ExceptionFilter exceptions(config, prefab);
    for (Region& region : regions)
        if (const auto chosen = config.severities.find(ruleOf(region.fault));
            chosen != config.severities.end() && chosen->second)
            region.severity = *chosen->second;
    std::erase_if(regions, [&](const Region& region) {
        const auto chosen = config.severities.find(ruleOf(region.fault));
        return (chosen != config.severities.end() && !chosen->second) ||
               exceptions.find(ruleOf(region.fault), region.object);
    });
}

} // namespace

std::string_view faultName(Fault fault)
{
    constexpr std::array names{"hole", "invisible", "walk-through", "blocked-air", "unmeasured"};
    return names.at(std::to_underlying(fault));
}

std::string_view faultText(Fault fault, Severity severity)
{
    constexpr std::array texts{"Hole", "Invisible floor", "Wall without collision", "Invisible wall",
                               "Too large to sample"};
    return fault == Fault::Hole && severity == Severity::Error ? "Hole over nothing"
                                                               : texts.at(std::to_underlying(fault));
}

AuditSettings auditSettingsOf(const Prefab& prefab)
{
    return prefab.config ? prefab.config->audit : AuditSettings{};
}

Audit audit(const Prefab& prefab, const AuditSettings& settings, const AuditOptions& options)
{
    Auditor auditor(prefab, settings);
    std::vector<std::vector<Region>> byObject(prefab.objects.size());
    parallelFor(byObject.size(), [&](std::size_t id) {
        if (!options.stop.stop_requested())
            byObject[id] = auditor.regionsOf(static_cast<ObjectId>(id));
    });

    Audit result{.fits = measureFits(prefab, auditor.visible, auditor.trees, options)};
    for (std::vector<Region>& regions : byObject)
        result.regions.append_range(regions | std::views::as_rvalue);
    if (prefab.config)
        applyPolicy(prefab, result.regions);
    std::ranges::stable_sort(result.regions, [](const Region& a, const Region& b) {
        return std::tie(b.severity, a.fault, b.area) < std::tie(a.severity, b.fault, a.area);
    });
    return result;
}

} // namespace pfb
