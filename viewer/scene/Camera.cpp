#include "viewer/scene/Camera.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace pfb {
namespace {

constexpr double nearestDistance = 0.005;
constexpr double furthestDistance = 1e7;
constexpr double orthographicReach = 1e5;
constexpr double degreesPerPixel = 0.3;
/// The share of the screen that framed bounds span.
constexpr double frameFill = 0.92;
/// Metres of surroundings shown around something that has no size, such as a marker.
constexpr double pointReach = 1.5;

} // namespace

glm::dmat3 Camera::axes() const
{
    return glm::mat3_cast(glm::angleAxis(glm::radians(yaw), glm::dvec3(0, 1, 0)) *
                          glm::angleAxis(glm::radians(-pitch), glm::dvec3(1, 0, 0)));
}

double Camera::pixelSpan(const glm::dvec2& screen) const
{
    return 2 * std::tan(glm::radians(fieldOfView) / 2) / screen.y;
}

Ray Camera::rayThrough(const glm::dvec2& pixel, const glm::dvec2& screen) const
{
    const glm::dvec2 offset = (pixel - screen / 2.0) * pixelSpan(screen);
    // Without perspective, what lies behind the eye is seen too.
    if (isOrthographic)
        return {eye() + axes() * glm::dvec3(offset.x * distance, -offset.y * distance, orthographicReach), -axes()[2]};
    return {eye(), glm::normalize(axes() * glm::dvec3(offset.x, -offset.y, -1))};
}

std::optional<glm::dvec2> Camera::project(const glm::dvec3& point, const glm::dvec2& screen) const
{
    const glm::dvec3 local = (point - eye()) * axes();
    const double depth = isOrthographic ? distance : -local.z;
    if (!(depth > 0) || !isFinite(local))
        return std::nullopt;
    return screen / 2.0 + glm::dvec2(local.x, -local.y) / (depth * pixelSpan(screen));
}

glm::dmat4 Camera::viewProjection(const glm::dvec2& screen, const Bounds& content) const
{
    // The near plane follows the orbit distance, so depth is as precise on a screw as on a landscape.
    const double reach = glm::distance(eye(), content.centre()) + glm::length(content.size());
    const double far = std::max(distance * 8, reach * 2);
    const glm::dvec2 half = screen * (pixelSpan(screen) * distance / 2);
    if (isOrthographic)
        return glm::ortho(-half.x, half.x, -half.y, half.y, -far, far) * glm::dmat4(glm::transpose(axes()));
    return glm::perspective(glm::radians(fieldOfView), screen.x / screen.y, distance / 100, far) *
           glm::dmat4(glm::transpose(axes()));
}

void Camera::lookFrom(const glm::dvec3& position, const glm::dvec3& direction)
{
    yaw = glm::degrees(std::atan2(-direction.x, -direction.z));
    pitch = glm::degrees(std::asin(std::clamp(-direction.y, -1.0, 1.0)));
    target = position + direction * distance;
    isOrthographic = false;
}

void Camera::orbit(const glm::dvec2& dragPixels, const glm::dvec3& pivot)
{
    const glm::dvec3 fromPivot = (target - pivot) * axes();
    yaw = std::remainder(yaw - dragPixels.x * degreesPerPixel, 360);
    pitch = std::clamp(pitch + dragPixels.y * degreesPerPixel, -90.0, 90.0);
    target = pivot + axes() * fromPivot;
}

void Camera::pan(const glm::dvec2& dragPixels, const glm::dvec2& screen)
{
    target += axes() * glm::dvec3(-dragPixels.x, dragPixels.y, 0) * (distance * pixelSpan(screen));
}

void Camera::zoom(double factor, const glm::dvec3& anchor)
{
    const double wanted = std::clamp(distance * factor, nearestDistance, furthestDistance);
    target = anchor + (target - anchor) * (wanted / distance);
    distance = wanted;
}

void Camera::frame(const std::vector<Bounds>& boxes, const glm::dvec2& screen)
{
    Bounds all;
    for (const Bounds& box : boxes)
        all.add(box);
    const std::vector<Bounds> aroundPoint{{all.centre() - pointReach, all.centre() + pointReach}};
    const glm::dmat3 frame = axes();

    // Along each screen axis, slide the frustum's two side planes inwards until each touches a corner.
    const glm::dvec2 slope = screen * (pixelSpan(screen) * frameFill / 2);
    glm::dvec2 high(-std::numeric_limits<double>::infinity());
    glm::dvec2 low = -high;
    double front = high.x;
    for (const Bounds& box : largest(all.size()) > 0 ? boxes : aroundPoint) {
        for (int i = 0; i < 8 && !box.isEmpty(); ++i) {
            const glm::dvec3 corner = (box.corner(i) - all.centre()) * frame;
            const double depth = isOrthographic ? 0 : corner.z;
            high = glm::max(high, glm::dvec2(corner) + slope * depth);
            low = glm::min(low, glm::dvec2(corner) - slope * depth);
            front = std::max(front, depth);
        }
    }
    const glm::dvec2 needed = (high - low) / (2.0 * slope);
    distance = std::clamp(std::max({needed.x, needed.y, front * 1.2}), nearestDistance, furthestDistance);
    target = all.centre() + frame * glm::dvec3((high + low) / 2.0, 0);
}

} // namespace pfb
