#include "core/assets/Materials.h"

#include "core/assets/AssimpValues.h"
#include "core/model/Text.h"

#include <QUrl>
#include <QtEndian>

#include <assimp/scene.h>

#include <algorithm>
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

/// Assimp's kinds of texture, from aiTextureType_DIFFUSE on. It files glTF's combined map as unknown.
constexpr std::array textureRoles{
    "base colour", "specular",     "ambient",   "emissive",           "bump",        "normal",    "shininess",
    "opacity",     "displacement", "occlusion", "reflection",         "base colour", "normal",    "emissive",
    "metalness",   "roughness",    "occlusion", "metallic-roughness", "sheen",       "clearcoat", "transmission"};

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

PropertyValue valueOf(const aiMaterial& material, const aiMaterialProperty& property, Encoding encoding)
{
    if (aiString text; property.mType == aiPTI_String &&
                       material.Get(property.mKey.C_Str(), property.mSemantic, property.mIndex, text) == AI_SUCCESS)
        return toText(text, encoding);
    if (property.mType == aiPTI_Double)
        return numbersOf<double>(property);
    if (property.mType == aiPTI_Float || std::string_view(property.mKey.C_Str()).ends_with("uvtrafo"))
        return numbersOf<float>(property);
    return property.mDataLength % 4 == 0 ? numbersOf<std::int32_t, std::int64_t>(property)
                                         : numbersOf<std::uint8_t, std::int64_t>(property);
}

/// All values but those that Material has a field for, or that Assimp derives from others.
Properties valuesOf(const aiMaterial& material, Encoding encoding)
{
    const std::vector<std::string_view> skipped =
        wordsOf("?mat.name $clr.diffuse $clr.base $mat.twosided $tex.file $tex.mappingname $tex.mappingid");
    Properties values;
    for (const aiMaterialProperty* property : std::span(material.mProperties, material.mNumProperties)) {
        const std::string key = toText(property->mKey);
        const bool isDerived = key == (encoding == Encoding::Gltf ? "$mat.shininess" : "") ||
                               (key.starts_with("$raw.") && property->mSemantic != aiTextureType_NONE);
        if (isDerived || std::ranges::contains(skipped, key))
            continue;
        std::string name = key.substr(key.find('.') + 1);
        if (name.ends_with("Factor") && key.starts_with("$mat."))
            name.resize(name.size() - std::string_view("Factor").size());
        if (property->mSemantic != aiTextureType_NONE)
            name = formatted("{} map's {}", roleOf(*property), name);
        if (!std::ranges::contains(values, name, &Property::name))
            values.push_back({name, valueOf(material, *property, encoding)});
    }
    return values;
}

class TextureReader {
public:
    TextureReader(const aiScene& scene, Encoding encoding)
        : m_scene(scene), m_encoding(encoding), m_embedded(scene.mNumTextures)
    {
    }

    void addTo(RawMaterial& raw, const aiMaterial& material)
    {
        for (const aiMaterialProperty* property : std::span(material.mProperties, material.mNumProperties)) {
            aiString reference;
            if (property->mKey != aiString(_AI_MATKEY_TEXTURE_BASE) ||
                material.Get(_AI_MATKEY_TEXTURE_BASE, property->mSemantic, property->mIndex, reference) != AI_SUCCESS)
                continue;
            RawTexture texture = read(roleOf(*property), reference);
            if (texture.role != textureRoles.front())
                raw.maps.push_back(std::move(texture));
            else if (raw.baseColour.reference.empty() || property->mSemantic == aiTextureType_BASE_COLOR)
                raw.baseColour = std::move(texture);
        }
    }

private:
    RawTexture read(std::string role, const aiString& reference)
    {
        RawTexture texture{std::move(role), toText(reference)};
        if (m_encoding == Encoding::Gltf)
            texture.reference = QUrl::fromPercentEncoding(QByteArray::fromStdString(texture.reference)).toStdString();
        if (const auto index = reference.length > 0 ? embeddedIndex(m_scene, reference) : std::nullopt) {
            if (!m_embedded[*index])
                m_embedded[*index] = copyOf(*m_scene.mTextures[*index]);
            texture.embedded = m_embedded[*index];
        }
        return texture;
    }

    const aiScene& m_scene;
    Encoding m_encoding;
    std::vector<SharedTexture> m_embedded;
};

} // namespace

std::vector<RawMaterial> readMaterials(const aiScene& scene, Encoding encoding)
{
    TextureReader textures(scene, encoding);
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

        source->Get(AI_MATKEY_TWOSIDED, raw.material.isDoubleSided);
        raw.material.properties = valuesOf(*source, encoding);
        textures.addTo(raw, *source);
    }
    return materials;
}

} // namespace pfb
