#include "core/model/Flatten.h"

#include <algorithm>
#include <ranges>

namespace pfb {

FlatModel flatten(const Prefab& prefab)
{
    FlatModel model;
    std::vector<MeshPart> parts;
    bool hasUvs = false;
    for (const Object& object : prefab.objects) {
        if (!object.isDrawn())
            continue;
        parts.append_range(object.mesh->transformed(object.world).parts | std::views::as_rvalue);
        for (const MaterialId material : object.materials)
            model.materials.push_back(prefab.materials[material]);
        hasUvs = hasUvs || object.mesh->hasUvs;
    }
    model.mesh = std::make_shared<const Mesh>(std::move(parts), hasUvs);
    return model;
}

} // namespace pfb
