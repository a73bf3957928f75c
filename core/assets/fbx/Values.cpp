#include "core/assets/fbx/Records.h"

#include <QString>
#include <QtEndian>

#include <libdeflate.h>

#include <algorithm>
#include <charconv>
#include <memory>

namespace pfb::fbx {

namespace {

/// An array begins with its count, whether it is deflated, and its size in bytes.
constexpr std::size_t arrayHeaderBytes = 12;

std::size_t wordAt(std::string_view bytes, std::size_t at)
{
    return qFromLittleEndian<std::uint32_t>(bytes.data() + at);
}

/// Of a number, or of an array's items; zero for other types.
std::size_t widthOf(char type)
{
    switch (type) {
    case 'B':
    case 'C':
    case 'Z':
    case 'b':
    case 'c': return 1;
    case 'Y': return 2;
    case 'F':
    case 'I':
    case 'f':
    case 'i': return 4;
    case 'D':
    case 'L':
    case 'd':
    case 'l': return 8;
    default: return 0;
    }
}

std::optional<double> parseNumber(std::string_view text)
{
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc::invalid_argument)
        return std::nullopt;
    if (error == std::errc::result_out_of_range)
        return text.contains("e-") || text.contains("E-") ? 0 : std::numeric_limits<double>::infinity();
    // Microsoft's C library writes "1.#QNAN" and "-1.#IND".
    if (end != text.data() + text.size())
        return *end == '#' ? std::optional(std::numeric_limits<double>::quiet_NaN()) : std::nullopt;
    return number;
}

/// What does not fit a whole number becomes one that is out of range as an index.
template <typename Number, typename Stored>
Number narrowed(Stored stored)
{
    if constexpr (std::integral<Number> && !std::same_as<Number, Stored>)
        return std::abs(static_cast<double>(stored)) < 2e9 ? static_cast<Number>(stored) : 2'000'000'000;
    else
        return static_cast<Number>(stored);
}

template <typename Number, typename Stored>
std::vector<Number> itemsOf(std::string_view bytes)
{
    std::vector<Number> items(bytes.size() / sizeof(Stored));
    for (std::size_t i = 0; i < items.size(); ++i)
        items[i] = narrowed<Number>(qFromLittleEndian<Stored>(bytes.data() + i * sizeof(Stored)));
    return items;
}

/// Nothing if it does not hold as many items as it says.
template <typename Number>
std::optional<std::vector<Number>> arrayOf(const Value& array)
{
    constexpr std::size_t bestDeflateRatio = 1032;
    const std::size_t size = wordAt(array.bytes, 0) * widthOf(array.type);
    std::string_view bytes = array.bytes.substr(arrayHeaderBytes);
    std::unique_ptr<char[]> inflated; // NOLINT(modernize-avoid-c-arrays): it need not be cleared first
    if (wordAt(array.bytes, 4) == 1 && size > 0 && size <= bytes.size() * bestDeflateRatio) {
        thread_local const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
            libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
        inflated = std::make_unique_for_overwrite<char[]>(size); // NOLINT(modernize-avoid-c-arrays)
        if (libdeflate_zlib_decompress(inflater.get(), bytes.data(), bytes.size(), inflated.get(), size, nullptr) !=
            LIBDEFLATE_SUCCESS)
            return std::nullopt;
        bytes = {inflated.get(), size};
    }
    if (size > 0 && bytes.size() != size)
        return std::nullopt;
    bytes = bytes.substr(0, size);
    switch (array.type) {
    case 'd': return itemsOf<Number, double>(bytes);
    case 'f': return itemsOf<Number, float>(bytes);
    case 'i': return itemsOf<Number, std::int32_t>(bytes);
    case 'l': return itemsOf<Number, std::int64_t>(bytes);
    default: return itemsOf<Number, std::uint8_t>(bytes);
    }
}

} // namespace

std::optional<double> Value::number() const
{
    switch (type) {
    case bare: return parseNumber(bytes);
    case 'D': return qFromLittleEndian<double>(bytes.data());
    case 'F': return qFromLittleEndian<float>(bytes.data());
    case 'L': return static_cast<double>(qFromLittleEndian<std::int64_t>(bytes.data()));
    case 'I': return qFromLittleEndian<std::int32_t>(bytes.data());
    case 'Y': return qFromLittleEndian<std::int16_t>(bytes.data());
    case 'B':
    case 'C':
    case 'Z': return static_cast<unsigned char>(bytes.front());
    default: return std::nullopt;
    }
}

std::string Value::text() const
{
    if (std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80 && byte != '&'; }))
        return std::string(bytes);
    QString decoded = QString::fromUtf8(bytes.data(), std::ssize(bytes));
    if (type == quoted)
        decoded.replace("&quot;", "\"").replace("&cr;", "\r").replace("&lf;", "\n");
    return decoded.toStdString();
}

Value Values::nextInText()
{
    const auto separates = [](char character) {
        return character == ',' || static_cast<unsigned char>(character) <= ' ';
    };
    while (!m_rest.empty() && (separates(m_rest.front()) || m_rest.front() == ';'))
        m_rest.remove_prefix(m_rest.front() == ';' ? std::min(m_rest.find_first_of("\r\n"), m_rest.size()) : 1);
    if (m_rest.empty())
        return {};
    const Value value = m_rest.front() == '"'
                            ? Value{Value::quoted, m_rest.substr(1, m_rest.find('"', 1) - 1)}
                            : Value{Value::bare, {m_rest.begin(), std::ranges::find_if(m_rest, separates)}};
    m_rest.remove_prefix(std::min(m_rest.size(), value.bytes.size() + (value.isText() ? 2 : 0)));
    return value;
}

Value Values::nextInBinary()
{
    if (m_rest.empty())
        return {};
    Value value{m_rest.front()};
    std::size_t start = 1;
    std::size_t size = widthOf(value.type);
    if ((value.type == 'S' || value.type == 'R') && m_rest.size() > sizeof(std::uint32_t)) {
        size = wordAt(m_rest, 1);
        start += sizeof(std::uint32_t);
    } else if (size == 0) {
        return {};
    } else if (value.isArray()) {
        size = arrayHeaderBytes + (m_rest.size() > arrayHeaderBytes ? wordAt(m_rest, 9) : 0);
    }
    if (start + size > m_rest.size())
        return {};
    value.bytes = m_rest.substr(start, size);
    m_rest.remove_prefix(start + size);
    return value;
}

const Record& Record::operator[](std::string_view child) const
{
    static const Record none;
    const auto found = std::ranges::find(children, child, &Record::name);
    return found == children.end() ? none : *found;
}

Value Record::value(std::size_t index) const
{
    Values rest = values;
    for (; index > 0; --index)
        rest.next();
    return rest.next();
}

template <typename Number>
std::vector<Number> File::numbers(const Record& record) const
{
    // In text, an array is written "*3 { a: 1,2,3 }".
    Values values = m_isText && record.value().bytes.starts_with('*') ? record["a"].values : record.values;
    std::vector<Number> items;
    while (const Value value = values.next()) {
        if (value.isArray()) {
            if (auto array = arrayOf<Number>(value))
                return std::move(*array);
        }
        const std::optional<double> number = value.number();
        if (!number)
            throw damage(formatted("{} is no list of numbers", Value{'S', record.name}.text()), placeOf(record));
        items.push_back(narrowed<Number>(*number));
    }
    return items;
}

template std::vector<double> File::numbers(const Record&) const;
template std::vector<float> File::numbers(const Record&) const;
template std::vector<std::int32_t> File::numbers(const Record&) const;

} // namespace pfb::fbx
