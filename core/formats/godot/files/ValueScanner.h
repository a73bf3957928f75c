#pragma once

#include "core/formats/godot/files/Value.h"

#include <unordered_map>

namespace pfb::godot {

/// Reads the tags, keys and values that all of Godot's text files are made of. Throws a Refusal that names the line.
class ValueScanner {
public:
    explicit ValueScanner(std::string_view text);

    struct Tag {
        std::string name;
        Value attributes;
        int line = 0;
    };

    bool isAtEnd() { return peek() == 0 && m_at == m_text.size(); }
    /// "[node name=…]"
    Tag tag();
    /// "[physics]", which may hold any characters.
    std::string section();
    /// All the "key = value" up to the next tag.
    Fields fields();

    [[noreturn]] void refuse(const std::string& cause);

    /// What ExtResource() and SubResource() stand for, by id.
    std::unordered_map<std::string, Value> links;
    std::unordered_map<std::string, Value> resources;

    /// An id may be a number or a string.
    static std::string keyOf(const Value& value);

private:
    /// The next character that is neither space nor comment; 0 at the end.
    char peek();
    bool skip(char expected);
    void expect(char expected);
    int line();

    std::string_view word();
    std::string quoted();
    void unescape(std::string& text);
    Value value(int depth);
    std::optional<double> realOf(std::string_view word);
    Value::List items(char closing, int depth);
    Value dictionary(char closing, int depth);
    Value constructed(std::string_view name, int depth);
    Value packed(std::string_view name, int depth);

    std::string_view m_text;
    std::size_t m_at = 0;
    std::size_t m_counted = 0; ///< Up to where `m_line` holds.
    int m_line = 1;
};

} // namespace pfb::godot
