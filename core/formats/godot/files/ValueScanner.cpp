#include "core/formats/godot/files/ValueScanner.h"

#include "core/assets/Refusal.h"

#include <QByteArray>
#include <QString>

#include <algorithm>
#include <charconv>

namespace pfb::godot {

namespace {

bool isBlank(char character)
{
    return character != 0 && static_cast<unsigned char>(character) <= ' ';
}

bool isInWord(char character)
{
    const char lower = static_cast<char>(character | 0x20);
    return (character >= '0' && character <= '9') || (lower >= 'a' && lower <= 'z') || character == '_' ||
           character == '.' || character == '-' || character == '+';
}

} // namespace

ValueScanner::ValueScanner(std::string_view text) : m_text(text), m_at(text.starts_with("\xEF\xBB\xBF") ? 3 : 0) {}

int ValueScanner::line()
{
    m_line += static_cast<int>(std::ranges::count(m_text.substr(m_counted, m_at - m_counted), '\n'));
    m_counted = m_at;
    return m_line;
}

void ValueScanner::refuse(const std::string& cause)
{
    const std::size_t marker = m_text.find("\n<<<<<<< ");
    if (marker != std::string_view::npos && marker <= m_at)
        throw Refusal("it holds a merge conflict that has not been resolved",
                      formatted("line {}", std::ranges::count(m_text.substr(0, marker), '\n') + 2));
    throw Refusal(m_at == m_text.size() && !m_text.ends_with(')') ? "it is cut short: " + cause : cause,
                  formatted("line {}", line()));
}

char ValueScanner::peek()
{
    while (m_at < m_text.size() && (isBlank(m_text[m_at]) || m_text[m_at] == ';'))
        m_at = m_text[m_at] == ';' ? std::min(m_text.find('\n', m_at), m_text.size()) : m_at + 1;
    return m_at < m_text.size() ? m_text[m_at] : '\0';
}

bool ValueScanner::skip(char expected)
{
    const bool isThere = peek() == expected;
    m_at += isThere ? 1 : 0;
    return isThere;
}

void ValueScanner::expect(char expected)
{
    if (!skip(expected))
        refuse(formatted("a \"{}\" is missing", expected));
}

std::string_view ValueScanner::word()
{
    peek();
    const std::size_t begin = m_at;
    while (m_at < m_text.size() && isInWord(m_text[m_at]))
        ++m_at;
    return m_text.substr(begin, m_at - begin);
}

void ValueScanner::unescape(std::string& text)
{
    const auto codeOf = [&](std::size_t digits) {
        const std::string_view hex = m_text.substr(m_at, digits);
        std::uint32_t code = 0;
        if (hex.size() < digits || std::from_chars(hex.begin(), hex.end(), code, 16).ptr != hex.end())
            refuse("a string has a wrong \\u code");
        m_at += digits;
        return static_cast<char32_t>(code);
    };
    const char letter = m_text[m_at++];
    if (letter != 'u' && letter != 'U') {
        const std::size_t index = std::string_view("btnfr").find(letter);
        text += index == std::string_view::npos ? letter : "\b\t\n\f\r"[index];
        return;
    }
    char32_t code = codeOf(letter == 'u' ? 4 : 6);
    if (QChar::isHighSurrogate(code) && m_text.substr(m_at).starts_with("\\u")) {
        m_at += 2;
        code = QChar::surrogateToUcs4(static_cast<char16_t>(code), static_cast<char16_t>(codeOf(4)));
    }
    text += QString::fromUcs4(&code, 1).toStdString();
}

std::string ValueScanner::quoted()
{
    expect('"');
    std::string text;
    while (true) {
        const auto* end = std::find_if(m_text.begin() + m_at, m_text.end(),
                                       [](char each) { return each == '"' || each == '\\' || each == '\r'; });
        if (end == m_text.end() || (*end == '\\' && end + 1 == m_text.end()))
            refuse("a string has no end");
        text.append(m_text.begin() + m_at, end);
        m_at = end - m_text.begin() + 1;
        if (*end == '"')
            return text;
        if (*end == '\\')
            unescape(text);
    }
}

std::optional<double> ValueScanner::realOf(std::string_view word)
{
    double number = 0;
    if (const auto [end, error] = std::from_chars(word.begin(), word.end(), number); end == word.end() && !word.empty())
        return number;
    return word == "inf_neg" ? std::optional(-std::numeric_limits<double>::infinity()) : std::nullopt;
}

// NOLINTBEGIN(misc-no-recursion): the depth is limited

Value ValueScanner::value(int depth)
{
    if (depth > Value::deepest)
        refuse(formatted("values are nested deeper than the limit of {}", Value::deepest));
    if (skip('&') || skip('^') || skip('@') || peek() == '"')
        return quoted();
    if (skip('['))
        return items(']', depth);
    if (skip('{'))
        return dictionary('}', depth);
    const std::string_view name = word();
    if (name == "true" || name == "false")
        return name == "true";
    if (name == "null" || name == "nil")
        return {};
    if (std::int64_t integer = 0;
        std::from_chars(name.begin(), name.end(), integer) == std::from_chars_result{name.end(), std::errc()})
        return integer;
    if (const std::optional<double> number = realOf(name))
        return *number;
    if (name.empty())
        refuse("a value is missing");
    return constructed(name, depth);
}

Value::List ValueScanner::items(char closing, int depth)
{
    Value::List list;
    while (!skip(closing)) {
        list.push_back(value(depth + 1));
        if (peek() != closing)
            expect(',');
    }
    return list;
}

Value ValueScanner::dictionary(char closing, int depth)
{
    Fields entries;
    while (!skip(closing)) {
        std::string key = keyOf(value(depth + 1));
        expect(':');
        entries.insert_or_assign(std::move(key), value(depth + 1));
        if (peek() != closing)
            expect(',');
    }
    return entries;
}

Value ValueScanner::constructed(std::string_view name, int depth)
{
    if ((name == "Array" || name == "Dictionary") && skip('[')) {
        m_at = std::min(m_text.find(']', m_at), m_text.size());
        expect(']');
        expect('(');
        Value typed = value(depth + 1);
        expect(')');
        return typed;
    }
    if (!skip('('))
        refuse(formatted("\"{}\" is not a value", name.substr(0, 40)));
    if (name == "Object") {
        word();
        skip(',');
        return dictionary(')', depth);
    }
    if (name != "ExtResource" && name != "SubResource")
        return packed(name, depth);
    const std::string id = keyOf(value(depth + 1));
    expect(')');
    const auto& known = name == "ExtResource" ? links : resources;
    if (!known.contains(id))
        refuse(formatted("{}(\"{}\") names nothing that is declared above it", name, id));
    return known.at(id);
}

Value ValueScanner::packed(std::string_view name, int depth)
{
    const bool isBytes = name.ends_with("ByteArray");
    if (isBytes && peek() == '"') {
        const auto decoded = QByteArray::fromBase64Encoding(QByteArray::fromStdString(quoted()),
                                                            QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded)
            refuse("its bytes are not valid base64");
        expect(')');
        return Bytes(decoded.decoded.begin(), decoded.decoded.end());
    }
    if (peek() == '"' || name.ends_with("StringArray")) {
        Value::List texts = items(')', depth);
        return name.ends_with("Array") ? Value(std::move(texts)) : texts.back();
    }
    Value::Numbers numbers;
    Bytes bytes;
    while (!skip(')')) {
        const std::string_view digits = word();
        if (std::uint8_t byte = 0; isBytes && std::from_chars(digits.begin(), digits.end(), byte) ==
                                                  std::from_chars_result{digits.end(), std::errc()})
            bytes.push_back(static_cast<char>(byte));
        else if (const std::optional<double> number = isBytes ? std::nullopt : realOf(digits))
            numbers.push_back(*number);
        else
            refuse(formatted("{} holds something that is not a {}", name, isBytes ? "byte" : "number"));
        if (peek() != ')')
            expect(',');
    }
    static const std::map<std::string_view, std::size_t> sizes{{"Vector2", 2}, {"Vector3", 3},    {"Plane", 4},
                                                               {"AABB", 6},    {"Transform", 12}, {"Transform3D", 12}};
    if (const auto size = sizes.find(name); size != sizes.end() && size->second != numbers.size())
        refuse(formatted("{} takes {} numbers, not {}", name, size->second, numbers.size()));
    return isBytes ? Value(std::move(bytes)) : Value(std::move(numbers));
}

// NOLINTEND(misc-no-recursion)

std::string ValueScanner::keyOf(const Value& value)
{
    return value.text().empty() ? value.property().text() : std::string(value.text());
}

ValueScanner::Tag ValueScanner::tag()
{
    expect('[');
    const int first = line();
    const std::string name(word());
    Fields attributes;
    while (!skip(']')) {
        std::string key(word());
        expect('=');
        attributes.insert_or_assign(std::move(key), value(0));
    }
    return {name, std::move(attributes), first};
}

std::string ValueScanner::section()
{
    expect('[');
    const std::size_t begin = std::exchange(m_at, std::min(m_text.find(']', m_at), m_text.size()));
    const std::string name(m_text.substr(begin, m_at - begin));
    expect(']');
    return name;
}

Fields ValueScanner::fields()
{
    Fields all;
    while (!isAtEnd() && peek() != '[') {
        std::string key = peek() == '"' ? quoted() : "";
        for (; m_at < m_text.size() && m_text[m_at] != '=' && m_text[m_at] != '\n'; ++m_at)
            if (!isBlank(m_text[m_at]))
                key += m_text[m_at];
        if (!m_text.substr(m_at).starts_with('='))
            refuse("a line is neither a [tag] nor key = value");
        ++m_at;
        all.insert_or_assign(std::move(key), value(0));
    }
    return all;
}

} // namespace pfb::godot
