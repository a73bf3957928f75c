#pragma once

#include "core/model/Prefab.h"

#include <map>

namespace pfb {

/// Compares how two objects are drawn. Each pair of meshes or textures is compared once, however many use it.
class Looks {
public:
    Looks(const Prefab& before, const Prefab& after) : m_before(before), m_after(after) {}

    /// Each gives the difference in words, or nothing.
    std::string meshChange(const SharedMesh& before, const SharedMesh& after);
    std::string materialChange(const Object& before, const Object& after);

private:
    bool isSame(const SharedTexture& before, const SharedTexture& after);

    const Prefab& m_before;
    const Prefab& m_after;
    std::map<std::pair<const Mesh*, const Mesh*>, std::string> m_meshChanges;
    std::map<std::pair<const Texture*, const Texture*>, bool> m_sameTextures;
};

} // namespace pfb
