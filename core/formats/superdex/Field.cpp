#include "core/formats/superdex/Field.h"

#include "core/assets/Json.h"
#include "core/model/Text.h"

#include <algorithm>

namespace pfb::superdex {
namespace {

/// Upstream's numbers have single precision.
bool fits(const nlohmann::json& value)
{
    return value.is_number() && std::abs(value.get<double>()) <= 3.5e38;
}

} // namespace

glm::dquat fromRotationVector(const glm::dvec3& vector)
{
    const double angle = glm::length(vector);
    return angle > 0 ? glm::angleAxis(angle, vector / angle) : glm::dquat(1, 0, 0, 0);
}

Field Field::about(ObjectId object) const
{
    Field field = *this;
    field.m_object = object;
    return field;
}

std::string Field::path() const
{
    return m_key.empty() ? *m_base : *m_base + '.' + m_key;
}

std::string Field::key() const
{
    const std::string whole = path();
    return whole.substr(whole.rfind('.') + 1);
}

void Field::report(const Rule& rule, const std::string& message, const std::string& fix) const
{
    if (m_log->seen.insert(m_file->string() + path() + message).second)
        pfb::report(m_log->findings, rule, m_object, message, fix).source = source();
}

bool Field::require(bool holds, std::string_view expectation) const
{
    if (!holds)
        report(rules::invalidValue,
               formatted("{} must {}{}.", key(), expectation,
                         m_value && !m_value->is_object() ? ", but is " + briefText(*m_value) : ""),
               "Correct it; SuperDex does not load the prefab until then.");
    return holds;
}

bool Field::has(bool rightType, std::string_view expected) const
{
    if (m_value && !rightType)
        report(rules::valueIgnored,
               formatted("{} should be {}, but is {}, so the default is used.", key(), expected, briefText(*m_value)),
               formatted("Write it as {}.", expected));
    return m_value && rightType;
}

Field Field::operator[](std::string_view key) const
{
    Field field = *this;
    if (!m_key.empty())
        field.m_base = std::make_shared<const std::string>(path());
    field.m_key = key;
    field.m_value = nullptr;
    if (has(m_value && m_value->is_object(), "an object"))
        if (const auto found = m_value->find(key); found != m_value->end())
            field.m_value = &*found;
    return field;
}

std::vector<Field> Field::items() const
{
    std::vector<Field> items;
    for (std::size_t i = 0; has(m_value && m_value->is_array(), "a list") && i < m_value->size(); ++i) {
        Field& item = items.emplace_back(*this);
        item.m_value = &(*m_value)[i];
        item.m_base = std::make_shared<const std::string>(formatted("{}[{}]", path(), i));
        item.m_key.clear();
    }
    return items;
}

const Field& Field::allow(std::string_view keys) const
{
    if (!m_value || !m_value->is_object())
        return *this;
    for (const auto& item : m_value->items()) {
        if (hasWord(keys, item.key()))
            continue;
        const auto meant = closestWord(item.key(), wordsOf(keys));
        (*this)[item.key()].report(rules::unknownKey, formatted("\"{}\" means nothing here.", item.key()),
                                   meant ? formatted("Did you mean \"{}\"?", *meant) : "Remove it.");
    }
    return *this;
}

std::vector<Property> Field::properties(std::string_view skippedKeys) const
{
    std::vector<Property> properties;
    if (!m_value || !m_value->is_object())
        return properties;
    static const auto spatial = wordsOf("gravity scale shapeScale parentLinkFromJoint parentJointFromLink");
    for (const auto& [name, json] : m_value->items()) {
        if (hasWord(skippedKeys, name))
            continue;
        PropertyValue scalar;
        PropertyValue& value = json.is_structured() ? m_log->values[&json] : scalar;
        if (value == PropertyValue())
            value = propertyValueOf(json);
        properties.push_back(
            {name, value, std::ranges::contains(spatial, name) ? Property::Use::Repeated : Property::Use::Engine});
    }
    return properties;
}

std::optional<double> Field::maybeNumber() const
{
    if (!has(m_value && m_value->is_number(), "a number") || !require(fits(*m_value), "be finite in single precision"))
        return std::nullopt;
    return m_value->get<double>();
}

double Field::positive(double fallback) const
{
    const std::optional<double> value = maybeNumber();
    return value && require(*value > 0, "be more than zero") ? *value : fallback;
}

double Field::atLeastZero(double fallback) const
{
    const std::optional<double> value = maybeNumber();
    return value && require(*value >= 0, "not be negative") ? *value : fallback;
}

int Field::integer(int fallback) const
{
    const double value = number(fallback);
    return has(value == std::floor(value) && std::abs(value) < 2e9, "a whole number") ? static_cast<int>(value)
                                                                                      : fallback;
}

bool Field::flag(bool fallback) const
{
    return has(m_value && m_value->is_boolean(), "true or false") ? m_value->get<bool>() : fallback;
}

std::string Field::text() const
{
    return has(m_value && m_value->is_string(), "text in quotes") ? m_value->get<std::string>() : "";
}

std::string_view Field::choice(std::string_view words, std::string_view fallback) const
{
    if (!m_value)
        return fallback;
    const std::vector<std::string_view> known = wordsOf(words);
    const std::string given = m_value->is_string() ? lowerCase(text()) : "";
    const auto found = std::ranges::find(known, given, lowerCase);
    return has(found != known.end(), formatted("one of {}", joined(known))) ? *found : fallback;
}

std::vector<double> Field::numbers(std::size_t count) const
{
    if (!m_value)
        return {};
    const bool isList = m_value->is_array() && (count == 0 || m_value->size() == count) &&
                        std::ranges::all_of(*m_value, &nlohmann::json::is_number);
    if (!isList)
        has(false, count > 0 ? formatted("a list of {} numbers", count) : "a list of numbers");
    if (!isList || !require(std::ranges::all_of(*m_value, fits), "be finite in single precision"))
        return {};
    return m_value->get<std::vector<double>>();
}

std::vector<std::string> Field::texts() const
{
    std::vector<std::string> texts;
    for (const Field& item : items())
        texts.push_back(item.text());
    return texts;
}

glm::dvec3 Field::vector(const glm::dvec3& fallback) const
{
    const std::vector<double> n = numbers(3);
    return n.empty() ? fallback : glm::dvec3(n[0], n[1], n[2]);
}

glm::dvec3 Field::scale() const
{
    const glm::dvec3 value = vector(glm::dvec3(1));
    return require(smallest(glm::abs(value)) > 0, "have no zero in it") ? value : glm::dvec3(1);
}

glm::dquat Field::rotation() const
{
    const std::vector<double> n = numbers(4);
    const glm::dquat value = n.empty() ? glm::dquat(1, 0, 0, 0) : glm::dquat(n[3], n[0], n[1], n[2]);
    require(glm::length(value) > 0, "not be all zeros");
    return glm::normalize(value); // Which is no rotation for zeros.
}

glm::dquat Field::rotationVector() const
{
    return fromRotationVector(vector());
}

Pose Field::pose(double scale) const
{
    return {(*this)["translation"].vector() * scale, (*this)["rotation"].rotation()};
}

} // namespace pfb::superdex
