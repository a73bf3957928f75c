#pragma once

#include "core/formats/godot/files/Document.h"
#include "core/project/Project.h"

namespace pfb::godot {

// Each of these reads a file once for the whole project.
const Result<Document>& documentAt(ProjectFiles& files, const std::filesystem::path& file);
/// Of project.godot or an .import file; null if there is no such file.
const Result<Value>& settingsAt(ProjectFiles& files, const std::filesystem::path& file);

/// The Godot project that a scene lies in, and where its references lead.
class Workspace {
public:
    Workspace(ProjectFiles& files, const std::filesystem::path& scene);

    ProjectFiles& files() const { return m_files; }
    /// Without a project.godot, it is the scene's own folder.
    const std::filesystem::path& root() const { return m_root; }
    const Result<Value>& settings() const { return settingsAt(m_files, m_root / "project.godot"); }
    /// Whose defaults hold: those of the project's version, or else of the file's.
    bool isGodot3(bool isFileFromGodot3) const;

    struct Target {
        std::filesystem::path file;
        bool exists = false;
        bool differsInCase = false;
    };

    const Target& targetOf(const Link& link);
    /// "res://levels/keep.tscn"
    std::string resourcePath(const std::filesystem::path& file) const;
    /// The project's other scenes that have this one's uid.
    std::vector<std::filesystem::path> twinsOf(const std::filesystem::path& scene, const std::string& uid);

private:
    using UidTable = std::multimap<std::string, std::filesystem::path>;

    Target locate(const Link& link);
    std::optional<std::filesystem::path> inAnyCase(const std::filesystem::path& file) const;
    const UidTable& uids(bool onlyScenes);

    ProjectFiles& m_files;
    /// The tables look at every file, and that must not count as using each.
    ProjectFiles m_aside;
    std::filesystem::path m_root;
    std::map<const Link*, Target> m_targets;
};

bool isSceneFile(const std::filesystem::path& file);

} // namespace pfb::godot
