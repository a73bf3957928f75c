#include "core/formats/godot/files/Workspace.h"

#include "core/assets/Refusal.h"
#include "core/tasks/Parallel.h"

#include <algorithm>
#include <ranges>

namespace fs = std::filesystem;

namespace pfb::godot {

namespace {

constexpr std::string_view scheme = "res://";

template <typename Parse>
auto parsed(FileSource& files, const fs::path& file, Parse parse)
{
    return files.read(file).and_then([&](const Bytes& bytes) -> Result<decltype(parse(""))> {
        try {
            return parse(asText(bytes));
        } catch (const Refusal& refusal) {
            return failure(shownPath(file), refusal.what(), refusal.place);
        }
    });
}

bool hasOwnUid(const fs::path& file)
{
    const std::string extension = lowerCase(file.extension().string());
    return isSceneFile(file) || hasWord(".tres .res .mesh .material .meshlib .shape .multimesh", extension);
}

/// From its header, or else from the file that the editor keeps beside it.
std::string uidOf(FileSource& files, const fs::path& file)
{
    const auto fromImport = [](std::string_view text) {
        return std::string(parseSettings(text)["remap"]["uid"].text());
    };
    const auto fromHeader = [](std::string_view bytes) {
        return isBinary(bytes) ? binaryUidOf(bytes) : textUidOf(bytes);
    };
    const auto fromLine = [](std::string_view text) { return std::string(text.substr(0, text.find_first_of("\r\n"))); };
    if (hasOwnUid(file))
        return parsed(files, file, fromHeader).value_or("");
    if (const fs::path import = file.string() + ".import"; files.exists(import))
        return parsed(files, import, fromImport).value_or("");
    return parsed(files, file.string() + ".uid", fromLine).value_or("");
}

/// Those with a uid, in the folders that the editor scans.
std::vector<fs::path> filesWithUids(FileSource& files, const fs::path& root, bool onlyScenes)
{
    constexpr int deepestFolder = 32; // Links may lead round in circles.
    constexpr std::size_t mostFolders = 100'000;
    std::vector<fs::path> found;
    std::vector<std::pair<fs::path, int>> folders{{root, 0}};
    for (std::size_t index = 0; index < std::min(folders.size(), mostFolders); ++index) {
        const auto [folder, depth] = folders[index];
        const std::vector<FolderEntry> entries = files.list(folder);
        const auto has = [&](std::string_view name) {
            return std::ranges::contains(entries, name, &FolderEntry::name);
        };
        if (has(".gdignore") || (depth > 0 && has("project.godot")))
            continue;
        for (const FolderEntry& entry : entries) {
            const fs::path path = folder / entry.name;
            const bool isSidecar = entry.name.ends_with(".import") || entry.name.ends_with(".uid");
            if (entry.isFolder && !entry.name.starts_with('.') && depth < deepestFolder)
                folders.emplace_back(path, depth + 1);
            else if (!entry.isFolder && (onlyScenes ? isSceneFile(path) : isSidecar || hasOwnUid(path)))
                found.push_back(isSidecar ? folder / path.stem() : path);
        }
    }
    return found;
}

fs::path rootOf(FileSource& files, const fs::path& scene)
{
    const std::vector<fs::path> folders = foldersAbove(scene);
    const auto found =
        std::ranges::find_if(folders, [&](const fs::path& folder) { return files.exists(folder / "project.godot"); });
    return found == folders.end() ? folders.front() : *found;
}

} // namespace

bool isSceneFile(const fs::path& file)
{
    return hasWord(".tscn .scn .escn", lowerCase(file.extension().string()));
}

const Result<Document>& documentAt(ProjectFiles& files, const fs::path& file)
{
    return files.asset(file, [&](ProjectFiles& own) {
        return parsed(own, file, [&](std::string_view bytes) {
            return isBinary(bytes) ? parseBinary(bytes, fullPath(file)) : parseText(bytes, fullPath(file));
        });
    });
}

const Result<Value>& settingsAt(ProjectFiles& files, const fs::path& file)
{
    return files.asset(
        file, [&](ProjectFiles& own) { return own.exists(file) ? parsed(own, file, parseSettings) : Value(); });
}

Workspace::Workspace(ProjectFiles& files, const fs::path& scene)
    : m_files(files), m_aside(files.project()), m_root(rootOf(files, scene))
{
}

bool Workspace::isGodot3(bool isFileFromGodot3) const
{
    constexpr int firstOfGodot4 = 5;
    const Value version = settings().value_or(Value())[""]["config_version"];
    return version.isNull() ? isFileFromGodot3 : version.integer(0) < firstOfGodot4;
}

const Workspace::UidTable& Workspace::uids(bool onlyScenes)
{
    const auto index = [&](ProjectFiles& files) {
        const std::vector<fs::path> all = filesWithUids(files, m_root, onlyScenes);
        const auto ids = parallelMap(all, [&](const fs::path& file) { return uidOf(files.project().source(), file); });
        return UidTable(std::from_range, std::views::zip(ids, all));
    };
    return m_aside.asset(m_root, index, onlyScenes ? "scenes" : "all");
}

std::vector<fs::path> Workspace::twinsOf(const fs::path& scene, const std::string& uid)
{
    std::vector<fs::path> twins;
    if (uid.empty() || settings().value_or(Value()).isNull())
        return twins;
    for (auto [entry, end] = uids(true).equal_range(uid); entry != end; ++entry)
        if (entry->second != scene && m_files.exists(entry->second))
            twins.push_back(entry->second);
    return twins;
}

std::optional<fs::path> Workspace::inAnyCase(const fs::path& file) const
{
    fs::path found = m_root;
    for (const fs::path& part : file.lexically_relative(m_root)) {
        const std::vector<FolderEntry> entries = m_files.list(found);
        auto entry = std::ranges::find(entries, part.string(), &FolderEntry::name);
        if (entry == entries.end())
            entry = std::ranges::find(entries, lowerCase(part.string()),
                                      [](const FolderEntry& each) { return lowerCase(each.name); });
        if (entry == entries.end())
            return std::nullopt;
        found /= entry->name;
    }
    return m_files.exists(found) ? std::optional(found) : std::nullopt;
}

Workspace::Target Workspace::locate(const Link& link)
{
    const std::string& uid = link.path.starts_with("uid://") ? link.path : link.uid;
    const bool isRooted = link.path.starts_with(scheme);
    const fs::path relative = fs::path(isRooted ? link.path.substr(scheme.size()) : link.path).relative_path();
    const fs::path file = ((isRooted ? m_root : link.source.file.parent_path()) / relative).lexically_normal();
    const bool exists = m_files.exists(file);
    if (!uid.empty() && !settings().value_or(Value()).isNull()) {
        const auto own = [&](ProjectFiles& files) { return uidOf(files, file); };
        // A known uid wins over the path.
        if (!exists || m_files.asset(file, own, "uid") != uid)
            if (const auto known = uids(false).find(uid); known != uids(false).end() && m_files.exists(known->second))
                return {known->second, true};
    }
    if (exists)
        return {file, true};
    const std::optional<fs::path> other = inAnyCase(file);
    return {other.value_or(file), other.has_value(), other.has_value()};
}

const Workspace::Target& Workspace::targetOf(const Link& link)
{
    const auto known = m_targets.find(&link);
    return known != m_targets.end() ? known->second : m_targets.emplace(&link, locate(link)).first->second;
}

std::string Workspace::resourcePath(const fs::path& file) const
{
    return std::string(scheme) + file.lexically_relative(m_root).generic_string();
}

} // namespace pfb::godot
