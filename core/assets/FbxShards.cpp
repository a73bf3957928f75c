#include "core/assets/FbxShards.h"

#include "core/model/Text.h"
#include "core/tasks/Parallel.h"

#include <QtEndian>

#include <xxhash.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace pfb::fbx {
namespace {

using Id = std::int64_t;

/// Less geometry than this is parsed sooner than another thread gets going.
constexpr std::size_t leastShardBytes = 256 << 10;
constexpr std::size_t usualInflation = 3;

constexpr std::array unusedRecords{"Edges", "LayerElementTangent", "LayerElementBinormal", "LayerElementSmoothing"};

bool isUnused(const Record& record)
{
    return std::ranges::contains(unusedRecords, record.name);
}

// NOLINTBEGIN(misc-no-recursion): records are read only to a small depth
std::size_t bytesOf(const Record& record)
{
    std::size_t bytes = record.name.size() + record.values.size();
    for (const Record& child : record.children)
        bytes += bytesOf(child);
    return bytes;
}

std::uint64_t contentHash(const Record& record, std::uint64_t hash)
{
    for (const Record& child : record.children) {
        if (isUnused(child))
            continue;
        for (const std::string_view part : {child.name, child.values})
            hash = XXH3_64bits_withSeed(part.data(), part.size(), hash + child.children.size());
        hash = contentHash(child, hash);
    }
    return hash;
}

void writeUnpacked(Writer& writer, const Record& record, std::string_view values)
{
    writer.begin(record, values);
    for (const Record& child : record.children) {
        if (isUnused(child))
            continue;
        const std::optional<std::string> array = unpackedArray(child.values);
        writeUnpacked(writer, child, array ? *array : child.values);
    }
    writer.end(record);
}
// NOLINTEND(misc-no-recursion)

/// An object's name is followed by "\0\1" and its class.
std::string_view nameOf(const Record& object)
{
    return object.text(1).substr(0, object.text(1).find('\0'));
}

} // namespace

Shards::Shards(File file, std::size_t cores) : m_file(std::move(file)), m_otherBytes(bytesOf(m_file.root))
{
    const Record* objects = m_file.root.child("Objects");
    const Record* connections = m_file.root.child("Connections");
    if (objects && connections) {
        std::unordered_map<Id, const Record*> byId(objects->children.size());
        for (const Record& object : objects->children) {
            const std::optional<Id> id = object.id(0);
            const bool isNew = id && byId.try_emplace(*id, &object).second;
            m_isDivisible = m_isDivisible && isNew;
            if (isNew && object.name == "Geometry" && object.text(2) == "Mesh") {
                m_geometries[*id] = {&object, *id};
                m_originals.push_back(*id);
                m_otherBytes -= bytesOf(object);
            }
        }
        findCopies(*connections, byId);
    }
    share(cores);
}

/// Assimp gives all users of one geometry the materials of the first, so copies must agree in those too.
void Shards::findCopies(const Record& connections, const std::unordered_map<Id, const Record*>& objects)
{
    std::unordered_map<Id, std::vector<Id>> materialsOfModel;
    std::unordered_map<Id, Id> geometryOfModel;
    for (const Record& connection : connections.children) {
        const auto source = objects.find(connection.id(1).value_or(0));
        const Id model = connection.id(2).value_or(0);
        if (source != objects.end() && source->second->name == "Material")
            materialsOfModel[model].push_back(source->first);
        else if (source != objects.end() && source->second->name == "Geometry")
            m_isDivisible = geometryOfModel.try_emplace(model, source->first).second && m_isDivisible;
    }
    if (!m_isDivisible)
        return;
    std::unordered_map<Id, std::set<std::vector<Id>>> materialsOfGeometry;
    for (const auto& [model, geometry] : geometryOfModel)
        materialsOfGeometry[geometry].insert(materialsOfModel[model]);

    const auto hashes = parallelMap(m_originals, [this](Id id) { return contentHash(*m_geometries.at(id).record, 0); });
    std::map<std::tuple<std::uint64_t, std::string_view, std::set<std::vector<Id>>>, Id> firstAlike;
    for (std::size_t i = 0; i < hashes.size(); ++i) {
        Geometry& geometry = m_geometries[m_originals[i]];
        geometry.original =
            firstAlike
                .try_emplace({hashes[i], withoutNumber(nameOf(*geometry.record)), materialsOfGeometry[m_originals[i]]},
                             m_originals[i])
                .first->second;
    }
    std::erase_if(m_originals, [this](Id id) { return m_geometries[id].original != id; });
}

void Shards::share(std::size_t cores)
{
    std::vector<std::size_t> sizes;
    std::size_t total = 0;
    for (const Id id : m_originals)
        total += sizes.emplace_back(bytesOf(*m_geometries[id].record));
    const std::size_t forCores = std::min(cores, total / (leastShardBytes + m_otherBytes));
    const std::size_t forMemory = total / (leastShardBytes + 10 * m_otherBytes);
    const std::size_t wanted = m_isDivisible ? std::min(std::max(forCores, forMemory), m_originals.size()) : 1;
    m_bytes.resize(std::max<std::size_t>(wanted, 1));
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        const auto lightest = std::ranges::min_element(m_bytes);
        *lightest += sizes[i];
        m_geometries[m_originals[i]].shard = lightest - m_bytes.begin();
    }
}

std::string Shards::write(std::size_t shard) const
{
    Writer writer(m_file, 2 * m_otherBytes + usualInflation * m_bytes[shard]);
    for (const Record& section : m_file.root.children) {
        writer.begin(section, section.values);
        for (const Record& record : section.children) {
            if (section.name == "Objects")
                writeObject(writer, record, shard);
            else if (section.name == "Connections")
                writeConnection(writer, record, shard);
            else
                writer.copy(record);
        }
        writer.end(section);
    }
    return std::move(writer).finish();
}

void Shards::writeObject(Writer& writer, const Record& object, std::size_t shard) const
{
    const auto found = m_geometries.find(object.id(0).value_or(0));
    if (found == m_geometries.end() || found->second.record != &object)
        return writer.copy(object);
    if (found->second.original != found->first || found->second.shard != shard)
        return;

    // Assimp would name a nameless mesh after its first node, and all its other nodes would have that name for theirs.
    std::string values(object.values);
    if (nameOf(object).empty())
        values.replace(object.value(0).size(), object.value(1).size(), std::string_view("S\1\0\0\0-", 6));
    writeUnpacked(writer, object, values);
}

void Shards::writeConnection(Writer& writer, const Record& connection, std::size_t shard) const
{
    const auto found = m_geometries.find(connection.id(1).value_or(0));
    if (found == m_geometries.end())
        return writer.copy(connection);
    const Id original = found->second.original;
    if (m_geometries.at(original).shard != shard)
        return;
    std::string values(connection.values);
    qToLittleEndian(original, &values[connection.value(0).size() + 1]);
    writer.begin(connection, values);
    writer.end(connection);
}

} // namespace pfb::fbx
