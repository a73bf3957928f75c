#pragma once

#include "core/formats/superdex/Field.h"
#include "core/formats/superdex/ShapeFile.h"

#include <map>

namespace pfb::superdex {

struct Document {
    std::filesystem::path file;
    std::shared_ptr<const nlohmann::json> json;
};

struct RenderModel {
    SharedMesh mesh; ///< In the prefab's axes.
    std::vector<MaterialId> materials;
};

Result<Document> readDocument(const LoadContext& context);

/// Finds the files that a prefab refers to, and reads each once. Each accessor takes the field that holds the path,
/// reports a file that is missing or invalid, and then gives null.
class Assets {
public:
    Assets(const LoadContext& context, PrefabBuilder& prefab);

    const Document* document(const Field& path);
    const ShapeFile* shape(const Field& path);
    const RenderModel* renderModel(const Field& path);

    /// The mesh with a transform baked in; the same one for the same arguments.
    SharedMesh baked(const SharedMesh& mesh, const glm::dmat4& matrix);
    /// The assets root and how it was chosen, in words.
    std::string rootText() const;

private:
    struct Root {
        std::filesystem::path folder;
        const char* origin;
    };

    /// What `read` gives for the file, which the project parses once.
    template <typename Value>
    const Value* asset(const Field& path, Result<Value> (*read)(const LoadContext&));
    std::optional<std::filesystem::path> locate(const Field& path);

    const LoadContext& m_context;
    PrefabBuilder& m_prefab;
    std::vector<Root> m_roots; ///< Candidates, until one of them has a file: one root serves the whole tree.
    bool m_isRootKnown = false;
    std::map<std::filesystem::path, std::optional<std::filesystem::path>> m_located;
    std::set<const void*> m_invalid; ///< Each is reported once.
    std::map<const Imported*, RenderModel> m_models;
    std::map<std::pair<SharedMesh, std::array<double, 16>>, SharedMesh> m_baked;
};

} // namespace pfb::superdex
