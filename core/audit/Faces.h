#pragma once

#include "core/model/Prefab.h"

#include <functional>

namespace pfb {

using FaceVisitor = std::function_ref<void(const Quad&)>;

/// A triangle in world space, wound outwards also under a mirror; nothing unless it is finite.
std::optional<Quad> faceOf(glm::dmat3 corners, const glm::dmat4& world);
/// Round shapes come as facets. A plane has no faces.
void forEachFace(const Shape& shape, FaceVisitor visit);

/// How many cells of at most `cell` metres a quad spans in u and in v; no more than `most` in either.
glm::ivec2 cellCounts(const Quad& quad, double cell, int most = 1 << 30);

/// The part of a quad between two corners of a grid of `counts` cells.
Quad partOf(const Quad& quad, const glm::ivec2& counts, const glm::ivec2& from, const glm::ivec2& to);

} // namespace pfb
