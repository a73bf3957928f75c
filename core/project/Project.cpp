#include "core/project/Project.h"

#include <algorithm>

namespace fs = std::filesystem;

namespace pfb {
namespace {

/// Past this many bytes of files, what was parsed from them is let go. Loads keep what they are using.
constexpr std::size_t mostBytesHeld = 512 << 20;

} // namespace

void Project::recordUses(const fs::path& prefab, const FileSource& files)
{
    const std::scoped_lock lock(m_mutex);
    m_uses[fullPath(prefab)] = {files.tried(), files.listed()};
}

Project::Uses Project::usesOf(const fs::path& prefab) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_uses.find(prefab.empty() ? prefab : fullPath(prefab));
    return found == m_uses.end() ? Uses() : found->second;
}

std::shared_ptr<const Project::Asset> Project::asset(const Key& key, std::function_ref<std::any(ProjectFiles&)> make)
{
    std::unique_lock lock(m_mutex);
    if (m_bytesHeld > mostBytesHeld) {
        m_assets.clear();
        m_bytesHeld = 0;
    }
    const std::shared_ptr<Asset> entry = m_assets.try_emplace(key, std::make_shared<Asset>()).first->second;
    lock.unlock();

    std::call_once(entry->made, [&] {
        ProjectFiles files(*this);
        entry->value = make(files);
        entry->uses = {files.tried(), files.listed()};
        lock.lock();
        m_bytesHeld += files.m_bytesRead;
    });
    return entry;
}

const std::any& ProjectFiles::held(const Project::Key& key, std::function_ref<std::any(ProjectFiles&)> make)
{
    std::shared_ptr<const Project::Asset>& asset = m_held[key];
    if (!asset) {
        asset = m_project.asset(key, make);
        remember(asset->uses.files, asset->uses.folders);
    }
    return asset->value;
}

std::optional<fs::path> ProjectFiles::firstExisting(const std::vector<fs::path>& candidates)
{
    const auto found = std::ranges::find_if(candidates, [this](const fs::path& file) { return exists(file); });
    return found == candidates.end() ? std::nullopt : std::optional(*found);
}

Result<Bytes> ProjectFiles::readFile(const fs::path& file)
{
    Result<Bytes> bytes = m_project.source().read(file);
    m_bytesRead += bytes ? bytes->size() : 0;
    return bytes;
}

} // namespace pfb
