#pragma once

#include "core/files/Disk.h"

#include <any>
#include <functional>
#include <map>
#include <memory>
#include <typeindex>

namespace pfb {

class ProjectFiles;

/// A tree of files in one version, as many loads share it: each file that several prefabs use is parsed once, each
/// index is made once, and it knows who uses whom. Safe across threads. Make a new one to see a later save.
class Project {
public:
    /// Reads from the disk unless given a source, which must outlive it.
    explicit Project(FileSource* source = nullptr) : m_source(source ? *source : m_disk) {}

    FileSource& source() const { return m_source; }

    /// All that a load has looked at, whether it was there or not.
    struct Uses {
        std::set<std::filesystem::path> files;
        std::set<std::filesystem::path> folders; ///< Those that it listed.
    };

    void recordUses(const std::filesystem::path& prefab, const FileSource& files);
    /// Empty unless the prefab has been loaded.
    Uses usesOf(const std::filesystem::path& prefab) const;

private:
    friend ProjectFiles;

    struct Asset {
        std::once_flag made;
        std::any value;
        Uses uses;
    };
    using Key = std::tuple<std::type_index, std::filesystem::path, std::string>;

    std::shared_ptr<const Asset> asset(const Key& key, std::function_ref<std::any(ProjectFiles&)> make);

    DiskSource m_disk;
    FileSource& m_source;
    mutable std::mutex m_mutex;
    std::map<Key, std::shared_ptr<Asset>> m_assets;
    std::size_t m_bytesHeld = 0;
    std::map<std::filesystem::path, Uses> m_uses;
};

/// One load's way into a project. It remembers what the load used, whether that was parsed now or before.
class ProjectFiles final : public FileSource {
public:
    explicit ProjectFiles(Project& project) : m_project(project) {}

    Project& project() const { return m_project; }

    /// What `make` gives for a file or folder; it lasts as long as this object. `make` reads through the source that it
    /// is handed, and is called once in the project for each type, path and `variant`.
    template <typename Make>
    const auto& asset(const std::filesystem::path& path, Make make, const std::string& variant = {})
    {
        using Value = std::invoke_result_t<Make, ProjectFiles&>;
        const auto erased = [&](ProjectFiles& files) { return std::any(make(files)); };
        return std::any_cast<const Value&>(held({typeid(Value), fullPath(path), variant}, erased));
    }

    /// The first of these files that exists.
    std::optional<std::filesystem::path> firstExisting(const std::vector<std::filesystem::path>& candidates);

private:
    friend Project;

    const std::any& held(const Project::Key& key, std::function_ref<std::any(ProjectFiles&)> make);

    Result<Bytes> readFile(const std::filesystem::path& file) override;
    bool isFile(const std::filesystem::path& file) override { return m_project.source().exists(file); }
    std::vector<FolderEntry> listFolder(const std::filesystem::path& folder) override
    {
        return m_project.source().list(folder);
    }

    Project& m_project;
    std::map<Project::Key, std::shared_ptr<const Project::Asset>> m_held;
    std::size_t m_bytesRead = 0;
};

} // namespace pfb
