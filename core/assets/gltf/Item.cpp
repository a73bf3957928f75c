#include "core/assets/gltf/Item.h"

namespace pfb::gltf {

namespace {

using nlohmann::json;

/// No value that we read lies deeper.
constexpr int deepestItem = 10;

// NOLINTNEXTLINE(misc-no-recursion): bounded by deepestItem
std::optional<std::string> pathTo(const json& wanted, const json& from, int depth)
{
    if (&from == &wanted)
        return "";
    if (!from.is_structured() || depth == deepestItem)
        return std::nullopt;
    for (const auto& item : from.items())
        if (const auto rest = pathTo(wanted, item.value(), depth + 1))
            return from.is_array() ? formatted("[{}]{}", item.key(), *rest) : formatted(".{}{}", item.key(), *rest);
    return std::nullopt;
}

} // namespace

Item Item::within(const nlohmann::json* value, std::string_view key) const
{
    Item item = *this;
    item.m_value = value && !value->is_null() ? value : nullptr;
    item.m_holder = item.m_value ? item.m_value : m_holder;
    item.m_key = m_value ? key : m_key;
    return item;
}

Item Item::operator[](std::string_view key) const
{
    if (!m_value)
        return *this;
    require(m_value->is_object(), "is not an object");
    const auto found = m_value->find(key);
    return within(found == m_value->end() ? nullptr : &*found, key);
}

std::size_t Item::size() const
{
    require(!m_value || m_value->is_array(), "is not a list");
    return m_value ? m_value->size() : 0;
}

Item Item::at(std::size_t index) const
{
    return within(index < size() ? &(*m_value)[index] : nullptr, {});
}

std::vector<Item> Item::items() const
{
    std::vector<Item> all;
    all.reserve(size());
    for (std::size_t index = 0; index < size(); ++index)
        all.push_back(at(index));
    return all;
}

std::vector<std::pair<std::string_view, Item>> Item::members() const
{
    std::vector<std::pair<std::string_view, Item>> all;
    if (!m_value)
        return all;
    require(m_value->is_object(), "is not an object");
    for (const auto& [key, value] : m_value->get_ref<const nlohmann::json::object_t&>())
        all.emplace_back(key, within(&value, key));
    return all;
}

double Item::number(double fallback) const
{
    require(!m_value || m_value->is_number(), "is not a number");
    return m_value ? m_value->get<double>() : fallback;
}

std::size_t Item::count(std::optional<std::size_t> fallback) const
{
    require(m_value || fallback, "is missing");
    if (!m_value)
        return *fallback;
    const double value = number(0);
    require(value >= 0 && value <= std::numeric_limits<std::uint32_t>::max() && value == std::floor(value),
            "is not a count or an index");
    return static_cast<std::size_t>(value);
}

bool Item::flag() const
{
    require(!m_value || m_value->is_boolean(), "is neither true nor false");
    return m_value && m_value->get<bool>();
}

std::string_view Item::text(std::string_view fallback) const
{
    require(!m_value || m_value->is_string(), "is not text");
    return m_value ? m_value->get_ref<const std::string&>() : fallback;
}

glm::dquat Item::rotation() const
{
    const glm::dvec4 parts = vector(glm::dvec4(0, 0, 0, 1));
    return glm::normalize(glm::dquat(parts.w, parts.x, parts.y, parts.z));
}

std::size_t Item::indexIn(const Item& list) const
{
    const std::size_t index = count();
    if (index >= list.size())
        require(false, formatted("is {}, but {} has {}", index, list.place(), countText(list.size(), "item")));
    return index;
}

void Item::require(bool holds, std::string_view fault) const
{
    if (!holds)
        throw damage(formatted("it {}", fault), place());
}

std::string Item::place() const
{
    std::string path = pathTo(*m_holder, *m_root, 0).value_or("");
    if (!m_value && !m_key.empty())
        path.append(".").append(m_key);
    return path.starts_with('.') ? path.substr(1) : path;
}

} // namespace pfb::gltf
