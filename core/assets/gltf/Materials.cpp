#include "core/assets/gltf/Materials.h"

#include "core/assets/NodeValues.h"
#include "core/assets/gltf/Extras.h"

#include <algorithm>

namespace pfb::gltf {

namespace {

constexpr std::string_view baseColourRole = "base colour";

/// OpenGL's numbers.
enum SamplerValue { Nearest = 9728, ClampToEdge = 33071, MirroredRepeat = 33648 };

struct TextureUse {
    std::string role;
    Item info;
};

Item specularGlossinessOf(const Item& material)
{
    return material.extension("KHR_materials_pbrSpecularGlossiness");
}

/// The base colour's comes first.
std::vector<TextureUse> texturesOf(const Item& material)
{
    const Item metallic = material["pbrMetallicRoughness"];
    const Item older = specularGlossinessOf(material);
    std::vector<TextureUse> uses{
        {std::string(baseColourRole), older ? older["diffuseTexture"] : metallic["baseColorTexture"]},
        {"metallic-roughness", metallic["metallicRoughnessTexture"]},
        {"normal", material["normalTexture"]},
        {"occlusion", material["occlusionTexture"]},
        {"emissive", material["emissiveTexture"]}};
    constexpr std::string_view ending = "Texture";
    for (const auto& [name, extension] : material["extensions"].members())
        if (name.starts_with("KHR_materials_"))
            for (const auto& [key, info] : extension.members())
                if (key.ends_with(ending) && key != "diffuseTexture")
                    uses.push_back({std::string(key.substr(0, key.size() - ending.size())), info});
    std::erase_if(uses, [](const TextureUse& use) { return !use.info; });
    return uses;
}

UvMapping mappingOf(const Item& info)
{
    const Item transform = info.extension("KHR_texture_transform");
    const glm::dvec2 scale = transform["scale"].vector(glm::dvec2(1));
    const double angle = transform["rotation"].number(0);
    return {transform["texCoord"].count(info["texCoord"].count(0)),
            glm::dmat3x2(glm::dvec2(std::cos(angle), -std::sin(angle)) * scale.x,
                         glm::dvec2(std::sin(angle), std::cos(angle)) * scale.y,
                         transform["offset"].vector(glm::dvec2(0)))};
}

Sampler samplerOf(const Item& sampler)
{
    const auto wrapOf = [](const Item& mode) {
        if (mode.count(0) == ClampToEdge)
            return Wrap::Clamp;
        return mode.count(0) == MirroredRepeat ? Wrap::Mirror : Wrap::Repeat;
    };
    return {wrapOf(sampler["wrapS"]), wrapOf(sampler["wrapT"]), sampler["magFilter"].count(0) == Nearest};
}

/// Of the images that a texture offers, the first that can be drawn here.
Item sourceOf(const Item& texture)
{
    for (const Item& holder : {texture.extension("EXT_texture_webp"), texture, texture.extension("KHR_texture_basisu"),
                               texture.extension("EXT_texture_avif"), texture.extension("MSFT_texture_dds")})
        if (holder["source"])
            return holder["source"];
    return texture["source"];
}

class MaterialReader {
public:
    explicit MaterialReader(const Document& document) : m_document(document), m_images(document["images"].size()) {}

    RawMaterial read(const Item& source)
    {
        const Item metallic = source["pbrMetallicRoughness"];
        const Item older = specularGlossinessOf(source);
        const glm::vec4 colour = (older ? older["diffuseFactor"] : metallic["baseColorFactor"]).vector(glm::dvec4(1));
        const std::string_view alphaMode = source["alphaMode"].text("OPAQUE");
        source["alphaMode"].require(hasWord("OPAQUE MASK BLEND", alphaMode), "is no alpha mode");

        RawMaterial raw{.colourTintsTexture = true};
        Material& material = raw.material;
        material.name = source["name"].text().empty() ? "unnamed" : source["name"].text();
        material.colour = colour;
        material.isDoubleSided = source["doubleSided"].flag();
        if (alphaMode != "OPAQUE") {
            material.alphaMode = alphaMode == "MASK" ? AlphaMode::Mask : AlphaMode::Blend;
            material.opacity = colour.a;
            material.alphaCutoff = static_cast<float>(source["alphaCutoff"].number(material.alphaCutoff));
        }
        material.properties = {{"metallic", static_cast<float>(metallic["metallicFactor"].number(1))},
                               {"roughness", static_cast<float>(metallic["roughnessFactor"].number(1))},
                               {"emissive", listOf(source["emissiveFactor"].vector(glm::dvec3(0)))}};
        addExtras(material.properties, source);
        addExtensions(material.properties, source);
        for (const TextureUse& use : texturesOf(source))
            addTexture(raw, use, uvMappingOf(source));
        return raw;
    }

private:
    /// The mesh's UVs show one mapping. Any other is kept as a value.
    void addTexture(RawMaterial& raw, const TextureUse& use, const UvMapping& shown)
    {
        const Item texture = m_document["textures"].at(use.info["index"].indexIn(m_document["textures"]));
        const Sampler sampler = samplerOf(texture["sampler"].in(m_document["samplers"]));
        const auto keep = [&](std::string_view name, const PropertyValue& value) {
            raw.material.properties.push_back({formatted("{} map's {}", use.role, name), value});
        };
        const auto [set, transform] = mappingOf(use.info);
        if (set != shown.set)
            keep("UV set", static_cast<std::int64_t>(set));
        if (transform != shown.transform)
            keep("transform", PropertyValue::List{transform[0].x, transform[0].y, transform[1].x, transform[1].y,
                                                  transform[2].x, transform[2].y});
        for (const char* key : {"scale", "strength"})
            if (use.info[key].number(1) != 1)
                keep(key, static_cast<float>(use.info[key].number(1)));
        if (use.role != baseColourRole && sampler != Sampler())
            keep("sampler", samplerText(sampler));

        const Item source = sourceOf(texture);
        if (!source)
            return;
        RawTexture image = imageOf(source.indexIn(m_document["images"]));
        image.role = use.role;
        if (use.role == baseColourRole) {
            raw.baseColour = std::move(image);
            raw.material.sampler = sampler;
        } else {
            raw.maps.push_back(std::move(image));
        }
    }

    const RawTexture& imageOf(std::size_t index)
    {
        RawTexture& known = m_images[index];
        if (!known.reference.empty())
            return known;
        const Item image = m_document["images"].at(index);
        Resource resource = image["uri"] ? resourceOf(image["uri"])
                                         : Resource{.bytes = {std::from_range, m_document.view(image["bufferView"])}};
        known.reference = resource.path;
        if (resource.path.empty()) {
            known.reference = image["name"].text().empty() ? "embedded" : image["name"].text();
            known.embedded = std::make_shared<const Texture>(Texture{known.reference, std::move(resource.bytes)});
        }
        return known;
    }

    const Document& m_document;
    std::vector<RawTexture> m_images;
};

} // namespace

UvMapping uvMappingOf(const Item& material)
{
    const std::vector<TextureUse> uses = texturesOf(material);
    return uses.empty() ? UvMapping() : mappingOf(uses.front().info);
}

std::vector<RawMaterial> readMaterials(const Document& document)
{
    MaterialReader reader(document);
    std::vector<RawMaterial> materials;
    for (const Item& material : document["materials"].items())
        materials.push_back(reader.read(material));
    materials.emplace_back();
    return materials;
}

} // namespace pfb::gltf
