#pragma once

#include "core/assets/ModelReader.h"
#include "core/assets/helper/Wire.h"

#include <QFile>

namespace pfb::helper {

/// Where the helper's answer to one request is kept. Its name comes from the file's content and from the helper's
/// build, and it holds a digest of itself and of each side file: so a stale or damaged entry is merely a miss.
class CacheEntry {
public:
    /// Without a cache in the options, it finds and stores nothing.
    CacheEntry(const ReadOptions& options, const Request& request, std::string_view contents);

    /// The encoded value, which lasts as long as this object.
    std::optional<std::string_view> find(const SideFiles& sideFiles);
    /// A cache that cannot be written only costs time, so that is no failure.
    void store(const Answer& answer) const;

private:
    std::filesystem::path m_file;
    QFile m_mapped;
};

constexpr std::uintmax_t mostCacheBytes = 1ULL << 30;

/// Removes the entries that were used longest ago, until the rest fit.
void trimCache(const std::filesystem::path& folder, std::uintmax_t mostBytes);

} // namespace pfb::helper
