#include "core/assets/Materials.h"

#include "core/assets/AssimpValues.h"

#include <QUrl>

#include <assimp/scene.h>

#include <span>

namespace pfb {

namespace {

/// Assimp's own look-up compares only the file names, so it confuses "a/wood.png" with "b/wood.png".
std::optional<unsigned> embeddedIndex(const aiScene& scene, const aiString& reference)
{
    for (unsigned index = 0; index < scene.mNumTextures; ++index)
        if (scene.mTextures[index]->mFilename == reference)
            return index;
    const auto [texture, index] = scene.GetEmbeddedTextureAndIndex(reference.C_Str());
    return texture ? std::optional<unsigned>(index) : std::nullopt;
}

/// Null for raw texels, which none of our formats has.
SharedTexture copyOf(const aiTexture& embedded)
{
    if (embedded.mHeight != 0 || !embedded.pcData)
        return nullptr;
    std::string name = toText(embedded.mFilename);
    name.erase(0, name.find_last_of("/\\") + 1);
    const auto* bytes = reinterpret_cast<const char*>(embedded.pcData);
    return std::make_shared<const Texture>(Texture{name.empty() ? "embedded" : name, {bytes, bytes + embedded.mWidth}});
}

} // namespace

std::vector<RawMaterial> readMaterials(const aiScene& scene, Encoding encoding)
{
    std::vector<SharedTexture> embedded(scene.mNumTextures);
    std::vector<RawMaterial> materials;
    for (const aiMaterial* source : std::span(scene.mMaterials, scene.mNumMaterials)) {
        RawMaterial& raw = materials.emplace_back();
        // Assimp makes one up for meshes that have none; in glTF it is the last, and has no name.
        if (source->GetName() == aiString(AI_DEFAULT_MATERIAL_NAME) ||
            (encoding == Encoding::Gltf && materials.size() == scene.mNumMaterials))
            continue;
        raw.material.name = source->GetName().length > 0 ? toText(source->GetName(), encoding) : "unnamed";
        raw.colourTintsTexture = encoding == Encoding::Gltf;
        aiColor3D colour;
        if (source->Get(AI_MATKEY_BASE_COLOR, colour) == AI_SUCCESS ||
            source->Get(AI_MATKEY_COLOR_DIFFUSE, colour) == AI_SUCCESS)
            raw.material.colour = {colour.r, colour.g, colour.b};

        aiString reference;
        if (source->GetTexture(aiTextureType_BASE_COLOR, 0, &reference) != AI_SUCCESS &&
            source->GetTexture(aiTextureType_DIFFUSE, 0, &reference) != AI_SUCCESS)
            continue;
        raw.textureReference = toText(reference);
        if (encoding == Encoding::Gltf)
            raw.textureReference =
                QUrl::fromPercentEncoding(QByteArray::fromStdString(raw.textureReference)).toStdString();
        if (const auto index = reference.length > 0 ? embeddedIndex(scene, reference) : std::nullopt) {
            if (!embedded[*index])
                embedded[*index] = copyOf(*scene.mTextures[*index]);
            raw.material.texture = embedded[*index];
        }
    }
    return materials;
}

} // namespace pfb
