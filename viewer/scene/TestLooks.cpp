#include "viewer/scene/TestLooks.h"

#include "core/audit/Fault.h"
#include "core/model/Measure.h"
#include "core/model/Primitives.h"
#include "viewer/scene/Lines.h"
#include "viewer/scene/Overlay.h"

#include <QCoreApplication>

#include <map>
#include <utility>

namespace pfb {
namespace {

struct TestWords {
    Q_DECLARE_TR_FUNCTIONS(Looks)
};

/// Shared among all the trails of one picture.
constexpr std::size_t mostTrailPoints = 40'000;

constexpr glm::vec3 snugColour{0.55F, 0.57F, 0.55F};
constexpr glm::vec3 outsideColour{0.95F, 0.08F, 0.03F};
constexpr glm::vec3 insideColour{0.02F, 0.25F, 1};

SharedMesh heated(const Mesh& distances, double range)
{
    MeshPart part = distances.parts.front();
    for (Vertex& vertex : part.vertices) {
        const auto share = static_cast<float>(std::min(1.0, std::abs(vertex.uv.x) / range));
        vertex.colour =
            glm::vec4(glm::mix(snugColour, vertex.uv.x > 0 ? outsideColour : insideColour, share), 1) * 255.0F;
    }
    return sharedMesh(std::move(part));
}

} // namespace

SharedLook figureLook(const glm::dvec3& position)
{
    static const SharedMesh figure = [] {
        struct Limb {
            glm::dvec3 centre;
            double radius;
            double length;
        };
        std::vector<MeshPart> parts;
        for (const Limb& limb : {Limb{{0, 1.68, 0}, 0.12, 0.24}, Limb{{0, 1.19, 0}, 0.18, 0.7},
                                 Limb{{-0.095, 0.49, 0}, 0.085, 0.98}, Limb{{0.095, 0.49, 0}, 0.085, 0.98},
                                 Limb{{-0.24, 1.13, 0}, 0.055, 0.66}, Limb{{0.24, 1.13, 0}, 0.055, 0.66}})
            parts.push_back(
                Mesh({capsulePart(limb.radius, limb.length)}).transformed(Pose{limb.centre}.matrix()).parts.front());
        return std::make_shared<const Mesh>(std::move(parts));
    }();
    return std::make_shared<const Look>(
        Look{.annotations = {{Pass::Meshes, figure, Pose{position}.matrix(), QColor(235, 235, 245)}}});
}

SharedLook traceLook(const Recording& recording, double time, bool withTrails, bool withContacts)
{
    const Bounds content = contentBounds(*recording.setup.scene);
    const glm::dvec3 origin = content.centre();
    std::array<MeshPart, 3> lines; // Trails, trails of failures, and contacts.
    const std::size_t pointsEach = std::clamp<std::size_t>(mostTrailPoints / (recording.bodies.size() + 1), 2, 400);
    for (const BodyResult& body : recording.bodies) {
        const std::vector<glm::dvec3> trail =
            withTrails ? body.track.trailUntil(time, pointsEach) : std::vector<glm::dvec3>();
        for (std::size_t i = 1; i < trail.size(); ++i)
            addLine(lines.at(body.fails ? 1 : 0), trail[i - 1] - origin, trail[i] - origin);
    }
    const double arm = std::min(0.1, largest(content.size()) / 60);
    for (const glm::dvec3& point : withContacts ? recording.contacts.pointsAt(time) : std::vector<glm::dvec3>())
        for (int axis = 0; axis < 3; ++axis)
            addLine(lines[2], point - origin - glm::dmat3(arm)[axis], point - origin + glm::dmat3(arm)[axis]);

    const std::array colours{QColor(0xffe9b8), QColor(0xff5470), QColor(0xff3df2)};
    Look look;
    for (std::size_t i = 0; i < lines.size(); ++i)
        look.annotations.push_back(
            {Pass::Traces, sharedMesh(std::move(lines.at(i))), Pose{origin}.matrix(), colours.at(i)});
    return std::make_shared<const Look>(std::move(look));
}

QColor colourOf(const Finding& finding)
{
    constexpr std::array<QRgb, faults::all.size()> colours{0xff3350, 0xffb020, 0x3aa0ff, 0xf8f06a, 0xc070ff, 0xffffff};
    if (const auto fault = faultOf(finding))
        return colours.at(std::ranges::find(faults::all, &*fault) - faults::all.begin());
    if (finding.severity == Severity::Note)
        return 0x9fb4ff;
    for (const auto& [rule, colour] : {std::pair(rules::trap, 0xc070ffU), std::pair(rules::narrowPassage, 0xffb020U),
                                       std::pair(rules::stepTooHigh, 0xf8f06aU), std::pair(rules::seam, 0x3aa0ffU)})
        if (finding.rule == rule.id)
            return colour;
    return colours.front();
}

SharedLook findingsLook(const Prefab& prefab, std::span<const Finding> findings, bool withExcused)
{
    struct Paint {
        QColor colour;
        std::vector<Quad> surface;
    };
    const glm::dvec3 origin = contentBounds(prefab).centre();
    std::vector<std::pair<std::string, Paint>> paints; // By the name in the legend.
    for (const Finding& finding : findings) {
        if (finding.surface.empty() || (!finding.excuse.empty() && !withExcused))
            continue;
        auto paint = std::ranges::find(paints, finding.detail, [](const auto& entry) { return entry.first; });
        if (paint == paints.end())
            paint = paints.insert(paint, {finding.detail, {colourOf(finding)}});
        paint->second.surface.append_range(finding.surface);
    }
    Look look{.tints = std::vector<QColor>(prefab.objects.size())};
    for (const auto& [name, paint] : paints) {
        look.annotations.push_back(
            {Pass::Paint, meshOfPatches(paint.surface, origin), Pose{origin}.matrix(), withAlpha(paint.colour, 0.65F)});
        look.legend.push_back({paint.colour, QString::fromStdString(name)});
    }
    return std::make_shared<const Look>(std::move(look));
}

HeatMap heatMap(const Prefab& prefab, const std::vector<Fit>& fits, double range)
{
    Prefab coloured = prefab;
    std::ranges::fill(coloured.materials, Material{"plain", glm::vec3(0.12F)});
    const MaterialId heat = coloured.materials.add({"heat", glm::vec3(1)});
    for (Object& object : coloured.objects)
        object.colour.reset();
    std::map<SharedMesh, SharedMesh> meshes;
    for (const Fit& fit : fits) {
        if (!fit.distances)
            continue;
        SharedMesh& mesh = meshes[fit.distances];
        coloured.objects[fit.object].mesh = mesh = mesh ? mesh : heated(*fit.distances, range);
        coloured.objects[fit.object].materials = {heat};
    }
    const Look look{.legend = {{displayColour(outsideColour), TestWords::tr("Sticks out by %1 m or more").arg(range)},
                               {displayColour(snugColour), TestWords::tr("Fits")},
                               {displayColour(insideColour), TestWords::tr("Lies %1 m or more inside").arg(range)}}};
    return {shared(std::move(coloured)), std::make_shared<const Look>(look)};
}

} // namespace pfb
