#pragma once

#include "core/formats/godot/geometry/Brush.h"
#include "core/formats/godot/tree/Library.h"

namespace pfb::godot {

/// Turns mesh and material resources into a prefab's, each once.
class Looks {
public:
    Looks(Library& library, PrefabBuilder& prefab) : m_library(library), m_prefab(prefab) {}

    /// Without a mesh if the value has none that can be drawn.
    const Drawn& meshOf(const Value& mesh);
    /// With the materials that a node puts in place of the mesh's own.
    Drawn meshOf(const Value& mesh, const Node& node);
    MaterialId materialOf(const Value& material);

private:
    struct Entry {
        Drawn drawn;
        std::vector<std::size_t> surfaces; ///< The number of each part in its resource.
    };

    const Entry& entryOf(const Value& mesh);
    Entry read(const Resource& mesh);
    Material readMaterial(const Resource& resource);
    void dropUnusedColours(Drawn& drawn);
    SharedTexture textureOf(const Value& value);

    Library& m_library;
    PrefabBuilder& m_prefab;
    std::map<const Resource*, Entry> m_meshes;
    std::map<std::pair<std::uint64_t, bool>, Entry> m_primitives; ///< By their values, which many repeat.
    std::map<const Resource*, MaterialId> m_materials;
    std::set<SharedTexture> m_checked;
    std::set<MaterialId> m_ignoringColours;
    std::map<SharedMesh, SharedMesh> m_colourless;
};

} // namespace pfb::godot
