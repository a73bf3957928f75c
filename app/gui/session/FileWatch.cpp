#include "app/gui/session/FileWatch.h"

#include <QFileInfo>

namespace pfb::gui {
namespace {

namespace fs = std::filesystem;

/// An exporter writes in bursts. A file counts as saved once it has not changed for this long.
constexpr std::chrono::milliseconds stillness(120);

Stamp stampOf(const fs::path& path)
{
    const QFileInfo info(path);
    return {info.isDir(), info.size(), info.lastModified(), info.metadataChangeTime()};
}

} // namespace

Result<Bytes> StampingSource::readFile(const fs::path& file)
{
    return m_disk.read(stamped(file));
}

bool StampingSource::isFile(const fs::path& file)
{
    return m_disk.exists(stamped(file));
}

std::vector<FolderEntry> StampingSource::listFolder(const fs::path& folder)
{
    return m_disk.list(stamped(folder));
}

fs::path StampingSource::stamped(const fs::path& path)
{
    if (const auto [entry, isNew] = m_stamps.try_emplace(fullPath(path)); isNew)
        entry->second = stampOf(path);
    return path;
}

FileWatch::FileWatch()
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(stillness);
    // A busy folder must not put the look off for ever, so a running pause is left to run.
    const auto lookSoon = [this] {
        if (!m_pause.isActive())
            m_pause.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    connect(&m_pause, &QTimer::timeout, this, &FileWatch::look);
}

void FileWatch::watch(Stamps stamps)
{
    m_known = m_lastSeen = std::move(stamps);
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_pause.start();
}

void FileWatch::look()
{
    subscribe();
    Stamps now = m_known;
    for (auto& [path, stamp] : now)
        stamp = stampOf(path);
    if (std::exchange(m_lastSeen, now) != now) {
        m_pause.start();
    } else if (now != m_known) {
        m_known = now;
        emit changed();
    }
}

/// A watch on a file ends when it is deleted or replaced. Only its folder tells that it is back.
void FileWatch::subscribe()
{
    QSet<QString> wanted;
    for (const auto& entry : m_known) {
        if (const QFileInfo info(entry.first); info.exists())
            wanted.insert(info.filePath());
        for (const fs::path& folder : foldersAbove(entry.first)) {
            if (const QFileInfo info(folder); info.exists()) {
                wanted.insert(info.filePath());
                break;
            }
        }
    }
    for (const QString& path : m_watcher.files() + m_watcher.directories())
        wanted.remove(path);
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

} // namespace pfb::gui
