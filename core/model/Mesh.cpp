#include "core/model/Mesh.h"

namespace pfb {

namespace {

/// Sums over the surface that do not depend on how it is cut into triangles.
struct SurfaceMoments {
    double area = 0;
    glm::dvec3 first{0};
    glm::dmat3 second{0};
};

SurfaceMoments momentsOf(const Mesh& mesh, const glm::dvec3& origin, double unit)
{
    SurfaceMoments sums;
    mesh.forEachTriangle([&](const glm::dvec3& p, const glm::dvec3& q, const glm::dvec3& r) {
        const glm::dmat3 corners((p - origin) / unit, (q - origin) / unit, (r - origin) / unit);
        const double area = glm::length(glm::cross(corners[1] - corners[0], corners[2] - corners[0])) / 2;
        const glm::dvec3 total = corners * glm::dvec3(1);
        sums.area += area;
        sums.first += total * (area / 3);
        sums.second += (corners * glm::transpose(corners) + glm::outerProduct(total, total)) * (area / 12);
    });
    return sums;
}

} // namespace

Mesh::Mesh(std::vector<MeshPart> meshParts, bool withUvs) : parts(std::move(meshParts)), hasUvs(withUvs)
{
    for (const MeshPart& part : parts) {
        for (const Vertex& vertex : part.vertices) {
            bounds.add(vertex.position);
            hasColours = hasColours || vertex.colour != glm::u8vec4(255);
            isFinite = isFinite && pfb::isFinite(glm::dvec3(vertex.position));
        }
    }
}

bool haveSameSurface(const Mesh& a, const Mesh& b)
{
    constexpr double tolerance = 1e-5; // Of the size: a little more than single precision loses.
    const double size = largest(a.bounds.size());
    if (&a == &b)
        return true;
    if (a.triangleCount() != b.triangleCount() ||
        glm::distance(a.bounds.min, b.bounds.min) + glm::distance(a.bounds.max, b.bounds.max) > tolerance * size)
        return false;
    const SurfaceMoments first = momentsOf(a, a.bounds.min, size);
    const SurfaceMoments second = momentsOf(b, a.bounds.min, size);
    double difference = std::abs(first.area - second.area) + glm::distance(first.first, second.first);
    for (int axis = 0; axis < 3; ++axis)
        difference += glm::distance(first.second[axis], second.second[axis]);
    return !(difference > tolerance * first.area);
}

std::size_t Mesh::triangleCount() const
{
    std::size_t count = 0;
    for (const MeshPart& part : parts)
        count += part.indices.size() / 3;
    return count;
}

double Mesh::area() const
{
    return momentsOf(*this, glm::dvec3(0), 1).area;
}

Bounds Mesh::boundsUnder(const glm::dmat4& matrix) const
{
    Bounds result;
    for (const MeshPart& part : parts)
        for (const Vertex& vertex : part.vertices)
            result.add(transformPoint(matrix, vertex.position));
    return result;
}

Mesh Mesh::transformed(const glm::dmat4& matrix) const
{
    const glm::mat3 normalMatrix = glm::transpose(glm::inverse(glm::dmat3(matrix)));
    const bool isMirrored = glm::determinant(matrix) < 0;
    std::vector<MeshPart> moved = parts;
    for (MeshPart& part : moved) {
        for (Vertex& vertex : part.vertices) {
            vertex.position = transformPoint(matrix, vertex.position);
            if (vertex.normal != glm::vec3(0))
                vertex.normal = glm::normalize(normalMatrix * vertex.normal);
        }
        for (std::size_t i = 0; isMirrored && i + 2 < part.indices.size(); i += 3)
            std::swap(part.indices[i + 1], part.indices[i + 2]);
    }
    return Mesh(std::move(moved), hasUvs);
}

} // namespace pfb
