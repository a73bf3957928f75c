#pragma once

#include "core/model/Prefab.h"

#include <array>
#include <optional>
#include <string_view>

namespace pfb {

/// What a typed node becomes.
enum class Behaviour { Mesh, Dynamic, Box, Sphere, Capsule, Cylinder, Marker, Sound, Barrier, Sensor, Light, Camera };

struct NamedBehaviour {
    std::string_view name;
    Behaviour behaviour;
};

/// The default types. A behaviour's first entry is its usual name.
inline constexpr std::array<NamedBehaviour, 13> defaultTypes{{
    {"mesh", Behaviour::Mesh},
    {"dynamic", Behaviour::Dynamic},
    {"box", Behaviour::Box},
    {"sphere", Behaviour::Sphere},
    {"capsule", Behaviour::Capsule},
    {"cylinder", Behaviour::Cylinder},
    {"marker", Behaviour::Marker},
    {"sound", Behaviour::Sound},
    {"barrier", Behaviour::Barrier},
    {"field", Behaviour::Barrier},
    {"sensor", Behaviour::Sensor},
    {"light", Behaviour::Light},
    {"camera", Behaviour::Camera},
}};

constexpr bool isShape(Behaviour behaviour)
{
    return behaviour == Behaviour::Box || behaviour == Behaviour::Sphere || behaviour == Behaviour::Capsule ||
           behaviour == Behaviour::Cylinder;
}

constexpr bool isMesh(Behaviour behaviour)
{
    return behaviour == Behaviour::Mesh || behaviour == Behaviour::Dynamic;
}

constexpr bool isField(Behaviour behaviour)
{
    return behaviour == Behaviour::Barrier || behaviour == Behaviour::Sensor;
}

struct LightSettings {
    std::optional<double> intensity;
    std::optional<double> range;     ///< m
    std::optional<double> coneAngle; ///< Degrees, from side to side.
};

struct CameraSettings {
    std::optional<double> fieldOfView; ///< Degrees, vertical.
    std::optional<double> nearest;     ///< m
    std::optional<double> furthest;    ///< m
};

/// What a type makes of its nodes.
struct Traits {
    std::optional<Behaviour> behaviour;
    std::optional<double> mass;    ///< kg; takes the place of the density.
    std::optional<double> density; ///< kg/m³
    std::optional<double> friction;
    std::optional<glm::vec3> colour;    ///< Linear RGB.
    std::optional<glm::dquat> rotation; ///< A correction in the node's own frame. Its children do not turn.
    LightSettings light;
    CameraSettings camera;
    Properties properties; ///< Shown with the object.
};

} // namespace pfb
