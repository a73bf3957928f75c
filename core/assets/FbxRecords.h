#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The framing of binary FBX: a tree of named records. What they mean is left to Assimp.
namespace pfb::fbx {

/// Refers to the bytes that it was read from.
struct Record {
    std::string_view name;
    std::uint64_t valueCount = 0;
    std::string_view values; ///< Each is a type letter, and then its data.
    std::vector<Record> children;
    bool hasBlock = false; ///< Even without children.

    const Record* child(std::string_view wanted) const;
    /// One of the values, with its type letter; empty unless it and all before it are whole numbers or texts.
    std::string_view value(std::size_t index) const;
    std::optional<std::int64_t> id(std::size_t index) const;
    std::string_view text(std::size_t index) const;
};

struct File {
    std::string_view header;
    bool isWide = false; ///< From FBX 7.5 on, offsets have 64 bits.
    Record root;
};

/// Nothing if the records do not add up, as when the file is cut short.
std::optional<File> readRecords(std::string_view contents);

class Writer {
public:
    Writer(const File& like, std::size_t expectedBytes);

    /// Until end(), all that is written lies inside this record. `values` take the place of its own.
    void begin(const Record& record, std::string_view values);
    void end(const Record& record);
    void copy(const Record& record);
    std::string finish() &&;

private:
    std::size_t fieldBytes() const { return m_isWide ? 8 : 4; }
    void setField(std::size_t at, std::uint64_t value);

    bool m_isWide;
    std::string m_bytes;
    std::vector<std::size_t> m_open;
};

/// An array value, inflated, and with doubles cut to the floats that Assimp keeps. Nothing for any other value.
std::optional<std::string> unpackedArray(std::string_view value);

} // namespace pfb::fbx
