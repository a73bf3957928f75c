#pragma once

#include <QByteArray>

#include <algorithm>
#include <cstdint>
#include <span>

/// Qt3D takes its buffers as QByteArray. These treat one as an array of some other type.
namespace pfb {

template <typename Item>
std::span<const Item> itemsOf(const QByteArray& bytes)
{
    return {reinterpret_cast<const Item*>(bytes.data()), bytes.size() / sizeof(Item)};
}

/// Makes room for more items, and returns it for filling.
template <typename Item>
std::span<Item> extend(QByteArray& bytes, std::size_t count)
{
    const qsizetype before = bytes.size();
    bytes.resize(before + static_cast<qsizetype>(count * sizeof(Item)));
    return {reinterpret_cast<Item*>(bytes.data() + before), count};
}

inline void appendIndices(QByteArray& bytes, std::span<const std::uint32_t> indices, std::uint32_t firstVertex)
{
    std::ranges::transform(indices, extend<std::uint32_t>(bytes, indices.size()).begin(),
                           [firstVertex](std::uint32_t index) { return firstVertex + index; });
}

} // namespace pfb
