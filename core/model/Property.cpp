#include "core/model/Property.h"

#include "core/model/Text.h"

#include <algorithm>
#include <charconv>

namespace pfb {

PropertyValue::PropertyValue(float number)
{
    const std::string digits = formatted("{}", number);
    std::from_chars(digits.data(), digits.data() + digits.size(), m_data.emplace<double>());
}

PropertyValue::PropertyValue(List items) : m_data(std::make_shared<const List>(std::move(items))) {}

PropertyValue::PropertyValue(Record fields)
{
    std::ranges::stable_sort(fields, {}, &Property::name);
    m_data = std::make_shared<const Record>(std::move(fields));
}

const PropertyValue::List* PropertyValue::list() const
{
    const auto* items = std::get_if<std::shared_ptr<const List>>(&m_data);
    return items ? items->get() : nullptr;
}

const PropertyValue::Record* PropertyValue::record() const
{
    const auto* fields = std::get_if<std::shared_ptr<const Record>>(&m_data);
    return fields ? fields->get() : nullptr;
}

std::optional<double> PropertyValue::number() const
{
    if (const auto* integer = std::get_if<std::int64_t>(&m_data))
        return static_cast<double>(*integer);
    const auto* real = std::get_if<double>(&m_data);
    return real ? std::optional(*real) : std::nullopt;
}

std::string PropertyValue::text() const
{
    return textWithin(deepest + 1, false);
}

std::string PropertyValue::briefText(int depth) const
{
    return textWithin(depth, true);
}

// NOLINTBEGIN(misc-no-recursion): bounded by `deepest`

std::string PropertyValue::textWithin(int depth, bool isBrief) const
{
    if (const auto* words = std::get_if<std::string>(&m_data))
        return *words;
    if (const auto* flag = std::get_if<bool>(&m_data))
        return *flag ? "true" : "false";
    if (const auto* integer = std::get_if<std::int64_t>(&m_data))
        return std::to_string(*integer);
    if (const auto* real = std::get_if<double>(&m_data))
        return formatted("{:.{}g}", *real, isBrief ? 6 : 15);

    const List* items = list();
    const Record* fields = record();
    if (!items && !fields)
        return "null";
    constexpr std::size_t mostBriefItems = 8;
    const std::size_t size = items ? items->size() : fields->size();
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < (isBrief ? std::min(size, mostBriefItems) : size) && depth > 0; ++i)
        parts.push_back(items ? (*items)[i].textWithin(depth - 1, isBrief)
                              : (*fields)[i].name + ": " + (*fields)[i].value.textWithin(depth - 1, isBrief));
    if (parts.size() < size)
        parts.emplace_back("…");
    return items ? '[' + joined(parts) + ']' : '{' + joined(parts) + '}';
}

bool PropertyValue::operator==(const PropertyValue& other) const
{
    if (m_data == other.m_data)
        return true;
    if (list() && other.list())
        return *list() == *other.list();
    if (record() && other.record())
        return std::ranges::equal(*record(), *other.record(), [](const Property& a, const Property& b) {
            return a.name == b.name && a.value == b.value;
        });
    const auto a = number();
    const auto b = other.number();
    return a && b && ((m_data.index() != other.m_data.index() && *a == *b) || (std::isnan(*a) && std::isnan(*b)));
}

// NOLINTEND(misc-no-recursion)

} // namespace pfb
