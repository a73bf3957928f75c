#pragma once

#include "core/model/Geometry.h"
#include "core/model/Property.h"

namespace pfb {

/// Whether sizes or scales differ by more than the noise of single precision.
bool differ(const glm::dvec3& a, const glm::dvec3& b);
bool isSamePlace(const glm::dvec3& a, const glm::dvec3& b);
/// "by 1.5 m (1.5, 0, 0), turned by 30°"; empty if that is only noise.
std::string motionText(const Pose& from, const Pose& to);

/// A list of "name: old → new".
class Differences {
public:
    /// Names each item or field that differs, however deep it lies.
    void add(const std::string& name, const PropertyValue& before, const PropertyValue& after);
    /// Of those that the engine gets, and that the model does not repeat.
    void add(const Properties& before, const Properties& after);
    /// For values that have been computed, and so have some noise.
    void addNear(const std::string& name, double before, double after);
    void addNear(const std::string& name, const glm::dvec3& before, const glm::dvec3& after);
    void addNear(const std::string& name, std::optional<double> before, std::optional<double> after);
    void addText(std::string text);

    bool isEmpty() const { return m_count == 0; }
    std::string text() const;

private:
    void addFields(const std::string& prefix, const Properties& before, const Properties& after);

    std::vector<std::string> m_parts;
    std::size_t m_count = 0;
};

} // namespace pfb
