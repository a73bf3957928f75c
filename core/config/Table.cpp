#include "core/config/Table.h"

#include "core/model/Text.h"

#include <QRegularExpression>

#include <algorithm>

namespace pfb::config {
namespace {

std::string suggestionFor(std::string_view word, const std::vector<std::string_view>& words)
{
    if (const auto closest = closestWord(word, words))
        return formatted("did you mean \"{}\"?", *closest);
    return words.size() > 16 ? "\"pfb check --list-rules\" lists the rules"
                             : formatted("expected one of: {}", joined(words));
}

} // namespace

Result<toml::table> parseToml(std::string_view text, const std::filesystem::path& file)
{
    // toml++ limits how deep brackets go, but not dots, and then overflows the stack.
    static const QRegularExpression deepKey(
        R"((?<![\w\\-])(?:(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){32})");
    const QString decoded = QString::fromUtf8(text.data(), std::ssize(text));
    if (const qsizetype at = decoded.indexOf(deepKey); at >= 0)
        return failure(file, "a key has more than the limit of 32 parts",
                       formatted("line {}", decoded.left(at).count('\n') + 1));
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        return failure(file, formatted("this is not valid TOML in UTF-8: {}", error.description()),
                       formatted("line {}", error.source().begin.line));
    }
}

void Value::reject(const std::string& expectation) const
{
    throw Mistake{formatted("\"{}\" must be {}", m_key, expectation), m_node->source().begin.line};
}

std::string Value::text() const
{
    if (!isText() || m_node->ref<std::string>().empty())
        reject("some text, in quotes");
    return m_node->ref<std::string>();
}

bool Value::flag() const
{
    if (!m_node->is_boolean())
        reject("true or false");
    return m_node->ref<bool>();
}

double Value::number() const
{
    const std::optional<double> value = m_node->value<double>();
    if (!value || !std::isfinite(*value))
        reject("a finite number, without quotes");
    return *value;
}

double Value::positive() const
{
    if (number() <= 0)
        reject("more than zero");
    return number();
}

double Value::atLeastZero() const
{
    if (number() < 0)
        reject("zero or more");
    return number();
}

std::size_t Value::count() const
{
    // toml++ would cast a float that is too large for an integer.
    const double value = m_node->value_or(-1.0);
    if (!(value >= 0 && value < 1e15) || value != std::floor(value))
        reject("a whole number, zero or more");
    return static_cast<std::size_t>(value);
}

std::size_t Value::choice(const std::vector<std::string_view>& words) const
{
    const auto found = std::ranges::find(words, lowerCase(text()));
    if (found == words.end())
        throw Mistake{formatted(R"("{}" cannot be "{}"; {})", m_key, text(), suggestionFor(text(), words)),
                      m_node->source().begin.line};
    return found - words.begin();
}

std::vector<Value> Value::items() const
{
    if (!m_node->is_array())
        return {*this};
    std::vector<Value> items;
    for (const toml::node& item : *m_node->as_array())
        items.emplace_back(m_key, item);
    return items;
}

std::vector<Value> Value::entries(const std::vector<std::string_view>& allowedKeys) const
{
    if (!m_node->is_table())
        reject("a table");
    std::vector<Value> entries;
    for (const auto& [key, node] : *m_node->as_table()) {
        if (!allowedKeys.empty() && !std::ranges::contains(allowedKeys, key.str()))
            throw Mistake{formatted("unknown key \"{}\"; {}", key.str(), suggestionFor(key.str(), allowedKeys)),
                          key.source().begin.line};
        entries.emplace_back(std::string(key.str()), node);
    }
    return entries;
}

} // namespace pfb::config
