#include "core/physics/MeshColliders.h"

#include "core/model/Closed.h"
#include "core/model/Id.h"
#include "core/model/Mass.h"
#include "core/model/Topology.h"
#include "core/physics/BulletValues.h"
#include "core/physics/ConvexHull.h"

#include <algorithm>

namespace pfb {
namespace {

/// A moving concave mesh is simplified towards this many triangles, as far as it can be within the tolerance.
constexpr std::size_t mostMovingTriangles = 600;
constexpr float simplifyTolerance = 0.005F; // Of its size.

/// Meeting face to face takes cubic time, and a hull with more corners than this is too round to need them.
constexpr int mostFacedPoints = 40;

constexpr std::size_t mostTrianglesOfOpenHull = 10'000;

/// Corners in threes.
std::vector<glm::vec3> cornersOf(const Mesh& mesh)
{
    std::vector<glm::vec3> corners;
    mesh.forEachTriangle([&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
        if (isFinite(a + b + c))
            corners.insert(corners.end(), {a, b, c});
    });
    return corners;
}

MeshCollider colliderOf(const Mesh& hull)
{
    MeshCollider collider{.thickness = std::max(smallest(hull.bounds.size()), leastExtent)};
    auto shape = std::make_unique<btConvexHullShape>();
    for (const Vertex& vertex : hull.parts.front().vertices)
        shape->addPoint(toBullet(vertex.position), false);
    // A hull's margin lies outside its surface; Bullet's default of 4 cm makes a small one float.
    shape->setMargin(std::min(collider.thickness * 0.001, 0.001));
    shape->recalcLocalAabb();
    // With its faces known, a hull that lands flat gets all its contacts at once, and does not tumble.
    if (shape->getNumPoints() <= mostFacedPoints && smallest(hull.bounds.size()) > leastExtent)
        shape->initializePolyhedralFeatures();
    collider.shape = std::move(shape);
    return collider;
}

std::vector<glm::vec3> simplified(const std::vector<glm::vec3>& corners)
{
    MeshPart soup;
    for (const glm::vec3& corner : corners) {
        soup.indices.push_back(nextId(soup.vertices));
        soup.vertices.push_back({corner});
    }
    WeldedMesh mesh = weld(soup.vertices, soup.indices);
    mesh.simplify(mostMovingTriangles, simplifyTolerance);
    std::vector<glm::vec3> result(mesh.indices.size());
    std::ranges::transform(mesh.indices, result.begin(), [&](std::uint32_t index) { return mesh.points[index]; });
    return result;
}

MeshCollider movingCollider(const Mesh& mesh, std::vector<glm::vec3> corners, double volume)
{
    MeshCollider collider{.thickness = std::max(2 * volume / mesh.area(), leastExtent),
                          .isSimplified = corners.size() > 3 * mostMovingTriangles};
    if (collider.isSimplified)
        corners = simplified(corners);
    auto compound = std::make_unique<btCompoundShape>();
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        const glm::dmat3 face(corners[i], corners[i + 1], corners[i + 2]);
        const glm::dvec3 normal = glm::normalize(glm::cross(face[1] - face[0], face[2] - face[0]));
        if (!isFinite(normal))
            continue;
        // Each piece is centred on itself, since Bullet sizes its contact tolerances by the distance from the origin.
        const glm::dvec3 centre = face * glm::dvec3(1.0 / 3);
        auto piece = std::make_unique<btBU_Simplex1to4>(toBullet(face[0] - centre), toBullet(face[1] - centre),
                                                        toBullet(face[2] - centre),
                                                        toBullet(normal * (-collider.thickness / 3)));
        piece->setMargin(collider.thickness * 0.01);
        piece->recalcLocalAabb();
        compound->addChildShape(toBullet(Pose{centre}), piece.get());
        collider.pieces.push_back(std::move(piece));
    }
    collider.shape = std::move(compound);
    return collider;
}

} // namespace

btVector3 OneSidedTriangles::frontOf(int triangle) const
{
    // Each triangle was added with three vertices of its own.
    const btIndexedMesh& mesh = static_cast<const btTriangleMesh*>(getMeshInterface())->getIndexedMeshArray()[0];
    const auto* corners = reinterpret_cast<const btVector3*>(mesh.m_vertexBase) + std::ptrdiff_t{3} * triangle;
    return (corners[1] - corners[0]).cross(corners[2] - corners[0]);
}

MeshCollider hullCollider(const Mesh& mesh)
{
    return colliderOf(*convexHull(mesh).mesh);
}

MeshCollider triangleCollider(const Mesh& mesh, bool moves, bool isOneSided)
{
    const std::vector<glm::vec3> corners = cornersOf(mesh);
    const double volume = enclosedMass(mesh, 1).mass;
    // The hull of a terrain would take longer than all the rest.
    if (moves || corners.empty() ||
        (!isOneSided && (mesh.triangleCount() < mostTrianglesOfOpenHull || isClosed(mesh)))) {
        const SharedMesh hull = convexHull(mesh).mesh;
        const bool isConvex = volume > 0 && std::abs(enclosedMass(*hull, 1).mass - volume) < 0.001 * volume;
        if (isConvex || corners.empty() || (moves && !(volume > 0)))
            return colliderOf(*hull);
    }
    if (moves)
        return movingCollider(mesh, corners, volume);

    MeshCollider collider{.triangles = std::make_unique<btTriangleMesh>()};
    for (std::size_t i = 0; i < corners.size(); i += 3)
        collider.triangles->addTriangle(toBullet(corners[i]), toBullet(corners[i + 1]), toBullet(corners[i + 2]));
    // The compressed tree holds only two million triangles.
    if (isOneSided)
        collider.shape = std::make_unique<OneSidedTriangles>(collider.triangles.get(), false);
    else
        collider.shape = std::make_unique<btBvhTriangleMeshShape>(collider.triangles.get(), false);
    return collider;
}

} // namespace pfb
