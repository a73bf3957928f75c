#pragma once

#include "core/model/Geometry.h"

#include <optional>
#include <vector>

namespace pfb {

/// A camera that orbits a target. Screen positions and sizes are in logical pixels, from the top left.
struct Camera {
    glm::dvec3 target{0};
    double yaw = 32;         ///< Degrees about +Y; at 0 the camera looks along -Z.
    double pitch = 30;       ///< Degrees above the horizon.
    double distance = 12;    ///< Metres from the target.
    double fieldOfView = 38; ///< Vertical, in degrees.
    bool isOrthographic = false;

    bool operator==(const Camera&) const = default;

    /// Columns: right, up, and back towards the viewer.
    glm::dmat3 axes() const;
    glm::dvec3 eye() const { return target + axes()[2] * distance; }
    /// The metres that one pixel spans, one metre in front of the eye.
    double pixelSpan(const glm::dvec2& screen) const;

    Ray rayThrough(const glm::dvec2& pixel, const glm::dvec2& screen) const;
    /// Nothing for a point behind the eye.
    std::optional<glm::dvec2> project(const glm::dvec3& point, const glm::dvec2& screen) const;
    /// From world positions relative to the eye, which stay precise far from the origin, to clip space.
    glm::dmat4 viewProjection(const glm::dvec2& screen, const Bounds& content) const;

    /// Turns about `pivot`, which stays where it is on screen.
    void orbit(const glm::dvec2& dragPixels, const glm::dvec3& pivot);
    void lookFrom(const glm::dvec3& position, const glm::dvec3& direction);
    void pan(const glm::dvec2& dragPixels, const glm::dvec2& screen);
    /// Scales the distance by `factor`, keeping `anchor` where it is on screen.
    void zoom(double factor, const glm::dvec3& anchor);
    /// Keeps the direction, and moves so that the boxes fill the screen.
    void frame(const std::vector<Bounds>& boxes, const glm::dvec2& screen);
};

} // namespace pfb
