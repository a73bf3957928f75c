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

bool canTouch(const Prefab& prefab, BodyId first, BodyId second)
{
    const auto feels = [&](BodyId own, BodyId other) {
        const Body& a = prefab.bodies[own];
        const Body& b = prefab.bodies[other];
        return a.role == Role::Dynamic && a.feels && b.isFelt &&
               !prefab.contacts.blindLayers.contains({a.layer, b.layer}) &&
               !prefab.contacts.blindBodies.contains({own, other});
    };
    return feels(first, second) || feels(second, first);
}

} // namespace pfb
