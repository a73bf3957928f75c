#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <vector>

namespace pfb {

/// An index into one kind of table. It reads as a number, but of numbers only an int, such as a literal, becomes one
/// unasked.
template <typename Item>
class Id {
public:
    Id() = default;
    template <std::same_as<int> Literal>
    constexpr Id(Literal literal) : m_index(static_cast<std::uint32_t>(literal))
    {
    }
    template <std::integral Number>
        requires(!std::same_as<Number, int>)
    constexpr explicit Id(Number index) : m_index(static_cast<std::uint32_t>(index))
    {
    }

    constexpr operator std::uint32_t() const { return m_index; }
    Id& operator++()
    {
        ++m_index;
        return *this;
    }
    Id operator--(int) { return Id(m_index--); }

private:
    std::uint32_t m_index = 0;
};

using ObjectId = Id<struct Object>;
using ShapeId = Id<struct Shape>;
using BodyId = Id<struct Body>;
using MaterialId = Id<struct Material>;
using LayerId = Id<struct Layer>;

/// A vector that takes only its own kind of id for an index.
template <typename Item>
class Table : public std::vector<Item> {
    using Base = std::vector<Item>;

public:
    using Base::Base;

    Item& operator[](Id<Item> id) { return Base::operator[](id); }
    const Item& operator[](Id<Item> id) const { return Base::operator[](id); }
    Item& at(Id<Item> id) { return Base::at(id); }
    const Item& at(Id<Item> id) const { return Base::at(id); }

    Id<Item> add(Item item)
    {
        this->push_back(std::move(item));
        return Id<Item>(this->size() - 1);
    }
};

/// The id or index that the next item will have.
template <typename Item>
Id<Item> nextId(const Table<Item>& items)
{
    return Id<Item>(items.size());
}

template <typename Item>
std::uint32_t nextId(const std::vector<Item>& items)
{
    return static_cast<std::uint32_t>(items.size());
}

} // namespace pfb

template <typename Item>
// NOLINTNEXTLINE(bugprone-std-namespace-modification): it is for a type of ours
struct std::hash<pfb::Id<Item>> : std::hash<std::uint32_t> {};
