#include "core/formats/godot/Looks.h"

#include "core/assets/Refusal.h"
#include "core/formats/ImageFile.h"
#include "core/formats/Textures.h"
#include "core/formats/godot/geometry/Surfaces.h"
#include "core/model/Fingerprint.h"
#include "core/rules/Catalogue.h"

#include <glm/gtc/color_space.hpp>

#include <numeric>
#include <ranges>

namespace pfb::godot {

const Looks::Entry& Looks::entryOf(const Value& mesh)
{
    const Resource* resource = m_library.resourceOf(mesh);
    const auto [entry, isNew] = m_meshes.try_emplace(resource);
    if (!isNew || !resource)
        return entry->second;
    try {
        entry->second = read(*resource);
    } catch (const Refusal& refusal) {
        report(m_prefab.findings, pfb::rules::invalidFile, std::nullopt,
               formatted("A mesh cannot be read: {}.", refusal.what()), "Save or import the mesh again.")
            .source = resource->source;
    }
    return entry->second;
}

Looks::Entry Looks::read(const Resource& mesh)
{
    Entry entry;
    if (mesh.mesh) {
        entry.drawn.mesh = mesh.mesh;
        for (const Value& material : mesh["materials"].list()) {
            entry.surfaces.push_back(entry.drawn.materials.size());
            entry.drawn.materials.push_back(materialOf(material));
        }
        return entry;
    }
    if (mesh.type != "ArrayMesh") {
        const bool isGodot3 = m_library.isGodot3(mesh);
        const auto [known, isNew] = m_primitives.try_emplace({mesh.measure.first, isGodot3});
        if (isNew)
            known->second = {primitiveOf(mesh, isGodot3).value_or(Drawn()), {0}};
        entry = known->second;
        std::ranges::fill(entry.drawn.materials, materialOf(mesh["material"]));
        return entry;
    }
    std::vector<MeshPart> parts;
    bool hasUvs = false;
    for (std::size_t number = 0; Surface& surface : surfacesOf(mesh)) {
        if (!surface.part.indices.empty()) {
            parts.push_back(std::move(surface.part));
            entry.drawn.materials.push_back(materialOf(surface.material));
            entry.surfaces.push_back(number);
            hasUvs = hasUvs || surface.hasUvs;
        }
        ++number;
    }
    entry.drawn.mesh = parts.empty() ? nullptr : std::make_shared<const Mesh>(std::move(parts), hasUvs);
    return entry;
}

const Drawn& Looks::meshOf(const Value& mesh)
{
    return entryOf(mesh).drawn;
}

Drawn Looks::meshOf(const Value& mesh, const Node& node)
{
    const Entry& entry = entryOf(mesh);
    Drawn drawn = entry.drawn;
    for (auto&& [material, surface] : std::views::zip(drawn.materials, entry.surfaces))
        for (const std::string& key :
             {formatted("material/{}", surface), formatted("surface_material_override/{}", surface),
              std::string("material_override")})
            if (!node[key].isNull())
                material = materialOf(node[key]);
    dropUnusedColours(drawn);
    return drawn;
}

/// Vertex colours are often masks for a shader.
void Looks::dropUnusedColours(Drawn& drawn)
{
    const auto ignores = [&](MaterialId material) { return m_ignoringColours.contains(material); };
    if (!drawn.mesh || !drawn.mesh->hasColours || std::ranges::none_of(drawn.materials, ignores))
        return;
    SharedMesh& colourless = m_colourless[drawn.mesh];
    if (!colourless) {
        std::vector<MeshPart> parts = drawn.mesh->parts;
        for (MeshPart& part : parts)
            for (Vertex& vertex : part.vertices)
                vertex.colour = Vertex().colour;
        colourless = std::make_shared<const Mesh>(std::move(parts), drawn.mesh->hasUvs);
    }
    drawn.mesh = colourless;
}

MaterialId Looks::materialOf(const Value& material)
{
    const Resource* resource = m_library.resourceOf(material, Library::Need::Look);
    const auto [entry, isNew] = m_materials.try_emplace(resource);
    if (isNew)
        entry->second = m_prefab.materials.add(resource ? readMaterial(*resource) : Material());
    if (resource && !resource->material && !(*resource)["vertex_color_use_as_albedo"].flag(false))
        m_ignoringColours.insert(entry->second);
    return entry->second;
}

Material Looks::readMaterial(const Resource& resource)
{
    if (resource.material)
        return *resource.material;
    enum Transparency { Opaque, Blended, Scissor };
    constexpr int unculled = 2;
    Material material{.name = std::string(resource["resource_name"].text())};
    const bool isShader = resource.type == "ShaderMaterial";
    if (!isShader) {
        const std::span<const double> colour = resource["albedo_color"].numbers();
        material.colour =
            glm::convertSRGBToLinear(glm::clamp(resource["albedo_color"].vector(glm::dvec3(1)), 0.0, 1.0));
        material.opacity = colour.size() == 4 && colour[3] < 1 ? static_cast<float>(std::max(colour[3], 0.0)) : 1;
        material.texture = textureOf(resource["albedo_texture"]);
    }
    material.isDoubleSided =
        isShader || resource["cull_mode"].integer(resource["params_cull_mode"].integer(0)) == unculled;
    const std::int64_t transparency =
        resource["params_use_alpha_scissor"].flag(false)
            ? std::int64_t{Scissor}
            : resource["transparency"].integer(resource["flags_transparent"].integer(Opaque));
    if (transparency != Opaque)
        material.alphaMode = transparency == Scissor ? AlphaMode::Mask : AlphaMode::Blend;
    if (const std::int64_t filter = resource["texture_filter"].integer(1); filter % 2 == 0)
        material.sampler.isNearest = true;

    for (const auto& [name, value] : resource.fields.fields()) {
        const SharedTexture map = name == "albedo_texture" ? nullptr : textureOf(value);
        if (map)
            material.maps.push_back({name, map->name, Fingerprint().add(asText(map->bytes)).value()});
        else if (!hasWord("resource_name albedo_color", name) && !(name == "albedo_texture" && material.texture))
            material.properties.push_back({name, value.property()});
    }
    return material;
}

SharedTexture Looks::textureOf(const Value& value)
{
    if (!value.link())
        return nullptr;
    const Workspace::Target& target = m_library.workspace().targetOf(*value.link());
    if (!target.exists || !isImageFile(target.file))
        return nullptr;
    SharedTexture texture = loadTexture(m_library.workspace().files(), target.file).value_or(nullptr);
    if (texture && m_checked.insert(texture).second) {
        if (const std::optional<Finding&> finding = checkTexture(m_prefab.findings, 0, *texture)) {
            finding->object.reset();
            finding->source = value.link()->source;
        }
    }
    return texture;
}

} // namespace pfb::godot
