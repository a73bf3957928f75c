#include "core/formats/rayve/checks/Checks.h"
#include "core/model/Measure.h"
#include "core/model/Text.h"
#include "core/rules/Catalogue.h"

#include <algorithm>

namespace pfb::rayve {
namespace {

constexpr Advice exportInMetres{
    "In File > Export > FBX, set Scale to 0.01, Forward to Y and Up to Z, and leave Apply Transform off.",
    "In the FBX export options, under Advanced Options > Units, turn Automatic off and convert to Meters.",
    "In the FBX export options, under Advanced Options > Units, turn Automatic off and convert to Meters.",
    "Export so that one file unit is one metre.",
};

/// The one scale other than 1 that all roots have. It takes several to tell a setting from an artist's slip.
std::optional<double> scaleOfAllRoots(const Inspection& in)
{
    constexpr std::size_t leastRoots = 3;
    std::vector<glm::dvec3> scales;
    for (ObjectId id = 0; id < in.nodes.size(); ++id)
        if (!in.scene.nodes[id].parent && !in.nodes[id].is(isShape))
            scales.push_back(glm::abs(decompose(in.worldAxes(id)).scale));
    if (scales.size() < leastRoots)
        return std::nullopt;
    const double first = scales.front().x;
    const auto isSame = [&](const glm::dvec3& scale) { return largest(glm::abs(scale - first)) < first * 1e-3; };
    return std::abs(first - 1) > 1e-3 && std::ranges::all_of(scales, isSame) ? std::optional(first) : std::nullopt;
}

/// The size of a typical mesh, if no game object is that large. Terrain is wide but thin, and a level has small
/// things too, so both the middle of the range and every side count.
std::optional<glm::dvec3> implausibleSize(const Prefab& prefab)
{
    constexpr double thickest = 15; // m
    constexpr double longest = 150; // m
    std::vector<glm::dvec3> sizes;
    for (const Object& object : prefab.objects)
        if (object.mesh)
            sizes.push_back(roughBounds(prefab, object).size());
    if (sizes.empty())
        return std::nullopt;
    const auto middle = sizes.begin() + static_cast<std::ptrdiff_t>((sizes.size() - 1) / 2);
    std::ranges::nth_element(sizes, middle, {}, largest);
    const bool isTall = middle->y >= longest / 2;
    const bool areMany = sizes.size() >= 3 && largest(*middle) >= longest;
    return smallest(*middle) >= thickest || isTall || areMany ? std::optional(*middle) : std::nullopt;
}

} // namespace

void checkExportScale(Inspection& in)
{
    const std::string fix = in.advise(exportInMetres);
    if (in.units.exportScale != 1) {
        report(in.findings, pfb::rules::exportScale, std::nullopt,
               "Blender's default export has put a scale of 100 on every root. It is divided out here, but the engine "
               "expects a file in metres.",
               fix);
    } else if (const auto scale = scaleOfAllRoots(in)) {
        in.commonScale = *scale;
        report(in.findings, pfb::rules::exportScale, std::nullopt,
               formatted("Every root has a scale of {}, which points to an export setting.", numberText(*scale)), fix);
    } else if (const auto size = implausibleSize(in.prefab);
               size && !in.options.metresPerUnit && in.scene.header.metresPerUnit < 0.5) {
        in.looksLikeCentimetres = true;
        report(in.findings, pfb::rules::exportScale, std::nullopt,
               formatted("A typical mesh measures {} m: the file seems to hold centimetres, and the engine reads each "
                         "as a metre.",
                         sizeText(*size)),
               fix + " If the project's engine converts units, set units under [import] in prefab.toml.");
    }
}

} // namespace pfb::rayve
