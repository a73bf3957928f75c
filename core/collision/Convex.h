#pragma once

#include "core/model/Shape.h"

#include <functional>
#include <span>

/// Tests against one convex piece.
namespace pfb {

/// Metres by which every solid is grown, so that a surface exactly on one counts as in it.
constexpr double skin = 0.001;

/// Whether a segment touches a solid with a volume, or a plane, in its own frame. For a hull, `planes` are its faces:
/// each an outward normal, and its distance from the origin.
bool segmentMeets(const Solid& solid, std::span<const glm::dvec4> planes, const glm::dvec3& from, const glm::dvec3& to);

/// From a segment to a solid that has no mesh, in its own frame; negative inside.
double segmentToSolid(const glm::dvec3& from, const glm::dvec3& to, const Solid& solid);
double segmentToTriangle(const glm::dvec3& from, const glm::dvec3& to, const glm::dmat3& corners);

/// How far one convex thing moves, up to `reach`, before it touches another. `gapAt` gives the metres between them
/// after so many metres of travel.
std::optional<double> firstContact(std::function_ref<double(double)> gapAt, double reach);

} // namespace pfb
