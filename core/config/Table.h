#pragma once

#include "core/model/Result.h"

#include <toml++/toml.h>

#include <optional>
#include <vector>

namespace pfb::config {

/// Thrown inside the reader only; parseConfig() turns it into an Error.
struct Mistake {
    std::string cause;
    toml::source_index line = 0;
};

Result<toml::table> parseToml(std::string_view text, const std::filesystem::path& file);

/// One value of the file. Each accessor throws a Mistake that says what was expected.
class Value {
public:
    Value(std::string key, const toml::node& node) : m_key(std::move(key)), m_node(&node) {}

    const std::string& key() const { return m_key; }
    bool isText() const { return m_node->is_string(); }

    std::string text() const;
    bool flag() const;
    double number() const;
    double positive() const;
    double atLeastZero() const;
    std::size_t count() const;
    /// The index of this word among `words`, in any letter case.
    std::size_t choice(const std::vector<std::string_view>& words) const;
    /// The items of an array; any other value counts as an array of one.
    std::vector<Value> items() const;
    /// The entries of a table. If `allowedKeys` is given, any other key is a mistake.
    std::vector<Value> entries(const std::vector<std::string_view>& allowedKeys = {}) const;

    [[noreturn]] void reject(const std::string& expectation) const;

private:
    std::string m_key;
    const toml::node* m_node;
};

} // namespace pfb::config
