#include "core/assets/assimp/Materials.h"

#include "core/assets/assimp/Values.h"
#include "core/model/Text.h"

#include <QtEndian>

#include <assimp/scene.h>

#include <algorithm>
#include <span>

namespace pfb {

namespace {

/// Assimp's kinds of texture, from aiTextureType_DIFFUSE on.
constexpr std::array textureRoles{"base colour", "specular",  "ambient",      "emissive",  "bump",       "normal",
                                  "shininess",   "opacity",   "displacement", "occlusion", "reflection", "base colour",
                                  "normal",      "emissive",  "metalness",    "roughness", "occlusion",  "other",
                                  "sheen",       "clearcoat", "transmission"};

std::string roleOf(const aiMaterialProperty& property)
{
    const std::string role =
        property.mSemantic - 1 < textureRoles.size() ? textureRoles.at(property.mSemantic - 1) : "other";
    return property.mIndex > 0 ? formatted("{} {}", role, property.mIndex + 1) : role;
}

template <typename Stored, typename Kept = Stored>
PropertyValue numbersOf(const aiMaterialProperty& property)
{
    PropertyValue::List items;
    for (std::size_t at = 0; at + sizeof(Stored) <= property.mDataLength; at += sizeof(Stored))
        items.emplace_back(Kept{qFromUnaligned<Stored>(property.mData + at)});
    return items.size() == 1 ? items.front() : PropertyValue(std::move(items));
}

PropertyValue valueOf(const aiMaterial& material, const aiMaterialProperty& property)
{
    if (aiString text; property.mType == aiPTI_String &&
                       material.Get(property.mKey.C_Str(), property.mSemantic, property.mIndex, text) == AI_SUCCESS)
        return toText(text);
    if (property.mType == aiPTI_Double)
        return numbersOf<double>(property);
    if (property.mType == aiPTI_Float || std::string_view(property.mKey.C_Str()).ends_with("uvtrafo"))
        return numbersOf<float>(property);
    return property.mDataLength % 4 == 0 ? numbersOf<std::int32_t, std::int64_t>(property)
                                         : numbersOf<std::uint8_t, std::int64_t>(property);
}

/// All values but those that Material has a field for, or that Assimp derives from others.
Properties valuesOf(const aiMaterial& material)
{
    const std::vector<std::string_view> skipped =
        wordsOf("?mat.name $clr.diffuse $clr.base $mat.twosided $mat.opacity $tex.file");
    Properties values;
    for (const aiMaterialProperty* property : std::span(material.mProperties, material.mNumProperties)) {
        const std::string key = toText(property->mKey);
        const bool isDerived = key.starts_with("$raw.") && property->mSemantic != aiTextureType_NONE;
        if (isDerived || std::ranges::contains(skipped, key))
            continue;
        std::string name = key.substr(key.find('.') + 1);
        if (name.ends_with("Factor") && key.starts_with("$mat."))
            name.resize(name.size() - std::string_view("Factor").size());
        if (property->mSemantic != aiTextureType_NONE)
            name = formatted("{} map's {}", roleOf(*property), name);
        if (!std::ranges::contains(values, name, &Property::name))
            values.push_back({name, valueOf(material, *property)});
    }
    return values;
}

void addTextures(RawMaterial& raw, const aiMaterial& material)
{
    for (const aiMaterialProperty* property : std::span(material.mProperties, material.mNumProperties)) {
        aiString reference;
        if (property->mKey != aiString(_AI_MATKEY_TEXTURE_BASE) ||
            material.Get(_AI_MATKEY_TEXTURE_BASE, property->mSemantic, property->mIndex, reference) != AI_SUCCESS)
            continue;
        RawTexture texture{roleOf(*property), toText(reference)};
        if (texture.role != textureRoles.front())
            raw.maps.push_back(std::move(texture));
        else if (raw.baseColour.reference.empty() || property->mSemantic == aiTextureType_BASE_COLOR)
            raw.baseColour = std::move(texture);
    }
}

} // namespace

std::vector<RawMaterial> readMaterials(const aiScene& scene)
{
    std::vector<RawMaterial> materials;
    for (const aiMaterial* source : std::span(scene.mMaterials, scene.mNumMaterials)) {
        RawMaterial& raw = materials.emplace_back();
        // Assimp makes one up for meshes that have none.
        if (source->GetName() == aiString(AI_DEFAULT_MATERIAL_NAME))
            continue;
        raw.material.name = source->GetName().length > 0 ? toText(source->GetName()) : "unnamed";
        aiColor3D colour;
        if (source->Get(AI_MATKEY_BASE_COLOR, colour) == AI_SUCCESS ||
            source->Get(AI_MATKEY_COLOR_DIFFUSE, colour) == AI_SUCCESS)
            raw.material.colour = {colour.r, colour.g, colour.b};

        source->Get(AI_MATKEY_TWOSIDED, raw.material.isDoubleSided);
        raw.material.properties = valuesOf(*source);
        addTextures(raw, *source);
        source->Get(AI_MATKEY_OPACITY, raw.material.opacity);
        if (raw.material.opacity < 1)
            raw.material.alphaMode = AlphaMode::Blend;
    }
    return materials;
}

} // namespace pfb
