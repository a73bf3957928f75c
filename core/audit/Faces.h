#pragma once

#include "core/audit/Audit.h"

#include <functional>

namespace pfb {

using FaceVisitor = std::function_ref<void(const Quad&)>;

/// Each face, in world space, wound outwards also under a mirror.
void forEachFace(const Mesh& mesh, const glm::dmat4& world, FaceVisitor visit);
/// Round shapes come as facets; a plane has no faces.
void forEachFace(const Shape& shape, FaceVisitor visit);

/// How many cells of at most `cell` metres a quad spans in u and in v; no more than `most` in either.
glm::ivec2 cellCounts(const Quad& quad, double cell, int most = 1 << 30);

/// The part of a quad between two corners of a grid of `counts` cells.
Quad partOf(const Quad& quad, const glm::ivec2& counts, const glm::ivec2& from, const glm::ivec2& to);

} // namespace pfb
