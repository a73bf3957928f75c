#include "core/formats/Convert.h"

#include "core/formats/mukia/MeshJson.h"
#include "core/model/Flatten.h"
#include "core/model/Text.h"

namespace pfb {

Result<std::string> convertPrefab(const Prefab& prefab, const std::filesystem::path& output)
{
    if (!endsWithAnyCase(output.string(), ".mesh"))
        return failure(output, "only Mukia meshes can be written, and their names end in .mesh");
    const SharedMesh mesh = flatten(prefab).mesh;
    if (mesh->triangleCount() == 0)
        return failure(prefab.file, "it has no triangles to convert");
    if (!mesh->isFinite)
        return failure(prefab.file, "it has vertices that are infinite or not a number");
    return mukia::meshJson(*mesh);
}

} // namespace pfb
