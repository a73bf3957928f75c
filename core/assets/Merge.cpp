#include "core/assets/Merge.h"

#include "core/model/Fingerprint.h"
#include "core/model/Prefab.h"

#include <array>
#include <bit>
#include <map>
#include <unordered_map>

namespace pfb {
namespace {

class Merger {
public:
    RawScene scene;

    void add(RawNode node, const ParsedScene& shard)
    {
        if (node.mesh) {
            const auto [entry, isNew] = m_meshes.try_emplace(shard.meshHashes[*node.mesh], nextId(scene.meshes));
            if (isNew)
                scene.meshes.push_back(shard.raw.meshes[*node.mesh]);
            node.mesh = entry->second;
        }
        for (MaterialId& material : node.materials)
            material = idOf(shard.raw.materials[material]);
        scene.nodes.push_back(std::move(node));
    }

private:
    MaterialId idOf(const RawMaterial& raw)
    {
        MaterialId& id = m_idOfRaw.try_emplace(&raw, MaterialId(scene.materials.size())).first->second;
        if (id < scene.materials.size())
            return id;

        Fingerprint print;
        print.add(raw.material.name).add(raw.material.colour, 1e-6).add(raw.baseColour.reference);
        print.add(PropertyValue(raw.material.properties).text());
        for (const RawTexture& map : raw.maps)
            print.add(map.reference);
        const auto [entry, isNew] = m_materials.try_emplace(print.value(), id);
        if (isNew) {
            RawMaterial& kept = scene.materials.emplace_back(raw);
            share(kept.baseColour);
            for (RawTexture& map : kept.maps)
                share(map);
        }
        return id = entry->second;
    }

    void share(RawTexture& texture)
    {
        if (texture.embedded)
            texture.embedded = m_textures.try_emplace(texture.reference, texture.embedded).first->second;
    }

    std::unordered_map<std::uint64_t, std::uint32_t> m_meshes;
    std::unordered_map<const RawMaterial*, MaterialId> m_idOfRaw;
    std::unordered_map<std::uint64_t, MaterialId> m_materials;
    std::map<std::string, SharedTexture> m_textures;
};

} // namespace

RawScene mergeShards(std::vector<ParsedScene> shards)
{
    Merger merger;
    merger.scene.header = shards.front().raw.header;
    merger.scene.nodes.reserve(shards.front().raw.nodes.size());
    for (std::size_t node = 0; node < shards.front().raw.nodes.size(); ++node) {
        ParsedScene* owner = &shards.front();
        for (ParsedScene& shard : shards)
            owner = shard.raw.nodes.at(node).mesh ? &shard : owner;
        merger.add(std::move(owner->raw.nodes[node]), *owner);
    }
    return std::move(merger.scene);
}

} // namespace pfb
