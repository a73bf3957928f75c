#include "core/assets/FbxRecords.h"

#include <QtEndian>

#include <libdeflate.h>

#include <algorithm>
#include <memory>

namespace pfb::fbx {
namespace {

constexpr std::size_t versionOffset = 23;
constexpr std::size_t headerBytes = 27;
constexpr std::uint32_t firstWideVersion = 7500;
constexpr int deepestRecord = 32;

std::uint32_t wordAt(std::string_view bytes, std::size_t at)
{
    return qFromLittleEndian<std::uint32_t>(bytes.data() + at);
}

class Reader {
public:
    Reader(std::string_view contents, bool isWide) : m_contents(contents), m_field(isWide ? 8 : 4) {}

    /// Reads records up to the empty one that ends a block, which must come before `limit`.
    // NOLINTNEXTLINE(misc-no-recursion): bounded by deepestRecord
    bool readBlock(Record& parent, std::size_t limit, int depth)
    {
        const std::size_t frameBytes = 3 * m_field + 1;
        while (depth < deepestRecord && limit - m_at >= frameBytes) {
            const std::uint64_t end = field(0);
            const std::uint64_t valueBytes = field(2);
            Record record{.valueCount = field(1)};
            const std::size_t nameBytes = static_cast<unsigned char>(m_contents[m_at + 3 * m_field]);
            m_at += frameBytes;
            if (end == 0)
                return true;
            if (end > limit || end < m_at + nameBytes || valueBytes > end - m_at - nameBytes)
                return false;
            record.name = m_contents.substr(m_at, nameBytes);
            record.values = m_contents.substr(m_at + nameBytes, valueBytes);
            m_at += nameBytes + valueBytes;
            record.hasBlock = m_at < end;
            if (record.hasBlock && (!readBlock(record, end, depth + 1) || m_at != end))
                return false;
            parent.children.push_back(std::move(record));
        }
        return false;
    }

private:
    std::uint64_t field(std::size_t index) const
    {
        const std::size_t at = m_at + index * m_field;
        return m_field == 8 ? qFromLittleEndian<std::uint64_t>(m_contents.data() + at) : wordAt(m_contents, at);
    }

    std::string_view m_contents;
    std::size_t m_field;
    std::size_t m_at = headerBytes;
};

} // namespace

const Record* Record::child(std::string_view wanted) const
{
    const auto found = std::ranges::find(children, wanted, &Record::name);
    return found == children.end() ? nullptr : &*found;
}

std::string_view Record::value(std::size_t index) const
{
    for (std::string_view rest = values; rest.size() >= 5 && (rest[0] == 'L' || rest[0] == 'S'); --index) {
        const std::size_t size = rest[0] == 'L' ? 9 : std::size_t{5} + wordAt(rest, 1);
        if (size > rest.size())
            break;
        if (index == 0)
            return rest.substr(0, size);
        rest.remove_prefix(size);
    }
    return {};
}

std::optional<std::int64_t> Record::id(std::size_t index) const
{
    const std::string_view bytes = value(index);
    return bytes.starts_with('L') ? std::optional(qFromLittleEndian<std::int64_t>(bytes.data() + 1)) : std::nullopt;
}

std::string_view Record::text(std::size_t index) const
{
    const std::string_view bytes = value(index);
    return bytes.starts_with('S') ? bytes.substr(5) : std::string_view();
}

std::optional<File> readRecords(std::string_view contents)
{
    if (contents.size() < headerBytes)
        return std::nullopt;
    File file{contents.substr(0, headerBytes), wordAt(contents, versionOffset) >= firstWideVersion};
    if (!Reader(contents, file.isWide).readBlock(file.root, contents.size(), 0))
        return std::nullopt;
    return file;
}

Writer::Writer(const File& like, std::size_t expectedBytes) : m_isWide(like.isWide), m_bytes(like.header)
{
    m_bytes.reserve(expectedBytes);
}

void Writer::begin(const Record& record, std::string_view values)
{
    const std::size_t start = m_open.emplace_back(m_bytes.size());
    m_bytes.append(3 * fieldBytes(), '\0');
    setField(start + fieldBytes(), record.valueCount);
    setField(start + 2 * fieldBytes(), values.size());
    m_bytes += static_cast<char>(record.name.size());
    m_bytes.append(record.name).append(values);
}

void Writer::end(const Record& record)
{
    if (record.hasBlock)
        m_bytes.append(3 * fieldBytes() + 1, '\0');
    setField(m_open.back(), m_bytes.size());
    m_open.pop_back();
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by deepestRecord
void Writer::copy(const Record& record)
{
    begin(record, record.values);
    for (const Record& child : record.children)
        copy(child);
    end(record);
}

std::string Writer::finish() &&
{
    m_bytes.append(3 * fieldBytes() + 1, '\0');
    return std::move(m_bytes);
}

void Writer::setField(std::size_t at, std::uint64_t value)
{
    if (m_isWide)
        qToLittleEndian(value, &m_bytes[at]);
    else
        qToLittleEndian(static_cast<std::uint32_t>(value), &m_bytes[at]);
}

// An array is its type letter; its count, encoding and size in bytes; and then its data.
std::optional<std::string> unpackedArray(std::string_view value)
{
    constexpr std::size_t dataOffset = 13;
    constexpr std::size_t bestDeflateRatio = 1032;
    if (value.size() < dataOffset || (value[0] != 'd' && value[0] != 'i') || wordAt(value, 5) != 1)
        return std::nullopt;
    const std::string_view packed = value.substr(dataOffset);
    const std::size_t count = wordAt(value, 1);
    const std::size_t bytes = count * (value[0] == 'd' ? sizeof(double) : sizeof(std::int32_t));
    if (packed.size() != wordAt(value, 9) || bytes > packed.size() * bestDeflateRatio)
        return std::nullopt;

    std::string array(value.substr(0, dataOffset));
    array.resize(dataOffset + bytes);
    char* const data = array.data() + dataOffset;
    thread_local const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (libdeflate_zlib_decompress(inflater.get(), packed.data(), packed.size(), data, bytes, nullptr) !=
        LIBDEFLATE_SUCCESS)
        return std::nullopt;

    if (value[0] == 'd') {
        for (std::size_t i = 0; i < count; ++i)
            qToLittleEndian(static_cast<float>(qFromLittleEndian<double>(data + i * sizeof(double))),
                            data + i * sizeof(float));
        array[0] = 'f';
        array.resize(dataOffset + count * sizeof(float));
    }
    qToLittleEndian<std::uint32_t>(0, &array[5]);
    qToLittleEndian(static_cast<std::uint32_t>(array.size() - dataOffset), &array[9]);
    return array;
}

} // namespace pfb::fbx
