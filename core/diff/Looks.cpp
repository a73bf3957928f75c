#include "core/diff/Looks.h"

#include "core/model/Text.h"

#include <algorithm>

namespace pfb {
namespace {

std::string describeChange(const SharedMesh& before, const SharedMesh& after)
{
    if (!before || !after)
        return before ? "its mesh is gone" : "it has gained a mesh";
    if (before->triangleCount() != after->triangleCount())
        return formatted("{} → {}", integerText(before->triangleCount()),
                         countText(after->triangleCount(), "triangle"));
    if (!haveSameSurface(*before, *after)) {
        const std::string was = sizeText(before->bounds.size());
        const std::string is = sizeText(after->bounds.size());
        return was == is ? "vertices moved" : formatted("vertices moved; {} → {}", was, is);
    }
    return haveSamePaint(*before, *after) ? "" : "UVs or vertex colours changed";
}

/// By name, since the order of a mesh's parts is up to the exporter.
std::map<std::string, const Material*> materialsOf(const Prefab& prefab, const Object& object)
{
    std::map<std::string, const Material*> materials;
    for (const MaterialId id : object.materials)
        if (!prefab.materials[id].name.empty())
            materials[prefab.materials[id].name] = &prefab.materials[id];
    return materials;
}

std::string namesOf(const std::map<std::string, const Material*>& materials)
{
    std::vector<std::string> names;
    names.reserve(materials.size());
    for (const auto& entry : materials)
        names.push_back(entry.first);
    return names.empty() ? "none" : joined(names);
}

} // namespace

std::string Looks::meshChange(const SharedMesh& before, const SharedMesh& after)
{
    const auto [entry, isNew] = m_meshChanges.try_emplace({before.get(), after.get()});
    if (isNew && before != after)
        entry->second = describeChange(before, after);
    return entry->second;
}

bool Looks::isSame(const SharedTexture& before, const SharedTexture& after)
{
    const auto haveSameBytes = [](const SharedTexture& a, const SharedTexture& b) {
        return a && b ? a->bytes == b->bytes : a == b;
    };
    const auto [entry, isNew] = m_sameTextures.try_emplace({before.get(), after.get()});
    if (isNew)
        entry->second = haveSameBytes(before, after) && (!before || haveSameBytes(before->overlay, after->overlay));
    return entry->second;
}

std::string Looks::materialChange(const Object& before, const Object& after)
{
    const auto was = materialsOf(m_before, before);
    const auto is = materialsOf(m_after, after);
    if (namesOf(was) != namesOf(is))
        return formatted("{} → {}", namesOf(was), namesOf(is));
    for (const auto& [name, material] : is) {
        if (!isSame(was.at(name)->texture, material->texture))
            return name + " has another texture";
        if (glm::distance(was.at(name)->colour, material->colour) > 0.002F)
            return name + " has another colour";
    }
    return before.colour == after.colour ? "" : "its type has another colour";
}

} // namespace pfb
