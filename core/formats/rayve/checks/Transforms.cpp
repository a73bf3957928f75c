#include "core/formats/rayve/checks/Checks.h"
#include "core/model/Text.h"
#include "core/rules/Catalogue.h"

namespace pfb::rayve {
namespace {

constexpr Advice applyScale{
    "Select it and use Object > Apply > Scale.",
    "Select it and use Modify > Freeze Transformations, with only Scale ticked.",
    "Select it, use Utilities > Reset XForm, and collapse the modifier stack.",
    "Bake the scale into the vertices.",
};

constexpr Advice undoMirror{
    "Use Object > Apply > Scale, then Mesh > Normals > Recalculate Outside.",
    "Use Modify > Freeze Transformations, with only Scale ticked, then Mesh Display > Reverse.",
    "Use Utilities > Reset XForm, then flip the normals with a Normal modifier.",
    "Bake the mirror into the vertices, and turn the faces outwards.",
};

bool isScaled(const glm::dmat3& axes)
{
    return largest(glm::abs(glm::abs(decompose(axes).scale) - 1.0)) > 1e-3;
}

bool isMirrored(const glm::dmat3& axes)
{
    return glm::determinant(axes) < 0;
}

/// The nodes whose own transform gives the fault to a node that `matters`: itself, or the ancestor it inherits from.
template <typename Matters>
std::map<ObjectId, std::size_t> findCauses(const Inspection& in, bool (*isFaulty)(const glm::dmat3&), Matters matters)
{
    std::vector<std::optional<ObjectId>> causes(in.nodes.size());
    std::map<ObjectId, std::size_t> affected;
    for (ObjectId id = 0; id < in.nodes.size(); ++id) {
        if (!isFinite(in.scene.nodes[id].world) || !isFaulty(in.worldAxes(id)))
            continue;
        const auto parent = in.scene.nodes[id].parent;
        causes[id] = parent && causes[*parent] && !isFaulty(in.localAxes(id)) ? causes[*parent] : id;
        if (matters(id) && !in.isMisnamed[id])
            ++affected[*causes[id]];
    }
    return affected;
}

} // namespace

void checkTransforms(const Inspection& in)
{
    const auto isDrawn = [&](ObjectId id) { return in.prefab.objects[id].mesh != nullptr; };
    for (const auto& [cause, count] : findCauses(in, isScaled, isDrawn)) {
        const std::string scale = pointText(decompose(in.localAxes(cause)).scale);
        const std::string victims =
            isDrawn(cause) ? "" : formatted(", which reaches {} beneath it", countText(count, "mesh", "meshes"));
        in.flag(rules::meshScaled, cause,
                formatted("It has a scale of {}{}. The engine needs scale baked into the vertices.", scale, victims),
                in.advise(applyScale));
    }

    const auto isSolid = [&](ObjectId id) { return isDrawn(id) || in.nodes[id].is(isShape); };
    for (const auto& [cause, count] : findCauses(in, isMirrored, isSolid))
        in.flag(pfb::rules::mirrored, cause,
                formatted("It is mirrored, with a scale of {}, which turns faces inside out.",
                          pointText(decompose(in.localAxes(cause)).scale)),
                in.nodes[cause].is(isShape) ? "Make its scale positive; a shape is the same either way."
                                            : in.advise(undoMirror));
}

} // namespace pfb::rayve
