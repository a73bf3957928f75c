#include "core/model/Hierarchy.h"

#include <algorithm>
#include <stdexcept>
#include <unordered_map>

namespace pfb {
namespace {

std::string pathSegment(std::string_view node)
{
    std::string segment;
    for (const char character : node) {
        if (character == '/')
            segment += "%2F";
        else
            segment += character;
    }
    return segment;
}

/// Paths grow with the square of the depth, so that has to have a limit.
void requireWithinLimits(const Prefab& prefab)
{
    constexpr std::size_t deepest = 1000;
    constexpr std::size_t mostPathBytes = 512 << 20;
    requireObjectCount(prefab.objects.size());
    std::vector<std::size_t> depths;
    std::vector<std::size_t> pathBytes;
    std::size_t total = 0;
    for (const Object& object : prefab.objects) {
        const std::optional<ObjectId> parent = object.parentInFile();
        depths.push_back(parent ? depths[*parent] + 1 : 1);
        pathBytes.push_back((object.parent ? pathBytes[*object.parent] + 1 : 0) + object.node.size());
        total += pathBytes.back();
        if (depths.back() > deepest)
            throw std::length_error(object.node + " is nested deeper than the limit of 1,000 levels");
        if (total > mostPathBytes)
            throw std::length_error("the paths of its objects take more than the limit of 512 MiB");
    }
}

} // namespace

Hierarchy::Hierarchy(const Prefab& prefab, const std::vector<bool>& included) : m_children(prefab.objects.size())
{
    for (ObjectId id = 0; id < prefab.objects.size(); ++id) {
        const auto parent = prefab.objects[id].parent;
        std::vector<ObjectId>& siblings = parent ? m_children[*parent] : m_roots;
        m_rows.push_back(nextId(siblings));
        if (included.empty() || included[id])
            siblings.push_back(id);
    }
}

std::vector<bool> subtreesOf(const Prefab& prefab, const std::vector<ObjectId>& roots)
{
    std::vector<bool> inside(prefab.objects.size());
    for (const ObjectId root : roots)
        inside[root] = true;
    for (ObjectId id = 0; id < inside.size() && !roots.empty(); ++id)
        if (const auto parent = prefab.objects[id].parent; parent && inside[*parent])
            inside[id] = true;
    return inside;
}

std::vector<bool> withAncestors(const Prefab& prefab, std::vector<bool> marked)
{
    for (std::size_t id = marked.size(); id-- > 0;)
        if (const auto parent = prefab.objects[ObjectId(id)].parent; parent && marked[id])
            marked[*parent] = true;
    return marked;
}

void requireObjectCount(std::size_t count)
{
    if (count > 1'000'000)
        throw std::length_error("it has more than the limit of 1,000,000 objects");
}

void assignPaths(Prefab& prefab)
{
    requireWithinLimits(prefab);
    std::unordered_map<std::string, int> uses(prefab.objects.size());
    for (Object& object : prefab.objects) {
        const std::string wanted =
            (object.parent ? prefab.objects[*object.parent].path + '/' : std::string()) + pathSegment(object.node);
        object.path = wanted;
        while (!uses.try_emplace(object.path, 1).second)
            object.path = wanted + '[' + std::to_string(++uses[wanted]) + ']';
    }
}

} // namespace pfb
