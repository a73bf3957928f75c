#pragma once

#include <glm/glm.hpp>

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
constexpr std::array<NamedBehaviour, 13> defaultTypes{{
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

} // namespace pfb
