#include "core/diff/Looks.h"

#include "core/diff/Differences.h"
#include "core/model/Text.h"

namespace pfb {
namespace {

/// By name, since the order of a mesh's parts is up to the exporter. Those without a name are ours, not the file's.
std::multimap<std::string, MaterialId> materialsByName(const Prefab& prefab, const std::vector<MaterialId>& ids)
{
    std::multimap<std::string, MaterialId> materials;
    for (const MaterialId id : std::set(ids.begin(), ids.end()))
        if (!prefab.materials[id].name.empty())
            materials.emplace(prefab.materials[id].name, id);
    return materials;
}

std::string namesOf(const std::multimap<std::string, MaterialId>& materials)
{
    return materials.empty() ? "none" : joined(std::set<std::string>(std::from_range, materials | std::views::keys));
}

bool isSameImage(const SharedTexture& was, const SharedTexture& is)
{
    if (!was || !is)
        return was == is;
    const auto& [name, bytes, overlay, overlayShare] = *is;
    return was->bytes == bytes && was->overlayShare == overlayShare &&
           (was->overlay && overlay ? was->overlay->bytes == overlay->bytes : was->overlay == overlay);
}

void addMaps(const std::vector<TextureMap>& was, const std::vector<TextureMap>& is, Differences& list)
{
    std::map<std::string, std::array<TextureMap, 2>> byRole;
    for (const TextureMap& map : was)
        byRole[map.role][0] = map;
    for (const TextureMap& map : is)
        byRole[map.role][1] = map;
    for (const auto& [role, sides] : byRole) {
        const auto& [ownRole, name, digest] = sides[1];
        const auto shown = [](const std::string& text) { return text.empty() ? "none" : text; };
        if (sides[0].digest != digest)
            list.addText(sides[0].name == name ? formatted("{} map {} has other pixels", role, name)
                                               : formatted("{} map: {} → {}", role, shown(sides[0].name), shown(name)));
    }
}

} // namespace

const MeshComparison& LookComparison::ofMeshes(const SharedMesh& before, const SharedMesh& after)
{
    const auto [entry, isNew] = m_meshes.try_emplace({before.get(), after.get()});
    if (isNew && before && after)
        entry->second = compareMeshes(*before, *after);
    return entry->second;
}

std::string LookComparison::meshChange(const SharedMesh& before, const SharedMesh& after,
                                       const MeshComparison& comparison)
{
    if (!before != !after)
        return before ? "its mesh is gone" : "it has gained a mesh";
    using enum MeshComparison::Change;
    switch (comparison.change) {
    case TriangleCount:
        return formatted("{} → {}", integerText(before->triangleCount()),
                         countText(after->triangleCount(), "triangle"));
    case Vertices: {
        const std::string was = sizeText(before->bounds.size());
        const std::string is = sizeText(after->bounds.size());
        return was == is ? "vertices moved" : formatted("vertices moved; {} → {}", was, is);
    }
    case Flipped: return "faces were flipped";
    case Faces: return "faces join other vertices";
    case Uvs: return "UVs changed";
    case Colours: return "vertex colours changed";
    case Normals: return "normals changed";
    case None: break;
    }
    return before && before->hasUvs != after->hasUvs ? "UVs changed" : "";
}

const std::string& LookComparison::changeOf(MaterialId before, MaterialId after)
{
    const auto [entry, isNew] = m_materials.try_emplace({before, after});
    const Material& was = m_before.materials[before];
    const auto& [name, colour, texture, isDoubleSided, maps, properties, sampler, alphaMode, opacity, alphaCutoff] =
        m_after.materials[after];
    if (!isNew || (name.empty() && was.name.empty()))
        return entry->second;
    if (was.name != name)
        return entry->second = formatted("faces of {} now have {}", was.name.empty() ? "no material" : was.name,
                                         name.empty() ? "none" : name);

    Differences list;
    if (!isSameImage(was.texture, texture))
        list.addText("another texture");
    if (glm::distance(was.colour, colour) > 1e-4F)
        list.addNear("colour", glm::dvec3(was.colour), glm::dvec3(colour));
    list.add("double-sided", was.isDoubleSided, isDoubleSided);
    list.add("sampler", samplerText(was.sampler), samplerText(sampler));
    list.add("alpha", std::string(alphaModeName(was.alphaMode)), std::string(alphaModeName(alphaMode)));
    list.addNear("opacity", was.opacity, opacity);
    list.addNear("alpha cutoff", was.alphaCutoff, alphaCutoff);
    addMaps(was.maps, maps, list);
    list.add(was.properties, properties);
    return entry->second = list.isEmpty() ? "" : formatted("{}: {}", name, list.text());
}

std::string LookComparison::materialChange(const std::vector<MaterialId>& before, const std::vector<MaterialId>& after,
                                           const MeshComparison& comparison)
{
    const auto was = materialsByName(m_before, before);
    const auto is = materialsByName(m_after, after);
    std::set<std::string> changes;
    if (namesOf(was) != namesOf(is))
        return formatted("{} → {}", namesOf(was), namesOf(is));
    for (const auto& [oldPart, newPart] : comparison.parts)
        changes.insert(changeOf(before[oldPart], after[newPart]));
    if (comparison.parts.empty() && was.size() == is.size())
        for (const auto& [old, now] : std::views::zip(was, is))
            changes.insert(changeOf(old.second, now.second));
    changes.erase("");
    return joined(changes, "; ");
}

std::string LookComparison::lodChange(const std::vector<LodLevel>& before, const std::vector<LodLevel>& after)
{
    Differences list;
    list.add("levels of detail", std::int64_t{std::ssize(before)} + 1, std::int64_t{std::ssize(after)} + 1);
    for (std::size_t level = 0; level < std::min(before.size(), after.size()); ++level) {
        const auto& [mesh, materials, threshold] = after[level];
        const MeshComparison& comparison = ofMeshes(before[level].mesh, mesh);
        list.addNear(formatted("threshold of LOD {}", level + 1), before[level].threshold, threshold);
        for (const std::string& change : {meshChange(before[level].mesh, mesh, comparison),
                                          materialChange(before[level].materials, materials, comparison)})
            if (!change.empty())
                list.addText(formatted("LOD {}: {}", level + 1, change));
    }
    return list.text();
}

} // namespace pfb
