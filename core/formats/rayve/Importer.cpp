#include "core/formats/rayve/Importer.h"

#include "core/formats/ImageFile.h"
#include "core/formats/Textures.h"
#include "core/formats/rayve/Build.h"
#include "core/formats/rayve/checks/Checks.h"

namespace pfb::rayve {
namespace {

bool isSkippedName(std::string_view name)
{
    return name.starts_with('_');
}

} // namespace

std::vector<ImportOption> Importer::options() const
{
    return {unitsOption, shapeSizeOption, shapeAxisOption, matchCaseOption, instanceByNameOption};
}

bool Importer::skips(std::string_view name) const
{
    return isSkippedName(name);
}

bool Importer::mayReferTo(std::string_view /*ending*/, const std::filesystem::path& file) const
{
    return isImageFile(file);
}

std::vector<Rule> Importer::rules() const
{
    return {rules::all.begin(), rules::all.end()};
}

void Importer::onLoadObject(LoadedObject& object)
{
    if (const Traits* declared = m_types->declaredTraits(object.type))
        object.traits = *declared;
    for (const auto& [type, make] : m_registered)
        if (m_types->key(type) == m_types->key(object.type))
            (m_instances[object.id] = make())->onLoad(object);
}

Result<Imported> Importer::read(const LoadContext& context)
{
    const Result<RawScene> scene = readModel(context.source, context.file, context.reading);
    if (!scene)
        return std::unexpected(scene.error());

    m_instances.clear();
    m_types.emplace(context.config);
    for (const auto& registered : m_registered)
        m_types->declare(registered.first);

    std::vector<TypedNode> nodes = readNames(*scene, *m_types);
    for (ObjectId id = 0; id < nodes.size(); ++id) {
        TypedNode& node = nodes[id];
        if (!node.isCustom)
            continue;
        LoadedObject object{id, node.name, node.type, scene->nodes[id].kind};
        onLoadObject(object);
        node.traits = std::move(object.traits);
        node.isKnown = node.isKnown || node.traits.behaviour;
    }
    inferBehaviours(*scene, nodes);

    const Options given(context.config);
    const Units units = findUnits(*scene, nodes, given);
    const Reading reading{*scene, nodes, units, *m_types, given};
    PrefabBuilder prefab = buildPrefab(reading);
    prefab.properties = headerProperties(scene->header);
    addMaterials(prefab, *scene, context, {.prefersMaterialName = true, .skips = isSkippedName});
    Imported imported = std::move(prefab).finish();
    runChecks(reading, imported);
    return imported;
}

} // namespace pfb::rayve
