#pragma once

#include "core/model/Mesh.h"

#include <btBulletCollisionCommon.h>

namespace pfb {

/// Fixed triangles that push only towards their front. The engine drops their other contacts.
class OneSidedTriangles final : public btBvhTriangleMeshShape {
public:
    using btBvhTriangleMeshShape::btBvhTriangleMeshShape;

    /// In the shape's frame, and of any length.
    btVector3 frontOf(int triangle) const;
};

/// A Bullet shape made from a mesh, with all that it points to.
struct MeshCollider {
    std::unique_ptr<btTriangleMesh> triangles;
    std::vector<std::unique_ptr<btCollisionShape>> pieces;
    std::unique_ptr<btCollisionShape> shape;
    double thickness = 0; ///< Metres; of its walls, on average, if it is hollow.
    bool isSimplified = false;
};

MeshCollider hullCollider(const Mesh& mesh);

/// A hull if the mesh is convex. Else its triangles: as they are if it stays still, and as one thin solid behind each
/// if it moves, so that a cup stays a cup.
MeshCollider triangleCollider(const Mesh& mesh, bool moves, bool isOneSided);

} // namespace pfb
