#include "core/diff/Differences.h"

#include "core/model/Text.h"

#include <algorithm>
#include <map>

namespace pfb {
namespace {

/// Below these, a difference is the noise of single precision.
constexpr double leastShift = 0.0002;   // m, near the origin
constexpr double shiftPerMetre = 2e-6;  // and more further out
constexpr double leastTurn = 0.05;      // degrees
constexpr double leastStretch = 0.0005; // of a size
constexpr double valueNoise = 1e-6;

constexpr std::size_t mostDifferencesNamed = 20;

std::string shownValue(const PropertyValue& value)
{
    if (value == PropertyValue())
        return "not set";
    return value.list() || value.record() ? value.briefText() : value.text();
}

/// Of long texts, only the stretch around their first difference.
std::string changeText(std::string_view before, std::string_view after)
{
    constexpr std::size_t longest = 100;
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    const std::size_t start =
        std::max(before.size(), after.size()) > longest && same > longest / 2 ? same - longest / 4 : 0;
    const auto excerpt = [&](std::string_view text) {
        const auto atCharacter = [&](std::size_t at) {
            while (at < text.size() && (text[at] & 0xc0) == 0x80)
                ++at;
            return std::min(at, text.size());
        };
        const std::size_t first = start > 0 ? atCharacter(start) : 0;
        const std::size_t last = atCharacter(start + longest);
        return formatted("{}{}{}", first > 0 ? "…" : "", text.substr(first, last - first),
                         last < text.size() ? "…" : "");
    };
    return excerpt(before) + " → " + excerpt(after);
}

} // namespace

// These are written so that what is not a number differs from what is.

bool differ(const glm::dvec3& a, const glm::dvec3& b)
{
    return isFinite(a) != isFinite(b) ||
           largest(glm::abs(a - b) - leastStretch * glm::max(glm::abs(a), glm::abs(b))) > 1e-9;
}

bool isSamePlace(const glm::dvec3& a, const glm::dvec3& b)
{
    return isFinite(a) == isFinite(b) && !(glm::distance(a, b) > leastShift + shiftPerMetre * glm::length(b));
}

std::string motionText(const Pose& from, const Pose& to)
{
    const glm::dvec3 shift = to.position - from.position;
    const double degrees = glm::degrees(2 * std::acos(std::min(1.0, std::abs(glm::dot(from.rotation, to.rotation)))));
    std::vector<std::string> parts;
    if (!isSamePlace(from.position, to.position))
        parts.push_back(formatted("by {} m ({})", numberText(glm::length(shift)), pointText(shift)));
    if (degrees > leastTurn)
        parts.push_back(formatted("turned by {:.3g}°", degrees));
    return joined(parts);
}

// NOLINTBEGIN(misc-no-recursion): bounded by PropertyValue::deepest

void Differences::add(const std::string& name, const PropertyValue& before, const PropertyValue& after)
{
    if (before == after)
        return;
    if (before.record() && after.record())
        return addFields(name + '.', *before.record(), *after.record());

    constexpr std::size_t longestVector = 4;
    const PropertyValue::List* was = before.list();
    const PropertyValue::List* is = after.list();
    const auto isNumber = [](const PropertyValue& item) { return item.number().has_value(); };
    if (!was || !is)
        return addText(formatted("{}: {}", name, changeText(shownValue(before), shownValue(after))));
    if (std::max(was->size(), is->size()) <= longestVector && std::ranges::all_of(*was, isNumber) &&
        std::ranges::all_of(*is, isNumber))
        return addText(formatted("{}: {} → {}", name, before.text(), after.text()));
    if (was->size() != is->size())
        addText(formatted("{}: {} → {}", name, integerText(was->size()), countText(is->size(), "item")));
    for (std::size_t i = 0; i < std::min(was->size(), is->size()); ++i)
        if ((*was)[i] != (*is)[i])
            add(formatted("{}, item {}", name, i + 1), (*was)[i], (*is)[i]);
}

void Differences::addFields(const std::string& prefix, const Properties& before, const Properties& after)
{
    // A name may be repeated, so its values are counted.
    std::map<std::pair<std::string_view, int>, std::array<PropertyValue, 2>> values;
    for (std::size_t side = 0; side < 2; ++side) {
        std::map<std::string_view, int> uses;
        for (const Property& property : side == 0 ? before : after)
            if (property.use == Property::Use::Engine)
                values[{property.name, uses[property.name]++}].at(side) = property.value;
    }
    for (const auto& [key, sides] : values)
        add(prefix + std::string(key.first), sides[0], sides[1]);
}

// NOLINTEND(misc-no-recursion)

void Differences::add(const Properties& before, const Properties& after)
{
    addFields("", before, after);
}

void Differences::addNear(const std::string& name, double before, double after)
{
    if (before != after &&
        !(std::abs(before - after) <= valueNoise * std::min(std::abs(before), std::abs(after)) + 1e-12))
        add(name, static_cast<float>(before), static_cast<float>(after));
}

void Differences::addNear(const std::string& name, const glm::dvec3& before, const glm::dvec3& after)
{
    if (glm::distance(before, after) > valueNoise * glm::length(before) + 1e-9)
        addText(formatted("{}: {} → {}", name, pointText(before), pointText(after)));
}

void Differences::addNear(const std::string& name, std::optional<double> before, std::optional<double> after)
{
    if (before && after)
        addNear(name, *before, *after);
    else
        add(name, before ? *before : PropertyValue(), after ? *after : PropertyValue());
}

void Differences::addText(std::string text)
{
    if (++m_count <= mostDifferencesNamed)
        m_parts.push_back(std::move(text));
}

std::string Differences::text() const
{
    return joined(m_parts, "; ") +
           (m_count > m_parts.size() ? formatted("; and {} more", integerText(m_count - m_parts.size())) : "");
}

} // namespace pfb
