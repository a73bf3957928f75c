#pragma once

#include "core/assets/Refusal.h"

#include <optional>
#include <vector>

/// The framing of FBX, binary or text: a tree of named records, each with a list of values. All of these refer to the
/// bytes that they were read from.
namespace pfb::fbx {

struct Value {
    /// The types of the values of a text file. Those of a binary one are its own letters.
    static constexpr char quoted = '"';
    static constexpr char bare = '#';

    char type = 0; ///< Zero past the last value.
    std::string_view bytes;

    explicit operator bool() const { return type != 0; }
    bool isText() const { return type == quoted || type == 'S' || type == 'R'; }
    bool isArray() const { return type >= 'a' && type <= 'z'; }
    std::optional<double> number() const;
    /// As valid UTF-8, with the escapes of a text file undone.
    std::string text() const;
};

/// Hands out a record's values in turn.
class Values {
public:
    Values() = default;
    Values(std::string_view bytes, bool isText) : m_rest(bytes), m_isText(isText) {}

    /// A value that is cut short, or of no known type, ends the list.
    Value next() { return m_isText ? nextInText() : nextInBinary(); }
    std::string_view rest() const { return m_rest; }

private:
    Value nextInText();
    Value nextInBinary();

    std::string_view m_rest;
    bool m_isText = false;
};

struct Record {
    std::string_view name;
    Values values;
    std::vector<Record> children;

    /// The first of that name, or else an empty one.
    const Record& operator[](std::string_view child) const;
    explicit operator bool() const { return !name.empty(); }
    Value value(std::size_t index = 0) const;
};

class File {
public:
    /// Throws Refusal.
    explicit File(std::string_view contents);

    const Record& root() const { return m_root; }
    /// Such as 7400.
    int version() const { return m_version; }
    bool isText() const { return m_isText; }

    /// "line 12" or "offset 0x4302".
    std::string placeOf(const Record& record) const;

    /// All of a record's numbers, whether they are an array, as from FBX 7 on, or a mere list. Throws Refusal.
    template <typename Number>
    std::vector<Number> numbers(const Record& record) const;

private:
    std::string_view m_contents;
    bool m_isText;
    int m_version = 0;
    Record m_root;
};

} // namespace pfb::fbx
