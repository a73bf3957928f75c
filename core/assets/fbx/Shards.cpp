#include "core/assets/fbx/Shards.h"

#include "core/tasks/Parallel.h"

#include <xxhash.h>

#include <algorithm>
#include <map>

namespace pfb::fbx {

namespace {

/// Of the artist's file. Small shards keep all cores busy, and one's memory serves for the next.
constexpr std::size_t shardBytes = 128 << 10;

struct Digest {
    std::uint64_t hash = 0;
    std::size_t bytes = 0;

    // NOLINTNEXTLINE(misc-no-recursion): records are read only to a small depth
    void add(const Record& record)
    {
        for (const std::string_view part : {record.name, record.values.rest()}) {
            hash = XXH3_64bits_withSeed(part.data(), part.size(), hash + record.children.size());
            bytes += part.size();
        }
        for (const Record& child : record.children)
            add(child);
    }
};

/// Of all that readPolygons() reads.
Digest digestOf(const PlacedGeometry& geometry)
{
    Digest digest{isDeformed(*geometry.element) ? std::hash<const Element*>()(geometry.element) : 0};
    for (const Record& record : geometry.element->record->children)
        if (hasWord("Vertices PolygonVertexIndex Layer LayerElementNormal LayerElementUV LayerElementColor "
                    "LayerElementMaterial",
                    record.name))
            digest.add(record);
    return digest;
}

/// Assimp splits a mesh by its materials. It is given stand-ins, which are named by the slots that they stand for.
class Shard {
public:
    void add(Polygons polygons, Surface& surface)
    {
        if (polygons.corners.empty())
            return;
        std::vector<std::int32_t> used;
        std::map<std::int32_t, std::int32_t> places;
        for (std::int32_t& slot : polygons.materials.indices) {
            const auto [place, isNew] = places.try_emplace(slot, nextId(used));
            if (isNew)
                used.push_back(slot);
            slot = place->second;
        }
        const Writer::Id model = writeModel(m_writer, polygons);
        for (const std::int32_t slot : used)
            m_writer.connect(standInFor(slot), model);
        m_surfaces.push_back(&surface);
    }

    void convert() &&
    {
        const RawScene scene = std::move(m_writer).convert();
        for (std::size_t i = 0; i < m_surfaces.size(); ++i) {
            if (i >= scene.nodes.size() || !scene.nodes[i].mesh)
                throw damage("the arrays of a mesh do not fit together");
            m_surfaces[i]->mesh = scene.meshes[*scene.nodes[i].mesh];
            for (const MaterialId material : scene.nodes[i].materials)
                m_surfaces[i]->materialSlots.push_back(std::stoi(scene.materials[material].material.name));
        }
    }

private:
    Writer::Id standInFor(std::int32_t slot)
    {
        const auto [entry, isNew] = m_standIns.try_emplace(slot);
        if (isNew) {
            entry->second = m_writer.beginObject("Material", std::to_string(slot), "");
            m_writer.add("ShadingModel", {"lambert"});
            m_writer.end();
        }
        return entry->second;
    }

    Writer m_writer;
    std::vector<Surface*> m_surfaces;
    std::map<std::int32_t, Writer::Id> m_standIns;
};

} // namespace

std::vector<Surface> convertGeometries(const Document& document, const std::vector<PlacedGeometry>& geometries,
                                       const Worlds& worlds)
{
    // Artists duplicate without linking, so most meshes of a level are copies.
    const std::vector<Digest> digests = parallelMap(geometries, digestOf);
    std::unordered_map<std::uint64_t, std::size_t> originals;
    std::vector<std::vector<std::size_t>> shards;
    std::size_t bytes = shardBytes;
    for (std::size_t index = 0; index < geometries.size(); ++index) {
        if (!originals.try_emplace(digests[index].hash, index).second)
            continue;
        if (bytes >= shardBytes) {
            shards.emplace_back();
            bytes = 0;
        }
        shards.back().push_back(index);
        bytes += digests[index].bytes;
    }

    std::vector<Surface> surfaces(geometries.size());
    parallelFor(shards.size(), [&](std::size_t number) {
        Shard shard;
        for (const std::size_t index : shards[number]) {
            Polygons polygons = readPolygons(document, *geometries[index].element->record);
            deform(polygons, document, geometries[index], worlds);
            shard.add(std::move(polygons), surfaces[index]);
        }
        std::move(shard).convert();
    });
    for (std::size_t index = 0; index < geometries.size(); ++index)
        if (const std::size_t original = originals.at(digests[index].hash); original != index)
            surfaces[index] = surfaces[original];
    return surfaces;
}

} // namespace pfb::fbx
