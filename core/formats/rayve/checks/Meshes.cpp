#include "core/formats/rayve/checks/Checks.h"
#include "core/model/MeshComparison.h"
#include "core/model/Text.h"

#include <unordered_map>

namespace pfb::rayve {
namespace {

constexpr Advice unwrap{
    "In Edit Mode, select all and use UV > Smart UV Project.",
    "Select it and use UV > Automatic.",
    "Add a UVW Map modifier.",
    "Give it UVs; any will do.",
};

std::string differenceText(const Mesh& own, const Mesh& used, const glm::dmat4& world)
{
    if (own.triangleCount() != used.triangleCount())
        return formatted("having {}, not {}", countText(own.triangleCount(), "triangle"),
                         integerText(used.triangleCount()));
    const glm::dvec3 offset = own.bounds.centre() - used.bounds.centre();
    if (haveSameSurface(own, used.transformed(Pose{offset}.matrix())))
        return formatted("an offset of {} m", numberText(glm::length(glm::dmat3(world) * offset)));
    if (sizeText(own.bounds.size()) != sizeText(used.bounds.size()))
        return formatted("measuring {}, not {}", sizeText(own.bounds.size()), sizeText(used.bounds.size()));
    return compareMeshes(own, used).change == MeshComparison::Change::Flipped ? "flipped faces" : "its shape";
}

} // namespace

void checkMeshes(const Inspection& in)
{
    std::unordered_map<std::string_view, ObjectId> firstOfName;
    std::set<std::pair<std::string_view, const Mesh*>> compared;
    for (ObjectId id = 0; id < in.nodes.size(); ++id) {
        const Object& object = in.prefab.objects[id];
        if (!object.mesh)
            continue;
        const ObjectId first = in.options.instanceByName ? firstOfName.try_emplace(object.name, id).first->second : id;
        const Mesh& own = *in.scene.meshes[*in.scene.nodes[id].mesh];
        if (in.isMisnamed[id])
            continue;

        if (first == id && !own.hasUvs)
            in.flag(rules::meshWithoutUvs, id, "It has no UVs. The engine needs them, textured or not.",
                    in.advise(unwrap));
        if (first != id && compared.emplace(object.name, &own).second && !haveSameSurface(own, *object.mesh))
            in.flag(
                rules::instanceMismatch, id,
                formatted("Its geometry is lost: the engine draws every \"{}\" like {}, from which it differs by {}.",
                          object.name, in.prefab.objects[first].path, differenceText(own, *object.mesh, object.world)),
                "Give it a name of its own, or make the two the same.");
    }
}

} // namespace pfb::rayve
