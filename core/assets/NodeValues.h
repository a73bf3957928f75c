#pragma once

#include "core/model/Property.h"

#include <glm/glm.hpp>

namespace pfb {

inline PropertyValue listOf(const glm::vec3& vector)
{
    return PropertyValue::List{vector.x, vector.y, vector.z};
}

inline Properties lightValues(std::string_view kind, const glm::dvec3& colour, double intensity)
{
    return {{"Light", std::string(kind)}, {"Colour × intensity", listOf(colour * intensity)}};
}

inline Property angleValue(std::string name, double degrees)
{
    return {std::move(name), static_cast<float>(degrees), Property::Use::Engine, "°"};
}

} // namespace pfb
