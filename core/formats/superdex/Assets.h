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

/// Finds the files that a prefab refers to, and reads each once. Each accessor takes the field that holds the path,
/// reports a file that is missing or invalid, and then gives null.
class Assets {
public:
    Assets(const LoadContext& context, Prefab& prefab);

    Result<Document> readDocument(const std::filesystem::path& file) const;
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

    template <typename Value, typename Read>
    const Value* cached(std::map<std::filesystem::path, std::optional<Value>>& cache, const Field& path, Read read);
    std::optional<std::filesystem::path> locate(const Field& path);

    const LoadContext& m_context;
    Prefab& m_prefab;
    std::vector<Root> m_roots; ///< Candidates, until one of them has a file: one root serves the whole tree.
    bool m_isRootKnown = false;
    std::map<std::filesystem::path, std::optional<std::filesystem::path>> m_located;
    std::map<std::filesystem::path, std::optional<Document>> m_documents;
    std::map<std::filesystem::path, std::optional<ShapeFile>> m_shapes;
    std::map<std::filesystem::path, std::optional<RenderModel>> m_models;
    std::map<std::pair<SharedMesh, std::array<double, 16>>, SharedMesh> m_baked;
};

} // namespace pfb::superdex
