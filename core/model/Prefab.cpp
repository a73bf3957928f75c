#include "core/model/Prefab.h"

namespace pfb {

std::string_view kindName(Kind kind)
{
    switch (kind) {
    case Kind::Mesh: return "mesh";
    case Kind::Shape: return "shape";
    case Kind::Field: return "field";
    case Kind::Marker: return "marker";
    case Kind::Sound: return "sound";
    case Kind::Light: return "light";
    case Kind::Camera: return "camera";
    case Kind::Body: return "body";
    case Kind::Joint: return "joint";
    case Kind::Group: return "group";
    case Kind::Ignored: return "ignored";
    }
    return {};
}

std::string_view roleName(Role role)
{
    switch (role) {
    case Role::Static: return "static";
    case Role::Dynamic: return "dynamic";
    case Role::Barrier: return "barrier";
    case Role::Sensor: return "sensor";
    }
    return {};
}

std::optional<glm::dvec3> Object::direction() const
{
    return camera ? camera->direction : light.transform([](const Light& own) { return own.direction; });
}

} // namespace pfb
