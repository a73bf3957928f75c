#pragma once

#include "core/model/Prefab.h"

namespace pfb {

/// The children of each object, in file order.
class Hierarchy {
public:
    Hierarchy() = default;
    /// `included` is empty, or says for each object whether it has a place; then its parent must have one too.
    explicit Hierarchy(const Prefab& prefab, const std::vector<bool>& included = {});

    /// With no parent, the roots.
    const std::vector<ObjectId>& children(std::optional<ObjectId> parent) const
    {
        return parent ? m_children[*parent] : m_roots;
    }
    /// An object's place among its siblings.
    std::uint32_t row(ObjectId object) const { return m_rows[object]; }

private:
    std::vector<ObjectId> m_roots;
    std::vector<std::vector<ObjectId>> m_children;
    std::vector<std::uint32_t> m_rows;
};

/// For each object, whether it is one of `roots` or lies beneath one.
std::vector<bool> subtreesOf(const Prefab& prefab, const std::vector<ObjectId>& roots);

/// For each object, whether it is marked or lies above one that is.
std::vector<bool> withAncestors(const Prefab& prefab, std::vector<bool> marked);

/// Throws std::length_error, with a message for the user, for more objects than a prefab may have.
void requireObjectCount(std::size_t count);

/// Gives each object its path: the node names from the root down, joined by "/". A "/" inside a name is written
/// "%2F", and a name that an earlier sibling has gets "[2]", "[3]" and so on.
/// Throws likewise if the prefab has too many objects, or is nested too deep.
void assignPaths(Prefab& prefab);

} // namespace pfb
