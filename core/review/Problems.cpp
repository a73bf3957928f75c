#include "core/audit/Audit.h"
#include "core/model/Text.h"
#include "core/physics/Drop.h"
#include "core/review/Review.h"

#include <algorithm>

namespace pfb {
namespace {

Recording dropOf(const Prefab& prefab)
{
    return simulate(stageDrop(prefab, {.keepTracks = false}));
}

void addDropProblems(const Diff& diff, std::vector<Problem>& problems)
{
    const Recording now = dropOf(*diff.after);
    if (now.passed())
        return;
    std::set<ObjectId> failedBefore;
    for (const BodyResult& body : dropOf(*diff.before).bodies)
        if (body.fails())
            failedBefore.insert(body.object);
    for (const BodyResult& body : now.bodies) {
        const auto old = body.fails() && !body.isProbe ? diff.matching.oldOfNew[body.object] : std::nullopt;
        if (body.fails() && !(old && failedBefore.contains(*old)))
            problems.push_back({Severity::Error, "drop", now.stage.scene->objects[body.object].path,
                                formatted("It {}: it {}.", body.left && !body.beganInside ? "falls out" : "is ejected",
                                          verdictDetail(*now.stage.scene, body))});
    }
}

struct Extent {
    double area = 0;
    Severity severity = Severity::Note;
    glm::dvec3 position{0}; ///< Of the worst region.
};

std::map<std::pair<ObjectId, Fault>, Extent> extentsOf(const Prefab& prefab)
{
    std::map<std::pair<ObjectId, Fault>, Extent> extents;
    for (const Region& region : audit(prefab, auditSettingsOf(prefab)).regions)
        extents.try_emplace({region.object, region.fault}, Extent{0, region.severity, region.position})
            .first->second.area += region.area;
    return extents;
}

void addAuditProblems(const Diff& diff, std::vector<Problem>& problems)
{
    // A model that never had collision is not full of holes.
    if (diff.before->shapes.empty() && diff.after->shapes.empty())
        return;
    constexpr double samplingError = 1.1;
    const auto before = extentsOf(*diff.before);
    for (const auto& [key, now] : extentsOf(*diff.after)) {
        const auto old = diff.matching.oldOfNew[key.first];
        const auto found = old ? before.find({*old, key.second}) : before.end();
        const Extent was = found == before.end() ? Extent{} : found->second;
        const bool hasGrown =
            now.area > was.area * samplingError + (was.area > 0 ? auditSettingsOf(*diff.after).leastArea : 0);
        if (hasGrown || now.severity > was.severity)
            problems.push_back({now.severity, "audit", diff.after->objects[key.first].path,
                                formatted("{} at {}: {} m², was {} m².", faultText(key.second, now.severity),
                                          pointText(now.position), numberText(now.area), numberText(was.area))});
    }
}

} // namespace

std::vector<Problem> problemsOf(const Diff& diff)
{
    std::vector<Problem> problems;
    problems.reserve(diff.newFindings.size());
    for (const Finding& finding : diff.newFindings)
        problems.push_back({finding.severity, finding.rule,
                            finding.object ? diff.after->objects[*finding.object].path : "", finding.message,
                            finding.fix});
    if (!diff.changes.empty() && !diff.after->objects.empty()) {
        addDropProblems(diff, problems);
        addAuditProblems(diff, problems);
    }
    std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
    return problems;
}

} // namespace pfb
