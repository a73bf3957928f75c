#include "core/model/Mesh.h"

namespace pfb {

Mesh::Mesh(std::vector<MeshPart> meshParts, bool withUvs)
    : parts(std::move(meshParts)), bounds(boundsUnder(glm::dmat4(1))), hasUvs(withUvs)
{
}

std::size_t Mesh::triangleCount() const
{
    std::size_t count = 0;
    for (const MeshPart& part : parts)
        count += part.indices.size() / 3;
    return count;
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
