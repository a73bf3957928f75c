#include "core/assets/Merge.h"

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
        for (std::uint32_t& material : node.materials)
            material = idOf(shard.raw.materials[material]);
        scene.nodes.push_back(std::move(node));
    }

private:
    std::uint32_t idOf(const RawMaterial& raw)
    {
        const Material& material = raw.material;
        const auto [entry, isNew] = m_materials.try_emplace(
            {material.name, raw.textureReference, std::bit_cast<std::array<std::uint32_t, 3>>(material.colour)},
            nextId(scene.materials));
        if (isNew) {
            SharedTexture& texture = scene.materials.emplace_back(raw).material.texture;
            if (texture)
                texture = m_textures.try_emplace(raw.textureReference, texture).first->second;
        }
        return entry->second;
    }

    std::unordered_map<std::uint64_t, std::uint32_t> m_meshes;
    std::map<std::tuple<std::string_view, std::string_view, std::array<std::uint32_t, 3>>, std::uint32_t> m_materials;
    std::map<std::string_view, SharedTexture> m_textures;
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
