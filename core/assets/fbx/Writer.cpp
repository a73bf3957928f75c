#include "core/assets/fbx/Writer.h"

#include "core/assets/assimp/Import.h"
#include "core/model/Shape.h"

#include <QtEndian>

namespace pfb::fbx {

namespace {

/// A record begins with its end, the count and size of its values, and the length of its name.
constexpr std::size_t recordFrameBytes = 13;

template <typename Number>
void append(std::string& bytes, std::span<const Number> numbers)
{
    const std::size_t before = bytes.size();
    bytes.resize_and_overwrite(before + numbers.size_bytes(), [&](char* data, std::size_t) {
        if (!numbers.empty())
            qToLittleEndian<Number>(numbers.data(), std::ssize(numbers), data + before);
        return before + numbers.size_bytes();
    });
}

template <typename Number>
void append(std::string& bytes, char type, std::initializer_list<Number> numbers)
{
    bytes += type;
    append<Number>(bytes, numbers);
}

} // namespace

Writer::Writer() : m_bytes("Kaydara FBX Binary  \0\x1a", 22)
{
    constexpr std::int32_t version = 7400;
    append(m_bytes, '\0', {version});
    begin("FBXHeaderExtension");
    add("FBXVersion", {version});
    end();
}

void Writer::add(std::string_view name, Items values)
{
    begin(name, values);
    close();
}

void Writer::begin(std::string_view name, Items values)
{
    const std::size_t start = m_open.emplace_back(m_bytes.size());
    m_bytes.append(recordFrameBytes - 1, '\0').append(1, static_cast<char>(name.size())).append(name);
    const std::size_t firstValue = m_bytes.size();
    for (const Item& value : values)
        put(value);
    setWord(start + 4, values.size());
    setWord(start + 8, m_bytes.size() - firstValue);
}

Writer::Id Writer::beginObject(std::string_view type, std::string_view name, std::string_view subtype)
{
    if (m_lastId == scene)
        begin("Objects");
    begin(type, {++m_lastId, std::string(name).append("\0\1", 2).append(type), subtype});
    return m_lastId;
}

void Writer::end()
{
    m_bytes.append(recordFrameBytes, '\0');
    close();
}

void Writer::connect(Id source, Id target, std::string_view setting)
{
    m_connections.push_back({source, target, setting});
}

RawScene Writer::convert() &&
{
    if (m_lastId == scene)
        return {};
    end();
    begin("Connections");
    for (const auto& [source, target, setting] : m_connections)
        add("C", {setting.empty() ? "OO" : "OP", source, target, setting});
    end();
    m_bytes.append(recordFrameBytes, '\0');
    return importWithAssimp(nullptr, "part.fbx", m_bytes);
}

void Writer::put(const Item& value)
{
    const auto word = [](std::size_t size) { return static_cast<std::uint32_t>(size); };
    std::visit(Overloaded{[&](std::int32_t number) { append(m_bytes, 'I', {number}); },
                          [&](Id id) { append(m_bytes, 'L', {id}); },
                          [&](double number) { append(m_bytes, 'D', {number}); },
                          [&](std::string_view text) {
                              append(m_bytes, 'S', {word(text.size())});
                              m_bytes += text;
                          },
                          [&]<typename Number>(std::span<const Number> items) {
                              append(m_bytes, std::integral<Number> ? 'i' : 'f',
                                     {word(items.size()), word(0), word(items.size_bytes())});
                              append(m_bytes, items);
                          }},
               value);
}

void Writer::setWord(std::size_t at, std::size_t value)
{
    qToLittleEndian(static_cast<std::uint32_t>(value), &m_bytes[at]);
}

void Writer::close()
{
    setWord(m_open.back(), m_bytes.size());
    m_open.pop_back();
}

} // namespace pfb::fbx
