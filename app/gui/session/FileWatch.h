#pragma once

#include "core/files/Disk.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace pfb::gui {

/// Enough of a file's state to tell that it was written, replaced, made or deleted.
struct Stamp {
    bool isFolder = false;
    qint64 size = 0;
    QDateTime written;
    QDateTime relinked;

    bool operator==(const Stamp&) const = default;
};

using Stamps = std::map<std::filesystem::path, Stamp>;

/// The disk. Stamps each path just before its first use, so that a save during a load is noticed.
class StampingSource final : public FileSource {
public:
    const Stamps& stamps() const { return m_stamps; }

private:
    Result<Bytes> readFile(const std::filesystem::path& file) override;
    bool isFile(const std::filesystem::path& file) override;
    std::vector<FolderEntry> listFolder(const std::filesystem::path& folder) override;
    std::filesystem::path stamped(const std::filesystem::path& path);

    DiskSource m_disk;
    Stamps m_stamps;
};

/// Says when files differ from their stamps, once they have been still for a moment.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    void watch(Stamps stamps);
    const Stamps& stamps() const { return m_known; }

signals:
    void changed();

private:
    void look();
    void subscribe();

    Stamps m_known;
    Stamps m_lastSeen;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
};

} // namespace pfb::gui
