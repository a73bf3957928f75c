#include "core/formats/rayve/Importer.h"

#include "core/formats/rayve/Build.h"

namespace pfb::rayve {

Result<Prefab> Importer::read(const LoadContext& context)
{
    const Result<RawScene> scene = readModel(context.source, context.file, context.progress);
    if (!scene)
        return tl::unexpected(scene.error());

    std::vector<TypedNode> nodes = readNames(*scene, TypeTable());
    inferBehaviours(*scene, nodes);
    Prefab prefab = buildPrefab(*scene, nodes, findUnits(*scene, nodes));
    if (!scene->header.exporter.empty())
        prefab.properties.push_back({"Exported by", scene->header.exporter});
    return prefab;
}

} // namespace pfb::rayve
