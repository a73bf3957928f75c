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

std::string describe(const Mesh& mesh)
{
    return formatted("{}, {}", countText(mesh.triangleCount(), "triangle"), sizeText(mesh.bounds.size()));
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
            in.flag(rules::instanceMismatch, id,
                    formatted("Its geometry ({}) is lost: the engine draws every \"{}\" like {} ({}).", describe(own),
                              object.name, in.prefab.objects[first].path, describe(*object.mesh)),
                    "Give it a name of its own, or make the two the same.");
    }
}

} // namespace pfb::rayve
