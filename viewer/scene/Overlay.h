#pragma once

#include "core/model/Prefab.h"

#include <QColor>
#include <QString>

#include <array>
#include <bitset>

namespace pfb {

/// What can be drawn over the meshes. Each has a toggle, a colour and a row in the legend.
enum class Overlay { Static, Dynamic, Barriers, Sensors, Inactive, Markers, Sounds, Lights, Cameras, Joints, Centres };

inline constexpr std::array allOverlays{Overlay::Static,   Overlay::Dynamic, Overlay::Barriers, Overlay::Sensors,
                                        Overlay::Inactive, Overlay::Markers, Overlay::Sounds,   Overlay::Lights,
                                        Overlay::Cameras,  Overlay::Joints,  Overlay::Centres};

/// So that overlays differ in more than hue. The values are those that fill.frag and edge.frag test for.
enum class Pattern { Plain, Stripes, Dots, Rules, Dashes };

struct OverlayStyle {
    const char* id; ///< On the command line, and the name of its icon.
    const char* untranslatedLabel;
    QColor colour;
    float fillOpacity; ///< Zero for those drawn as icons.
    Pattern pattern = Pattern::Plain;

    QString label() const;
};

const OverlayStyle& styleOf(Overlay overlay);

Overlay overlayOf(const Prefab& prefab, const Shape& shape);
Overlay overlayOf(Role role);
/// The overlay that draws objects of this kind as icons, if one does.
std::optional<Overlay> iconOverlayOf(Kind kind);
/// That of its kind, or else of its light or camera.
std::optional<Overlay> iconOverlayOf(const Object& object);

/// Where an object's centre of mass is shown: only a body in its own right has one worth seeing.
std::optional<glm::dvec3> shownCentre(const Prefab& prefab, const Object& object);

QColor displayColour(const glm::vec3& linear);

/// Starts with every overlay shown.
class OverlaySet {
public:
    bool shows(Overlay overlay) const { return !m_hidden[static_cast<std::size_t>(overlay)]; }
    void set(Overlay overlay, bool shown) { m_hidden[static_cast<std::size_t>(overlay)] = !shown; }
    bool operator==(const OverlaySet&) const = default;

private:
    std::bitset<allOverlays.size()> m_hidden;
};

} // namespace pfb
