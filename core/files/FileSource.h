#pragma once

#include "core/model/Result.h"

#include <set>
#include <vector>

namespace pfb {

using Bytes = std::vector<char>;

/// Where a prefab and everything it refers to are read from. One load uses it at a time.
class FileSource {
public:
    virtual ~FileSource() = default;

    Result<Bytes> read(const std::filesystem::path& file)
    {
        m_tried.insert(file);
        return readFile(file);
    }

    bool exists(const std::filesystem::path& file)
    {
        m_tried.insert(file);
        return isFile(file);
    }

    /// Every file asked for so far, the missing ones too: a change to any of them can change the prefab.
    const std::set<std::filesystem::path>& tried() const { return m_tried; }

private:
    virtual Result<Bytes> readFile(const std::filesystem::path& file) = 0;
    virtual bool isFile(const std::filesystem::path& file) = 0;

    std::set<std::filesystem::path> m_tried;
};

} // namespace pfb
