#include "core/formats/godot/tree/Library.h"

#include "core/assets/Refusal.h"
#include "core/formats/godot/Catalogue.h"
#include "core/formats/godot/tree/Model.h"
#include "core/tasks/Parallel.h"

#include <algorithm>

namespace fs = std::filesystem;

namespace pfb::godot {

namespace {

constexpr int deepestInstance = 64;

bool hasExtension(const fs::path& file, std::string_view extensions)
{
    return hasWord(extensions, lowerCase(file.extension().string()));
}

bool isModelFile(const fs::path& file)
{
    return hasExtension(file, ".glb .gltf .fbx .obj");
}

bool isResourceFile(const fs::path& file)
{
    return hasExtension(file, ".tres .res .mesh .msh .material .meshlib .shape .multimesh .phymat");
}

} // namespace

Library::Library(const LoadContext& context, Findings& findings)
    : m_context(context), m_findings(findings), m_workspace(context.source, context.file),
      m_isGodot3{m_workspace.isGodot3(false), m_workspace.isGodot3(true)}
{
}

const Result<Document>& Library::open(const fs::path& file)
{
    const Result<Document>& document = documentAt(m_context.source, file);
    if (document && m_opened.insert(file).second) {
        m_documents.push_back(&*document);
        prefetch(*document);
    }
    return document;
}

/// The project keeps what is read here, side by side, until it is asked for.
void Library::prefetch(const Document& document)
{
    std::set<const Link*> instanced;
    for (const NodeEntry& node : document.nodes)
        instanced.insert(node.instance.link());
    std::vector<fs::path> wanted;
    for (const SharedLink& link : document.links)
        if (const Workspace::Target& target = m_workspace.targetOf(*link);
            target.exists && !m_opened.contains(target.file) &&
            (instanced.contains(link.get()) || link->type.contains("Mesh")))
            wanted.push_back(target.file);
    parallelFor(wanted.size(), [&](std::size_t index) {
        ProjectFiles files(m_context.source.project());
        if (isModelFile(wanted[index]))
            importedModel({files, wanted[index], m_context.config, m_context.reading}, m_isGodot3[0]);
        else if (isSceneFile(wanted[index]) || isResourceFile(wanted[index]))
            documentAt(files, wanted[index]);
    });
}

Result<std::shared_ptr<const Tree>> Library::modelAt(const fs::path& file)
{
    const Result<Model>& model =
        importedModel({m_context.source, file, m_context.config, m_context.reading}, m_isGodot3[0]);
    if (model && m_opened.insert(file).second)
        m_findings.append_range(model->findings);
    return model.transform([](const Model& own) { return own.tree; });
}

// NOLINTBEGIN(misc-no-recursion): the depth is limited

Result<std::shared_ptr<const Tree>> Library::sceneAt(const fs::path& file)
{
    // This stands until the scene is done.
    const auto [entry, isNew] = m_scenes.try_emplace(file, failure(shownPath(file), "it contains itself"));
    if (!isNew)
        return entry->second;
    if (isModelFile(file))
        return entry->second = modelAt(file);
    if (m_depth == deepestInstance)
        throw std::length_error(formatted("its instances are nested deeper than the limit of {}", deepestInstance));
    ++m_depth;
    entry->second = open(file).and_then([&](const Document& document) -> Result<std::shared_ptr<const Tree>> {
        try {
            return std::make_shared<const Tree>(instantiate(document, file, *this));
        } catch (const Refusal& refusal) {
            return failure(shownPath(file), refusal.what(), refusal.place);
        }
    });
    --m_depth;
    return entry->second;
}

const Tree* Library::sceneOf(const Link& link)
{
    const std::optional<fs::path> file = existing(link, Need::Level);
    if (!file)
        return nullptr;
    if (!isSceneFile(*file) && !isModelFile(*file) && !isResourceFile(*file)) {
        if (m_reported.insert(*file).second)
            report(m_findings, pfb::rules::notRead, std::nullopt,
                   formatted("{} is in a format that only the editor can import, so it is left out.", link.path),
                   "Export it as glTF, and instance that.")
                .source = link.source;
        return nullptr;
    }
    const Result<std::shared_ptr<const Tree>> scene = sceneAt(*file);
    if (!scene)
        reportUnread(link, scene.error());
    return scene ? scene->get() : nullptr;
}

// NOLINTEND(misc-no-recursion)

const Resource* Library::resourceOf(const Value& value, Need need)
{
    if (!value.link())
        return value.resource();
    const auto [entry, isNew] = m_resources.try_emplace(value.link());
    const std::optional<fs::path> file = isNew ? existing(*value.link(), need) : std::nullopt;
    if (!file || !(isModelFile(*file) || isResourceFile(*file)))
        return entry->second;
    const Result<const Resource*> found =
        isModelFile(*file) ? modelAt(*file).transform([](const auto& tree) { return tree->front()["mesh"].resource(); })
                           : open(*file).transform([](const Document& document) { return document.resource.get(); });
    if (!found)
        reportUnread(*value.link(), found.error());
    return entry->second = found.value_or(nullptr);
}

std::optional<fs::path> Library::existing(const Link& link, Need need)
{
    const Workspace::Target& target = m_workspace.targetOf(link);
    if (target.exists)
        return target.file;
    if (need == Need::Level && m_reported.insert(target.file).second) {
        Finding& finding = report(m_findings, pfb::rules::missingFile, std::nullopt,
                                  formatted("{} is missing.", link.path), "Restore the file, or replace what uses it.");
        finding.source = link.source;
        finding.detail = link.path;
    }
    return std::nullopt;
}

void Library::reportUnread(const Link& link, const Error& error)
{
    if (!m_reported.insert(m_workspace.targetOf(link).file).second)
        return;
    Finding& finding = report(m_findings, pfb::rules::invalidFile, std::nullopt, error.message() + '.',
                              "Mend the file, or replace what uses it.");
    finding.source = link.source;
    finding.detail = link.path;
}

void Library::checkLinks()
{
    for (const Document* document : m_documents) {
        for (const SharedLink& link : document->links) {
            const Workspace::Target& target = m_workspace.targetOf(*link);
            // The editor makes these when it imports.
            const bool isMade = link->path.starts_with("res://.") || link->path.ends_with(".translation");
            if (!target.differsInCase && (target.exists || isMade || !m_reported.insert(target.file).second))
                continue;
            Finding& finding =
                target.exists
                    ? report(m_findings, rules::pathCase, std::nullopt,
                             formatted("{} is really {}.", link->path, m_workspace.resourcePath(target.file)),
                             "Give the path and the file the same letter case.")
                    : report(m_findings, rules::missingResource, std::nullopt, formatted("{} is missing.", link->path),
                             "Restore the file, or clear the property that uses it.");
            finding.source = link->source;
            finding.detail = link->path;
        }
    }
}

} // namespace pfb::godot
