#include "core/formats/godot/Reader.h"

#include "core/formats/godot/Catalogue.h"
#include "core/formats/godot/Level.h"

#include <algorithm>

namespace fs = std::filesystem;

namespace pfb::godot {

namespace {

/// What cannot be read may have one, and is then not passed over.
bool mayHave3dNode(Workspace& workspace, const fs::path& scene)
{
    std::set<fs::path> seen{scene};
    for (std::vector pending{scene}; !pending.empty();) {
        const fs::path file = pending.back();
        pending.pop_back();
        if (!isSceneFile(file) || !documentAt(workspace.files(), file))
            return true;
        for (const NodeEntry& node : documentAt(workspace.files(), file)->nodes) {
            if (natureOf(node.type) != Nature::Plain)
                return true;
            if (const Link* link = node.instance.link(); link && seen.insert(workspace.targetOf(*link).file).second)
                pending.push_back(workspace.targetOf(*link).file);
        }
    }
    return false;
}

void readProject(Workspace& workspace, bool isFromGodot3, PrefabBuilder& prefab)
{
    constexpr double usualGravity = 9.8; // m/s²
    const Result<Value>& settings = workspace.settings();
    if (!settings)
        report(prefab.findings, pfb::rules::invalidFile, std::nullopt, settings.error().message() + '.',
               "Mend the project's file.");
    const Value physics = settings.value_or(Value())["physics"];
    prefab.settings.gravity =
        physics["3d/default_gravity_vector"].vector(-worldUp) * physics["3d/default_gravity"].number(usualGravity);
    prefab.properties.push_back(
        {"Godot", std::int64_t{workspace.isGodot3(isFromGodot3) ? 3 : 4}, Property::Use::Export});
    if (settings && settings->isNull())
        prefab.choices.push_back({"res://", "the scene's own folder (no project.godot lies above it)"});
}

void checkUid(Workspace& workspace, const fs::path& file, const Document& document, Findings& findings)
{
    std::vector<std::string> twins;
    for (const fs::path& twin : workspace.twinsOf(file, document.uid))
        twins.push_back(workspace.resourcePath(twin));
    if (!twins.empty())
        report(findings, rules::uidDuplicate, std::nullopt,
               formatted("Its uid is also that of {}, so what refers to one may get the other.", listText(twins)),
               "Remove the uid from the first line of the copy; the editor gives it a new one.")
            .source.line = 1;
}

std::optional<Filter> playerFilterOf(Level& level)
{
    for (const NodeId id : level.order)
        if (const std::optional<BodyId> body = level.objectOf(id).body; body && level.prefab.bodies[*body].isPlayer)
            return Filter(level.tree[id]);
    return std::nullopt;
}

/// A source without a file is in the prefab's own.
void shortenSources(const fs::path& file, PrefabBuilder& prefab)
{
    const auto shorten = [&](Source& source) {
        if (source.file.native() == file.native())
            source.file.clear();
    };
    std::ranges::for_each(prefab.objects, shorten, &Object::source);
    std::ranges::for_each(prefab.findings, shorten, &Finding::source);
}

} // namespace

bool Reader::passesOver(ProjectFiles& files, const fs::path& file) const
{
    const auto isIgnored = [&](const fs::path& folder) {
        return files.asset(folder, [&](ProjectFiles& own) { return own.exists(folder / ".gdignore"); }, ".gdignore");
    };
    if (std::ranges::any_of(foldersAbove(file), isIgnored))
        return true;
    // Other engines use that ending too.
    if (!isSceneFile(file))
        return file.extension() == ".mesh" && isBinary(asText(files.read(file).value_or(Bytes())));
    Workspace workspace(files, file);
    return !mayHave3dNode(workspace, fullPath(file));
}

std::vector<Rule> Reader::rules() const
{
    return {rules::all.begin(), rules::all.end()};
}

Result<Imported> Reader::read(const LoadContext& context)
{
    const fs::path file = fullPath(context.file);
    PrefabBuilder prefab;
    Library library(context, prefab.findings);
    const Result<std::shared_ptr<const Tree>> tree = library.sceneAt(file);
    if (!tree)
        return failure(context.file, tree.error().cause, tree.error().place);

    const Document& document = *documentAt(context.source, file);
    readProject(library.workspace(), document.isFromGodot3, prefab);
    checkUid(library.workspace(), file, document, prefab.findings);
    Level level(**tree, library, prefab);
    addNodes(level);
    level.layers.finish(playerFilterOf(level));
    checkPhysics(level);
    noteScripts(level);
    library.checkLinks();
    shortenSources(file, prefab);
    return std::move(prefab).finish();
}

} // namespace pfb::godot
