#include "viewer/scene/Batches.h"

#include "core/model/Prefab.h"
#include "core/tasks/Parallel.h"

#include <numeric>

namespace pfb {
namespace {

/// Geometry gets a draw call of its own once its copies add up to this many vertices.
constexpr std::size_t leastInstancedVertices = 4096;
/// Below this size, a software renderer spends longer starting each copy than drawing it.
constexpr std::size_t leastVerticesPerCopy = 32;

MeshPart gridLines()
{
    constexpr int reach = 120;
    MeshPart lines;
    for (int line = -reach; line <= reach; ++line) {
        for (const int end : {-reach, reach})
            lines.vertices.push_back({{line, 0, end}, {1, 0, 0}});
        for (const int end : {-reach, reach})
            lines.vertices.push_back({{end, 0, line}, {0, 0, 1}});
    }
    lines.indices.resize(lines.vertices.size());
    std::ranges::iota(lines.indices, 0);
    return lines;
}

template <typename Item>
QByteArray borrowed(const std::vector<Item>& items)
{
    return QByteArray::fromRawData(reinterpret_cast<const char*>(items.data()),
                                   std::ssize(items) * qsizetype{sizeof(Item)});
}

void appendCopy(Batch& batch, const MeshPart& part)
{
    appendIndices(batch.whole.indices, part.indices,
                  static_cast<std::uint32_t>(itemsOf<Vertex>(batch.vertices).size()));
    std::ranges::copy(part.vertices, extend<Vertex>(batch.vertices, part.vertices.size()).begin());
}

} // namespace

void Batcher::add(Pass pass, const MeshPart& part, std::uint32_t slot, const TextureUse& paint, const SharedMesh& mesh)
{
    if (part.indices.empty())
        return;
    const auto [entry, isNew] = m_groupIndex.try_emplace({pass, &part, paint}, m_groups.size());
    if (isNew)
        m_groups.push_back({pass, &part, paint, mesh});
    m_groups[entry->second].slotIds.push_back(slot);
}

std::vector<Batch> Batcher::finish() const
{
    std::vector<Batch> batches;
    std::vector<std::vector<const Group*>> members;
    std::map<std::pair<Pass, TextureUse>, std::size_t> mergedIndex;
    for (const Group& group : m_groups) {
        const std::size_t size = group.part->vertices.size();
        const bool isInstanced = size >= leastVerticesPerCopy && size * group.slotIds.size() >= leastInstancedVertices;
        const std::size_t index =
            isInstanced ? batches.size()
                        : mergedIndex.try_emplace({group.pass, group.paint}, batches.size()).first->second;
        if (index == batches.size()) {
            batches.push_back({group.pass, group.paint, isInstanced});
            members.emplace_back();
        }
        members[index].push_back(&group);
    }
    parallelFor(batches.size(), [&](std::size_t index) { fill(batches[index], members[index]); });
    return batches;
}

void Batcher::fill(Batch& batch, const std::vector<const Group*>& groups)
{
    for (const Group* group : groups) {
        const MeshPart& part = *group->part;
        batch.pieces.push_back({static_cast<std::uint32_t>(itemsOf<Vertex>(batch.vertices).size()),
                                nextId(part.vertices), itemsOf<std::uint32_t>(batch.whole.indices).size(),
                                part.indices.size(), group->slotIds});
        if (batch.isInstanced && group->mesh) {
            batch.owner = group->mesh;
            batch.vertices = borrowed(part.vertices);
            batch.whole.indices = borrowed(part.indices);
        } else {
            for (std::size_t copy = 0; copy < (batch.isInstanced ? 1 : group->slotIds.size()); ++copy)
                appendCopy(batch, part);
        }
        for (const std::uint32_t slot : group->slotIds)
            std::ranges::fill(extend<float>(batch.whole.slotIds, batch.isInstanced ? 1 : part.vertices.size()),
                              static_cast<float>(slot));
    }
}

std::vector<Batch> fixedBatches()
{
    const MeshPart grid = gridLines();
    const MeshPart screen{{{{-1, -1, 0}}, {{3, -1, 0}}, {{-1, 3, 0}}}, {0, 1, 2}};
    Batcher batcher;
    batcher.add(Pass::Grid, grid, 0);
    batcher.add(Pass::Screen, screen, 0);
    return batcher.finish();
}

} // namespace pfb
