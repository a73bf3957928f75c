#include "core/assets/fbx/Records.h"

#include <QtEndian>

#include <algorithm>

namespace pfb::fbx {

namespace {

constexpr std::size_t byteOrderOffset = 22;
constexpr std::size_t versionOffset = 23;
constexpr std::size_t headerBytes = 27;
constexpr int oldestVersion = 6000;
constexpr int firstWideVersion = 7500; ///< From here on, offsets have 64 bits.
constexpr std::size_t deepestRecord = 32;

std::string offsetText(std::size_t offset)
{
    return formatted("offset {:#x}", offset);
}

std::string lineText(std::string_view before)
{
    return formatted("line {}", std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r')) + 1);
}

void requireVersion(int version)
{
    if (version < oldestVersion)
        throw Refusal(formatted("FBX {}.{} is too old to read: export as FBX 2006 or later", version / 1000,
                                version % 1000 / 100));
}

class BinaryReader {
public:
    BinaryReader(std::string_view contents, bool isWide) : m_contents(contents), m_field(isWide ? 8 : 4) {}

    /// Reads records up to the empty one that ends a block, which must come before `limit`.
    // NOLINTNEXTLINE(misc-no-recursion): bounded by deepestRecord
    void readBlock(Record& parent, std::size_t limit, std::size_t depth)
    {
        const std::size_t frameBytes = 3 * m_field + 1;
        for (;;) {
            require(depth < deepestRecord && limit - m_at >= frameBytes, "a block has no end");
            const std::uint64_t valueBytes = field(2);
            const std::size_t name = m_at + frameBytes;
            const std::size_t values = name + static_cast<unsigned char>(m_contents[name - 1]);
            if (field(0) == 0 && values == name) {
                m_at = name;
                return;
            }
            // Maya may leave out the end of a record that has no block.
            const std::uint64_t end = field(0) > 0 ? field(0) : values + valueBytes;
            require(end <= limit && end >= values && valueBytes <= end - values, "a record does not fit its place");

            Record& record = parent.children.emplace_back(m_contents.substr(name, values - name),
                                                          Values(m_contents.substr(values, valueBytes), false));
            Values rest = record.values;
            while (rest.next())
                continue;
            require(rest.rest().empty(), "a value is of no known type");
            m_at = values + valueBytes;
            if (m_at < end)
                readBlock(record, end, depth + 1);
            require(m_at == end, "a block ends early");
        }
    }

private:
    std::uint64_t field(std::size_t index) const
    {
        const char* const at = m_contents.data() + m_at + index * m_field;
        return m_field == 8 ? qFromLittleEndian<std::uint64_t>(at) : qFromLittleEndian<std::uint32_t>(at);
    }

    void require(bool holds, std::string_view fault) const
    {
        if (!holds)
            throw damage(fault, offsetText(m_at));
    }

    std::string_view m_contents;
    std::size_t m_field;
    std::size_t m_at = headerBytes;
};

/// A record is "Name: values", perhaps with "{ records }". Its values may run over many lines, up to the next name.
class TextReader {
public:
    TextReader(std::string_view contents, Record& root) : m_contents(contents), m_open{&root} {}

    void read()
    {
        for (m_at = 0; m_at < m_contents.size(); ++m_at) {
            switch (m_contents[m_at]) {
            case '"':
                require(m_contents.find('"', m_at + 1) != std::string_view::npos, "a text has no end");
                m_at = m_contents.find('"', m_at + 1);
                break;
            case ';': m_at = std::min(m_contents.find_first_of("\r\n", m_at), m_contents.size()); break;
            case ':': beginRecord(); break;
            case '{':
                require(m_current && m_open.size() < deepestRecord, "a block is out of place");
                m_open.push_back(m_current);
                endValues(m_at);
                break;
            case '}':
                require(m_open.size() > 1, "a block ends that has not begun");
                endValues(m_at);
                m_open.pop_back();
                break;
            default: break;
            }
        }
        endValues(m_contents.size());
        // What follows the connections is only animation.
        require(m_open.size() == 1 || m_open[1]->name == "Takes", "a block has no end");
    }

private:
    void beginRecord()
    {
        std::size_t start = m_at;
        while (start > m_values && static_cast<unsigned char>(m_contents[start - 1]) > ' ' &&
               !std::string_view("{},\"").contains(m_contents[start - 1]))
            --start;
        endValues(start);
        m_current = &m_open.back()->children.emplace_back(m_contents.substr(start, m_at - start));
        m_values = m_at + 1;
    }

    void endValues(std::size_t end)
    {
        if (m_current)
            std::exchange(m_current, nullptr)->values = {m_contents.substr(m_values, end - m_values), true};
    }

    void require(bool holds, std::string_view fault) const
    {
        if (!holds)
            throw damage(fault, lineText(m_contents.substr(0, m_at)));
    }

    std::string_view m_contents;
    std::vector<Record*> m_open;
    Record* m_current = nullptr; ///< The record whose values are being passed.
    std::size_t m_values = 0;    ///< Where those begin.
    std::size_t m_at = 0;
};

} // namespace

File::File(std::string_view contents) : m_contents(contents), m_isText(!contents.starts_with("Kaydara FBX Binary"))
{
    if (m_isText) {
        constexpr std::size_t textHeaderBytes = 16384;
        if (!contents.substr(0, textHeaderBytes).contains("FBXVersion"))
            throw Refusal("this is not an FBX file: it has no FBX header");
        m_contents.remove_prefix(contents.starts_with("\xef\xbb\xbf") ? 3 : 0);
        TextReader(m_contents, m_root).read();
        const std::vector<std::int32_t> version = numbers<std::int32_t>(m_root["FBXHeaderExtension"]["FBXVersion"]);
        if (version.empty())
            throw damage("its header has no version");
        m_version = version.front();
        requireVersion(m_version);
        return;
    }
    if (contents.size() < headerBytes)
        throw damage("its header has no end");
    if (contents[byteOrderOffset] == 1)
        throw Refusal("big-endian FBX cannot be read: export it again on a current computer, or as ASCII");
    if (contents[byteOrderOffset] != 0 || contents[byteOrderOffset - 2] != 0)
        throw damage("its bytes have been changed, as when it is saved as text", offsetText(byteOrderOffset));
    m_version = qFromLittleEndian<std::int32_t>(contents.data() + versionOffset);
    requireVersion(m_version);
    BinaryReader(contents, m_version >= firstWideVersion).readBlock(m_root, contents.size(), 0);
}

std::string File::placeOf(const Record& record) const
{
    const auto offset = static_cast<std::size_t>(record ? record.name.data() - m_contents.data() : 0);
    return m_isText ? lineText(m_contents.substr(0, offset)) : offsetText(offset);
}

} // namespace pfb::fbx
