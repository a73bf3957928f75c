#pragma once

#include "core/formats/Format.h"
#include "core/formats/godot/files/Workspace.h"
#include "core/formats/godot/tree/Tree.h"

namespace pfb::godot {

/// The scenes and resources that one load reads. It reports those that it cannot.
class Library {
public:
    Library(const LoadContext& context, Findings& findings);

    Workspace& workspace() { return m_workspace; }
    Findings& findings() { return m_findings; }

    /// With all its instances in place.
    Result<std::shared_ptr<const Tree>> sceneAt(const std::filesystem::path& file);
    /// Null if it cannot be had.
    const Tree* sceneOf(const Link& link);

    /// Without one that is needed, a part of the level is missing.
    enum class Need { Level, Look };
    /// What a value holds or links to; null if that is no resource that can be read.
    const Resource* resourceOf(const Value& value, Need need = Need::Level);
    bool isGodot3(const Resource& resource) const { return m_isGodot3.at(resource.isFromGodot3 ? 1 : 0); }

    /// Reports the references that lead nowhere, of all the files that have been read.
    void checkLinks();

private:
    const Result<Document>& open(const std::filesystem::path& file);
    void prefetch(const Document& document);
    Result<std::shared_ptr<const Tree>> modelAt(const std::filesystem::path& file);
    std::optional<std::filesystem::path> existing(const Link& link, Need need);
    void reportUnread(const Link& link, const Error& error);

    const LoadContext& m_context;
    Findings& m_findings;
    Workspace m_workspace;
    std::array<bool, 2> m_isGodot3; ///< For a file from Godot 4, and from Godot 3.
    std::vector<const Document*> m_documents;
    std::set<std::filesystem::path> m_opened;
    std::set<std::filesystem::path> m_reported;
    std::map<std::filesystem::path, Result<std::shared_ptr<const Tree>>> m_scenes;
    std::map<const Link*, const Resource*> m_resources;
    int m_depth = 0;
};

/// Makes the nodes that a scene file lists. Throws a Refusal if they are no tree.
Tree instantiate(const Document& document, const std::filesystem::path& file, Library& library);

} // namespace pfb::godot
