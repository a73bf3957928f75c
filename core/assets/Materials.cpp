#include "core/assets/Materials.h"

#include "core/assets/AssimpValues.h"

#include <assimp/scene.h>

#include <span>

namespace pfb {

std::vector<Material> readMaterials(const aiScene& scene)
{
    std::vector<Material> materials;
    for (const aiMaterial* source : std::span(scene.mMaterials, scene.mNumMaterials)) {
        Material& material = materials.emplace_back();
        if (source->GetName() == aiString(AI_DEFAULT_MATERIAL_NAME))
            continue;
        material.name = toText(source->GetName());
        aiColor3D colour;
        if (source->Get(AI_MATKEY_BASE_COLOR, colour) == AI_SUCCESS ||
            source->Get(AI_MATKEY_COLOR_DIFFUSE, colour) == AI_SUCCESS)
            material.colour = {colour.r, colour.g, colour.b};
    }
    return materials;
}

} // namespace pfb
