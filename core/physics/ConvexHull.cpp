#include "core/physics/ConvexHull.h"

#include "core/physics/BulletValues.h"

#include <BulletCollision/CollisionShapes/btConvexHullShape.h>
#include <BulletCollision/CollisionShapes/btShapeHull.h>

namespace pfb {

std::optional<Hull> approximateHull(std::span<const glm::dvec3> points)
{
    btConvexHullShape cloud;
    cloud.setMargin(0);
    for (const glm::dvec3& point : points)
        if (isFinite(point))
            cloud.addPoint(toBullet(point), false);
    btShapeHull hull(&cloud);
    if (cloud.getNumPoints() < 3 || !hull.buildHull(0))
        return std::nullopt;

    MeshPart part;
    for (const btVector3& corner : std::span(hull.getVertexPointer(), hull.numVertices()))
        part.vertices.push_back({fromBullet(corner)});
    part.indices.assign(hull.getIndexPointer(), hull.getIndexPointer() + hull.numIndices());
    return Hull{sharedMesh(std::move(part))};
}

} // namespace pfb
