#include "core/formats/godot/files/BinaryScanner.h"

#include "core/formats/godot/files/ValueScanner.h"

namespace pfb::godot {

namespace {

/// Marks a name that is written in place, and a shared list or dictionary.
constexpr std::uint32_t topBit = 0x8000'0000;

/// The tags of values, as resource_format_binary.cpp numbers them.
namespace tags {
constexpr std::uint32_t null = 1, flag = 2, integer = 3, real = 4, text = 5, colour = 20, nodePath = 22, rid = 23,
                        object = 24, dictionary = 26, array = 30, bytes = 31, integers = 32, singles = 33, texts = 34,
                        vectors3 = 35, colours = 36, vectors2 = 37, longInteger = 40, longReal = 41, callable = 42,
                        signal = 43, name = 44, longIntegers = 48, doubles = 49, vectors4 = 53;
const std::map<std::uint32_t, int> realCounts{{10, 2}, {11, 4},  {12, 3}, {13, 4}, {14, 4}, {15, 6},
                                              {16, 9}, {17, 12}, {18, 6}, {50, 4}, {52, 16}};
const std::map<std::uint32_t, int> integerCounts{{45, 2}, {46, 4}, {47, 3}, {51, 4}};
} // namespace tags

} // namespace

std::string_view BinaryScanner::take(std::uint64_t size)
{
    if (size > m_bytes.size() - m_at)
        refuse("a value runs past its end");
    return m_bytes.substr(std::exchange(m_at, m_at + size), size);
}

void BinaryScanner::seek(std::uint64_t offset)
{
    // Each byte is read once, so that a small file cannot take long.
    if (offset < m_at || offset > m_bytes.size())
        refuse("a resource is not where its table says");
    m_at = offset;
}

std::uint32_t BinaryScanner::count(std::size_t size)
{
    const std::uint32_t number = read() & ~topBit;
    if (number * size > m_bytes.size() - m_at)
        refuse("a list runs past its end");
    return number;
}

std::string BinaryScanner::textOf(std::uint32_t length)
{
    const std::string_view all = take(length);
    return std::string(all.substr(0, all.find('\0')));
}

std::string BinaryScanner::name()
{
    const std::uint32_t index = read();
    if (index < topBit && index >= names.size())
        refuse("a name is not in its table");
    return index < topBit ? names[index] : textOf(index - topBit);
}

template <typename Number>
Value BinaryScanner::numbers(std::uint64_t count)
{
    BinaryScanner items(take(count * sizeof(Number)));
    Value::Numbers all(count);
    for (double& number : all)
        number = static_cast<double>(items.read<Number>());
    return all;
}

Value BinaryScanner::nodePath()
{
    const int nodes = read<std::uint16_t>();
    const int second = read<std::uint16_t>();
    std::string path = second & 0x8000 ? "/" : "";
    for (int index = 0; index < nodes + (second & 0x7fff) + (version < 3 ? 1 : 0); ++index) {
        if (index > 0 || nodes == 0)
            path += index < nodes ? '/' : ':';
        path += name();
    }
    return path;
}

Value BinaryScanner::object()
{
    const std::uint32_t kind = read();
    if (kind == 0)
        return {};
    if (kind == 1)
        refuse("it refers to a file as only Godot 2 did");
    const std::uint32_t index = read();
    if (kind == 3 && index < links.size())
        return links[index];
    // The engine gives null for one that comes later, as in a circle.
    if (kind != 2)
        refuse("a reference names nothing");
    return resources.contains(index) ? resources.at(index) : Value();
}

Value BinaryScanner::packed(std::uint32_t tag)
{
    const std::uint64_t size = count(1);
    switch (tag) {
    case tags::bytes: return Bytes(std::from_range, take((size + 3) / 4 * 4).substr(0, size));
    case tags::integers: return numbers<std::int32_t>(size);
    case tags::longIntegers: return numbers<std::int64_t>(size);
    case tags::singles: return numbers<float>(size);
    case tags::doubles: return numbers<double>(size);
    case tags::colours: return numbers<float>(4 * size);
    case tags::vectors2: return reals(2 * size);
    case tags::vectors3: return reals(3 * size);
    case tags::vectors4: return reals(4 * size);
    case tags::texts: break;
    default: refuse(formatted("a value has the unknown type {}", tag));
    }
    Value::List texts;
    while (texts.size() < size)
        texts.emplace_back(text());
    return texts;
}

// NOLINTNEXTLINE(misc-no-recursion): the depth is limited
Value BinaryScanner::value(int depth)
{
    if (depth > Value::deepest)
        throw Refusal(formatted("values are nested deeper than the limit of {}", Value::deepest));
    const std::uint32_t tag = read();
    switch (tag) {
    case tags::null:
    case tags::callable:
    case tags::signal: return {};
    case tags::flag: return read() != 0;
    case tags::rid:
    case tags::integer: return std::int64_t{read<std::int32_t>()};
    case tags::longInteger: return read<std::int64_t>();
    case tags::real: return reals(1).numbers()[0];
    case tags::longReal: return read<double>();
    case tags::name:
    case tags::text: return text();
    case tags::colour: return numbers<float>(4);
    case tags::nodePath: return nodePath();
    case tags::object: return object();
    default: break;
    }
    if (tags::realCounts.contains(tag))
        return reals(tags::realCounts.at(tag));
    if (tags::integerCounts.contains(tag))
        return numbers<std::int32_t>(tags::integerCounts.at(tag));
    if (tag != tags::array && tag != tags::dictionary)
        return packed(tag);

    Value::List items;
    Fields entries;
    for (std::uint32_t left = count(4); left > 0; --left) {
        Value item = value(depth + 1);
        if (tag == tags::array)
            items.push_back(std::move(item));
        else
            entries.insert_or_assign(ValueScanner::keyOf(item), value(depth + 1));
    }
    return tag == tags::array ? Value(std::move(items)) : Value(std::move(entries));
}

} // namespace pfb::godot
