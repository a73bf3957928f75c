#include "core/model/Mesh.h"

#include <algorithm>
#include <array>

namespace pfb {

namespace {

constexpr int queriesWorthATree = 24;

} // namespace

Mesh::Mesh(std::vector<MeshPart> meshParts, bool withUvs) : parts(std::move(meshParts)), hasUvs(withUvs)
{
    countTriangles();
    for (const MeshPart& part : parts) {
        for (const Vertex& vertex : part.vertices) {
            bounds.add(vertex.position);
            hasColours = hasColours || vertex.colour != glm::u8vec4(255);
            isFinite = isFinite && pfb::isFinite(glm::dvec3(vertex.position));
        }
    }
}

const BoundsTree& Mesh::tree() const
{
    std::call_once(m_tree.built, [this] {
        std::vector<Bounds> boxes;
        boxes.reserve(triangleCount());
        forEachTriangle([&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
            const Bounds box{glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))};
            boxes.push_back(pfb::isFinite(a + b + c) ? box.grown(largest(box.size()) * edgeSlack) : Bounds{});
        });
        m_tree.tree = BoundsTree(boxes);
        m_tree.queries = queriesWorthATree;
    });
    return m_tree.tree;
}

bool Mesh::isTreeWorthIt() const
{
    if (m_tree.queries < queriesWorthATree)
        ++m_tree.queries;
    return m_tree.queries >= queriesWorthATree;
}

void Mesh::countTriangles()
{
    m_firstTriangles = {0};
    for (const MeshPart& part : parts)
        m_firstTriangles.push_back(m_firstTriangles.back() + part.indices.size() / 3);
}

double Mesh::area() const
{
    double sum = 0;
    forEachTriangle([&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
        sum += glm::length(glm::cross(b - a, c - a)) / 2;
    });
    return sum;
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

SharedMesh meshOfPatches(std::span<const Quad> patches, const glm::dvec3& origin)
{
    MeshPart part;
    for (const Quad& patch : patches) {
        const auto first = static_cast<std::uint32_t>(part.vertices.size());
        part.indices.insert(part.indices.end(), {first, first + 1, first + 2});
        if (patch.corners[2] != patch.corners[3])
            part.indices.insert(part.indices.end(), {first, first + 2, first + 3});
        for (const glm::dvec3& corner : patch.corners)
            part.vertices.push_back({corner - origin});
    }
    return sharedMesh(std::move(part));
}

} // namespace pfb
