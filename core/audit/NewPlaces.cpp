#include "core/audit/NewPlaces.h"

#include "core/audit/Coverage.h"
#include "core/audit/Regions.h"

namespace pfb {
namespace {

std::vector<Quad> outside(const std::vector<Quad>& patches, const Obstacles& places, const AuditSettings& settings,
                          double margin)
{
    std::vector<Quad> rest;
    for (const Quad& patch : patches) {
        const CoverageQuery query{.direction = glm::normalize(patch.areaVector()),
                                  .behind = settings.tolerance,
                                  .ahead = settings.tolerance,
                                  .cell = settings.cell / 8, // So that even small patches are clipped, with the margin.
                                  .refinesEdges = false,
                                  .margin = margin};
        SampleBudget budget = 10'000'000;
        if (isFinite(query.direction))
            splitByCoverage(patch, query, places.near(reachOf(patch, query)), {}, budget, rest);
        if (budget < 0)
            rest.push_back(patch);
    }
    return rest;
}

} // namespace

void KnownPlaces::add(const Finding& finding, const glm::dmat4& motion)
{
    // About its own position, which single precision can hold.
    const glm::dvec3 origin = finding.position.value_or(glm::dvec3(0));
    const Obstacle place(meshOfPatches(finding.surface, origin), motion * Pose{origin}.matrix());
    m_added[finding.detail].push_back(place);
    if (finding.detail == faults::holeOverNothing.name)
        m_added[std::string(faults::hole.name)].push_back(place);
}

const Obstacles& KnownPlaces::placesOf(const std::string& fault)
{
    if (!m_places.contains(fault))
        m_places[fault] = Obstacles(std::move(m_added[fault]));
    return m_places[fault];
}

Findings KnownPlaces::newPartsOf(const Finding& finding, const AuditSettings& settings)
{
    const Obstacles& places = placesOf(finding.detail);
    if (places.near(finding.bounds().grown(settings.tolerance)).empty())
        return {finding};

    Findings parts;
    for (std::vector<Quad>& region : mergePatches(outside(finding.surface, places, settings, skin), settings)) {
        // A rim of less than a cell is only where the samples fell.
        if (areaOf(region) < settings.leastArea ||
            areaOf(outside(region, places, settings, settings.cell)) < settings.leastArea / 4 + 1e-6)
            continue;
        Finding& part = parts.emplace_back(regionFinding(*faultOf(finding), *finding.object, std::move(region)));
        part.severity = finding.severity;
        part.source = finding.source;
        part.isReached = finding.isReached;
    }
    return parts;
}

bool KnownPlaces::hadHoleAt(const glm::dvec3& point, const AuditSettings& settings)
{
    return !placesOf(std::string(faults::hole.name)).overlapping({point, point, settings.tolerance}).empty();
}

} // namespace pfb
