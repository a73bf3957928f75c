#pragma once

#include "core/formats/Format.h"
#include "core/formats/mukia/MeshJson.h"

#include <map>

namespace pfb::mukia {

/// The meshes and textures of a scene. Their paths start at the game's folder, which is some folder above the scene.
/// Each fault is reported once, for the first object that meets it.
class Resources {
public:
    Resources(const LoadContext& context, PrefabBuilder& prefab) : m_context(context), m_prefab(prefab) {}

    /// Null if there is none to be had.
    SharedMesh meshFile(const std::string& path, ObjectId user, int line);
    SharedMesh inlineMesh(const nlohmann::json& json, ObjectId user, int line);
    MaterialId material(const std::string& firstTexture, const std::string& secondTexture, ObjectId user, int line);

private:
    std::optional<std::filesystem::path> locate(std::string path, const Rule& ifMissing, ObjectId user, int line);
    SharedMesh accept(const Result<ReadMesh>& read, const Rule& ifInvalid, ObjectId user, int line);
    SharedTexture texture(const std::string& name, ObjectId user, int line);

    const LoadContext& m_context;
    PrefabBuilder& m_prefab;
    std::map<std::string, SharedMesh> m_meshes; ///< By path, or by their text.
    std::map<std::string, SharedTexture> m_textures;
    std::map<std::pair<std::string, std::string>, MaterialId> m_materials;
};

Result<ReadMesh> readMeshFile(FileSource& source, const std::filesystem::path& file);
void reportFaults(Findings& findings, const ReadMesh& mesh, ObjectId user, int line);

} // namespace pfb::mukia
