#include "viewer/scene/Overlay.h"

#include <QCoreApplication>

#include <glm/gtc/color_space.hpp>

namespace pfb {

QString OverlayStyle::label() const
{
    return QCoreApplication::translate("Overlay", untranslatedLabel);
}

const OverlayStyle& styleOf(Overlay overlay)
{
    static const std::array<OverlayStyle, allOverlays.size()> styles{{
        {"static", QT_TRANSLATE_NOOP("Overlay", "Static collision"), QColor(0x4ade80), 0.05F},
        {"dynamic", QT_TRANSLATE_NOOP("Overlay", "Dynamic collision"), QColor(0xff9f2e), 0.12F, Pattern::Rules},
        {"barriers", QT_TRANSLATE_NOOP("Overlay", "Barriers"), QColor(0xff5470), 0.16F, Pattern::Stripes},
        {"sensors", QT_TRANSLATE_NOOP("Overlay", "Sensors"), QColor(0x38d3ff), 0.16F, Pattern::Dots},
        {"inactive", QT_TRANSLATE_NOOP("Overlay", "Inactive shapes"), QColor(0xd9dde5), 0.10F, Pattern::Dashes},
        {"markers", QT_TRANSLATE_NOOP("Overlay", "Markers"), QColor(0xff8ae2), 0},
        {"sounds", QT_TRANSLATE_NOOP("Overlay", "Sounds"), QColor(0xb39bff), 0},
        {"lights", QT_TRANSLATE_NOOP("Overlay", "Lights"), QColor(0xffe45e), 0},
        {"cameras", QT_TRANSLATE_NOOP("Overlay", "Cameras"), QColor(0x7fb0ff), 0},
        {"joints", QT_TRANSLATE_NOOP("Overlay", "Joints"), QColor(0x5eead4), 0},
        {"centres", QT_TRANSLATE_NOOP("Overlay", "Centres of mass"), QColor(0xf5f0dc), 0},
    }};
    return styles.at(static_cast<std::size_t>(overlay));
}

Overlay overlayOf(const Prefab& prefab, const Shape& shape)
{
    if (!shape.body)
        return Overlay::Inactive;
    return shape.isTrigger ? Overlay::Sensors : overlayOf(prefab.bodies[*shape.body].role);
}

Overlay overlayOf(Role role)
{
    switch (role) {
    case Role::Dynamic: return Overlay::Dynamic;
    case Role::Barrier: return Overlay::Barriers;
    case Role::Sensor: return Overlay::Sensors;
    case Role::Static: break;
    }
    return Overlay::Static;
}

std::optional<Overlay> iconOverlayOf(Kind kind)
{
    switch (kind) {
    case Kind::Marker: return Overlay::Markers;
    case Kind::Sound: return Overlay::Sounds;
    case Kind::Light: return Overlay::Lights;
    case Kind::Camera: return Overlay::Cameras;
    case Kind::Joint: return Overlay::Joints;
    default: return std::nullopt;
    }
}

std::optional<Overlay> iconOverlayOf(const Object& object)
{
    if (const auto overlay = iconOverlayOf(object.kind))
        return overlay;
    if (object.light)
        return Overlay::Lights;
    return object.camera ? std::optional(Overlay::Cameras) : std::nullopt;
}

std::optional<glm::dvec3> shownCentre(const Prefab& prefab, const Object& object)
{
    if (object.kind != Kind::Body || !object.body)
        return std::nullopt;
    const Body& body = prefab.bodies[*object.body];
    return body.role == Role::Dynamic && body.mass.mass > 0 ? std::optional(body.mass.centre) : std::nullopt;
}

QColor displayColour(const glm::vec3& linear)
{
    const glm::vec3 shown = glm::convertLinearToSRGB(linear);
    return QColor::fromRgbF(shown.r, shown.g, shown.b);
}

} // namespace pfb
