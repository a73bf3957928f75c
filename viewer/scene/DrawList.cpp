#include "viewer/scene/DrawList.h"

#include "core/model/Measure.h"
#include "viewer/scene/Icons.h"
#include "viewer/scene/ShapePieces.h"

#include <map>

namespace pfb {
namespace {

/// Geometry gets a draw call of its own once its copies add up to this many vertices.
constexpr std::size_t leastInstancedVertices = 4096;
/// Below this size, a software renderer spends longer starting each copy than drawing it.
constexpr std::size_t leastVerticesPerCopy = 32;

template <typename Item>
void append(QByteArray& bytes, const std::vector<Item>& items)
{
    bytes.append(reinterpret_cast<const char*>(items.data()), std::ssize(items) * qsizetype{sizeof(Item)});
}

void merge(Batch& batch, const MeshPart& part, float slot)
{
    std::vector<std::uint32_t> indices = part.indices;
    const auto first = static_cast<std::uint32_t>(batch.vertices.size() / sizeof(Vertex));
    for (std::uint32_t& index : indices)
        index += first;
    append(batch.indices, indices);
    append(batch.vertices, part.vertices);
    append(batch.slotIds, std::vector(part.vertices.size(), slot));
}

class Batcher {
public:
    void add(Pass pass, const MeshPart& part, std::uint32_t slot, const SharedTexture& texture = {})
    {
        if (part.indices.empty())
            return;
        const auto [entry, isNew] = m_groupIndex.try_emplace({pass, &part, texture.get()}, m_groups.size());
        if (isNew)
            m_groups.push_back({pass, &part, texture});
        m_groups[entry->second].slotIds.push_back(static_cast<float>(slot));
    }

    std::vector<Batch> finish() const
    {
        std::vector<Batch> batches;
        std::map<std::pair<Pass, const Texture*>, std::size_t> mergedIndex;
        for (const Group& group : m_groups) {
            const std::size_t size = group.part->vertices.size();
            if (size >= leastVerticesPerCopy && size * group.slotIds.size() >= leastInstancedVertices) {
                Batch& batch = batches.emplace_back(Batch{group.pass, group.texture});
                append(batch.vertices, group.part->vertices);
                append(batch.indices, group.part->indices);
                append(batch.slotIds, group.slotIds);
                batch.isInstanced = true;
                continue;
            }
            const auto [entry, isNew] = mergedIndex.try_emplace({group.pass, group.texture.get()}, batches.size());
            if (isNew)
                batches.push_back({group.pass, group.texture});
            for (const float slot : group.slotIds)
                merge(batches[entry->second], *group.part, slot);
        }
        return batches;
    }

private:
    struct Group {
        Pass pass;
        const MeshPart* part;
        SharedTexture texture;
        std::vector<float> slotIds;
    };

    // Groups keep the order of first use, not of addresses, so that the picture is the same on every run.
    std::vector<Group> m_groups;
    std::map<std::tuple<Pass, const MeshPart*, const Texture*>, std::size_t> m_groupIndex;
};

glm::vec4 overlayColour(Overlay overlay, const Object& object)
{
    const QColor colour = object.colour ? displayColour(*object.colour) : styleOf(overlay).colour;
    return {colour.redF(), colour.greenF(), colour.blueF(), styleOf(overlay).fillOpacity};
}

glm::vec4 meshColour(const Object& object, const Material& material)
{
    // The grey that stands in for a missing material would only dull a mesh's own colours.
    const bool isPainted = object.mesh->hasColours && material.name.empty();
    return {object.colour.value_or(isPainted ? glm::vec3(1) : material.colour), 1};
}

} // namespace

DrawList buildDrawList(const Prefab& prefab)
{
    DrawList list;
    Batcher batcher;
    const auto addSlot = [&](const Slot& slot) {
        list.slotList.push_back(slot);
        return nextId(list.slotList) - 1;
    };

    for (ObjectId id = 0; id < prefab.objects.size(); ++id) {
        const Object& object = prefab.objects[id];
        for (std::size_t part = 0; object.mesh && part < object.mesh->parts.size(); ++part) {
            const Material& material = prefab.materials[object.materials[part]];
            const std::uint32_t slot = addSlot({id, std::nullopt, object.world, meshColour(object, material)});
            batcher.add(Pass::Meshes, object.mesh->parts[part], slot, material.texture);
        }
        if (const auto overlay = iconOverlayOf(object.kind))
            batcher.add(Pass::Icons, iconQuad(*overlay),
                        addSlot({id, overlay, object.world, overlayColour(*overlay, object)}));
    }

    ShapePieces pieces(contentBounds(prefab));
    for (const Shape& shape : prefab.shapes) {
        const Overlay overlay = overlayOf(prefab, shape);
        // A field has nothing but its shapes to show its colour on.
        const Object& owner = prefab.objects[shape.body ? prefab.bodies[*shape.body].object : shape.object];
        const Object& painter = owner.kind == Kind::Field ? owner : prefab.objects[shape.object];
        for (const ShapePiece& piece : pieces.of(shape)) {
            const std::uint32_t slot = addSlot({shape.object, overlay, piece.world, overlayColour(overlay, painter)});
            for (const MeshPart& part : piece.figure->surface->parts)
                batcher.add(Pass::Fills, part, slot);
            batcher.add(Pass::Edges, piece.figure->edges, slot);
        }
    }
    list.batches = batcher.finish();
    return list;
}

Batch gridBatch()
{
    constexpr int reach = 120;
    MeshPart lines;
    for (int line = -reach; line <= reach; ++line) {
        for (const int end : {-reach, reach})
            lines.vertices.push_back({{line, 0, end}, {1, 0, 0}});
        for (const int end : {-reach, reach})
            lines.vertices.push_back({{end, 0, line}, {0, 0, 1}});
    }
    for (std::uint32_t index = 0; index < lines.vertices.size(); ++index)
        lines.indices.push_back(index);
    Batch batch{Pass::Grid};
    merge(batch, lines, 0);
    return batch;
}

} // namespace pfb
