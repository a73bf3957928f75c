#include "core/physics/ConvexHull.h"

#include "core/physics/BulletValues.h"

#include <BulletCollision/CollisionShapes/btConvexHullShape.h>
#include <BulletCollision/CollisionShapes/btShapeHull.h>
#include <LinearMath/btConvexHullComputer.h>

namespace pfb {
namespace {

glm::vec3 normalOf(const MeshPart& part, std::size_t firstIndex)
{
    const auto at = [&](std::size_t corner) { return part.vertices[part.indices[firstIndex + corner]].position; };
    return glm::normalize(glm::cross(at(1) - at(0), at(2) - at(0)));
}

bool haveSameNormals(const MeshPart& a, const MeshPart& b)
{
    for (std::size_t i = 0; i < a.indices.size(); i += 3)
        if (glm::distance(normalOf(a, i), normalOf(b, i)) > 0.002F)
            return false;
    return true;
}

} // namespace

Hull convexHull(const Mesh& mesh)
{
    std::vector<glm::vec3> points;
    for (const MeshPart& part : mesh.parts)
        for (const Vertex& vertex : part.vertices)
            if (isFinite(glm::dvec3(vertex.position)))
                points.push_back(vertex.position);
    points.resize(std::max<std::size_t>(points.size(), 1));
    btConvexHullComputer hull;
    hull.compute(&points[0].x, sizeof(glm::vec3), static_cast<int>(points.size()), 0, 0);

    MeshPart rounded;
    for (int i = 0; i < hull.vertices.size(); ++i)
        rounded.vertices.push_back({fromBullet(hull.vertices[i])});
    for (int face = 0; face < hull.faces.size(); ++face) {
        const btConvexHullComputer::Edge* first = &hull.edges[hull.faces[face]];
        for (const auto* edge = first->getNextEdgeOfFace(); edge->getTargetVertex() != first->getSourceVertex();
             edge = edge->getNextEdgeOfFace())
            for (const int corner : {first->getSourceVertex(), edge->getSourceVertex(), edge->getTargetVertex()})
                rounded.indices.push_back(corner);
    }

    // Bullet rounds to a ten-thousandth of the size. The exact points are better, unless they tilt a thin face.
    MeshPart exact = rounded;
    for (int i = 0; i < hull.vertices.size(); ++i)
        exact.vertices[i].position = points[hull.original_vertex_index[i]];
    return {sharedMesh(haveSameNormals(exact, rounded) ? exact : rounded)};
}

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
