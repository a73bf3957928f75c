#include "core/assets/helper/Cache.h"

#include "core/model/Text.h"

#include <QTemporaryFile>

#include <assimp/version.h>

#include <algorithm>
#include <atomic>
#include <cstring>

namespace pfb::helper {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view entryEnding = ".parsed";
constexpr std::size_t digestBytes = 32;
constexpr std::uintmax_t leastFileBytes = 4096;
/// The folder is listed at a process's first entry, and again whenever it has written this much.
constexpr std::uintmax_t bytesBetweenTrims = 32 << 20;

/// An entry is its value, its side files, and then this.
struct Trailer {
    std::uint64_t valueBytes = 0;
    std::array<char, digestBytes> digest{};
};

std::array<char, digestBytes> seal(const fs::path& file, std::string_view value, std::string_view sideFiles)
{
    std::array<char, digestBytes> digest{};
    digestOf(file.filename().string() + digestOf(value) + digestOf(sideFiles)).copy(digest.data(), digest.size());
    return digest;
}

std::string buildOf(const fs::path& helper)
{
    std::error_code error;
    return formatted("{} {} {}.{}.{}.{}", fs::file_size(helper, error),
                     fs::last_write_time(helper, error).time_since_epoch().count(), aiGetVersionMajor(),
                     aiGetVersionMinor(), aiGetVersionPatch(), aiGetVersionRevision());
}

} // namespace

CacheEntry::CacheEntry(const ReadOptions& options, const Request& request, std::string_view contents)
{
    if (!options.cache.empty())
        m_file = options.cache /
                 digestOf(buildOf(options.helper) + encode(request) + digestOf(contents)).append(entryEnding);
}

std::optional<std::string_view> CacheEntry::find(const SideFiles& sideFiles)
{
    std::error_code error;
    m_mapped.setFileName(m_file);
    if (!fs::is_regular_file(m_file, error) || !m_mapped.open(QIODevice::ReadOnly))
        return std::nullopt;
    const auto size = static_cast<std::size_t>(m_mapped.size());
    const auto* data = reinterpret_cast<const char*>(m_mapped.map(0, static_cast<qint64>(size)));
    Trailer trailer;
    if (!data || size < sizeof trailer)
        return std::nullopt;
    const std::string_view body(data, size - sizeof trailer);
    std::memcpy(&trailer, data + body.size(), sizeof trailer);
    const std::string_view bytes = body.substr(0, trailer.valueBytes);
    const std::string_view listed = body.substr(bytes.size());
    const auto files =
        trailer.digest == seal(m_file, bytes, listed) ? decode<std::vector<SideFile>>(listed) : std::nullopt;

    const auto isUnchanged = [&](const SideFile& file) {
        const Result<Bytes> now = sideFiles.read(file.path);
        return file.digest == (now ? digestOf(asText(*now)) : "");
    };
    if (!files || !std::ranges::all_of(*files, isUnchanged))
        return std::nullopt;
    fs::last_write_time(m_file, fs::file_time_type::clock::now(), error);
    return bytes;
}

void CacheEntry::store(const Answer& answer) const
{
    if (m_file.empty() || answer.value.size() > mostCacheBytes / 2)
        return;
    const std::string listed = encode(answer.sideFiles);
    const Trailer trailer{answer.value.size(), seal(m_file, answer.value, listed)};

    // Unlike QSaveFile this does not wait for the disk; what a power cut tears, the digest shows.
    std::error_code error;
    fs::create_directories(m_file.parent_path(), error);
    QTemporaryFile file(QString::fromStdString((m_file.parent_path() / "XXXXXX").string().append(entryEnding)));
    const auto put = [&](std::string_view bytes) {
        return file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes);
    };
    if (file.open() && put(answer.value) && put(listed) &&
        put({reinterpret_cast<const char*>(&trailer), sizeof trailer}) && file.flush()) {
        fs::remove(m_file, error);
        file.setAutoRemove(!file.rename(QString::fromStdString(m_file.string())));
    }

    static std::atomic<std::uintmax_t> written = bytesBetweenTrims;
    written += std::max<std::uintmax_t>(answer.value.size(), leastFileBytes);
    if (written >= bytesBetweenTrims) {
        written = 0;
        trimCache(m_file.parent_path(), mostCacheBytes - bytesBetweenTrims);
    }
}

void trimCache(const fs::path& folder, std::uintmax_t mostBytes)
{
    std::vector<std::tuple<fs::file_time_type, std::uintmax_t, fs::path>> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        std::error_code gone;
        if (const std::uintmax_t size = entry->file_size(gone); !gone && entry->path().extension() == entryEnding)
            entries.emplace_back(entry->last_write_time(gone), std::max(size, leastFileBytes), entry->path());
    }
    std::ranges::sort(entries, std::greater());
    std::uintmax_t total = 0;
    for (const auto& [used, size, file] : entries) {
        total += size;
        if (total > mostBytes)
            fs::remove(file, error);
    }
}

} // namespace pfb::helper
