#pragma once

#include "core/formats/superdex/Catalogue.h"

#include <nlohmann/json_fwd.hpp>

#include <map>
#include <memory>
#include <set>

namespace pfb::superdex {

/// Collects findings. A file that is nested many times has each of its faults reported once.
struct Log {
    Findings& findings;
    std::set<std::string> seen;
    std::map<const nlohmann::json*, PropertyValue> values; ///< Lists and objects, which all instances share.
};

/// A place in a JSON file, which may be empty. As upstream, a value of the wrong type is reported, and reads as the
/// default.
class Field {
public:
    Field(const nlohmann::json* value, const std::filesystem::path& file, Log& log)
        : m_value(value), m_file(&file), m_log(&log)
    {
    }

    explicit operator bool() const { return m_value != nullptr; }
    Source source() const { return {*m_file, 0, path()}; }
    /// The same place, with findings that point at an object.
    Field about(ObjectId object) const;

    Field operator[](std::string_view key) const;
    std::vector<Field> items() const;
    /// Reports the keys that are not among `keys`, which are separated by spaces.
    const Field& allow(std::string_view keys) const;
    /// Each key with its value, but for the given ones.
    std::vector<Property> properties(std::string_view skippedKeys) const;

    std::optional<double> maybeNumber() const;
    double number(double fallback = 0) const { return maybeNumber().value_or(fallback); }
    /// These two report a value out of range, and give the default for it.
    double positive(double fallback) const;
    double atLeastZero(double fallback = 0) const;
    int integer(int fallback = 0) const;
    bool flag(bool fallback) const;
    std::string text() const;
    /// The word among `words` that this is, in any letter case; else `fallback`.
    std::string_view choice(std::string_view words, std::string_view fallback) const;
    /// Empty if absent, or if `count` is given and does not match.
    std::vector<double> numbers(std::size_t count = 0) const;
    std::vector<std::string> texts() const;
    glm::dvec3 vector(const glm::dvec3& fallback = glm::dvec3(0)) const;
    /// A scale with no zero in it.
    glm::dvec3 scale() const;
    glm::dquat rotation() const;
    glm::dquat rotationVector() const;
    /// From this object's "rotation" and "translation"; the translation is multiplied by `scale`.
    Pose pose(double scale) const;

    void report(const Rule& rule, const std::string& message, const std::string& fix) const;
    /// Reports an invalid value unless `holds`. The expectation completes "must".
    bool require(bool holds, std::string_view expectation) const;

private:
    bool has(bool rightType, std::string_view expected) const;
    std::string path() const;
    std::string key() const;

    const nlohmann::json* m_value;
    const std::filesystem::path* m_file;
    Log* m_log;
    // Most fields are never reported, so their path is put together only when it is asked for.
    std::shared_ptr<const std::string> m_base = std::make_shared<const std::string>("$");
    std::string m_key; ///< The path's last step, unless `m_base` has it.
    std::optional<ObjectId> m_object;
};

glm::dquat fromRotationVector(const glm::dvec3& vector);

} // namespace pfb::superdex
