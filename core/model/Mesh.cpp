#include "core/model/Mesh.h"

#include <algorithm>
#include <array>

namespace pfb {

namespace {

/// The distinct values that `measure` gives the vertices, sorted. Equal lists mean the same points in any order.
template <typename Measure>
std::vector<double> spectrumOf(const Mesh& mesh, Measure measure)
{
    std::vector<double> values;
    for (const MeshPart& part : mesh.parts)
        for (const Vertex& vertex : part.vertices)
            if (const double value = measure(vertex); std::isfinite(value))
                values.push_back(value);
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

/// Exports differ in how they weld, so each value only needs some partner on the other side.
template <typename Measure>
bool haveSameSpectrum(const Mesh& a, const Mesh& b, double tolerance, Measure measure)
{
    const std::vector<double> first = spectrumOf(a, measure);
    const std::vector<double> second = spectrumOf(b, measure);
    const auto isNear = [&](double x, double y) { return std::abs(x - y) <= tolerance; };
    if (first.size() == second.size())
        return std::ranges::equal(first, second, isNear);
    const auto isCovered = [&](const std::vector<double>& own, const std::vector<double>& other) {
        return std::ranges::all_of(own, [&](double value) {
            const auto partner = std::ranges::lower_bound(other, value - tolerance);
            return partner != other.end() && isNear(*partner, value);
        });
    };
    return isCovered(first, second) && isCovered(second, first);
}

/// Directions that no regular mesh lines up with.
constexpr std::array skewDirections{glm::dvec3(0.5427, 0.7213, 0.4303), glm::dvec3(-0.7919, 0.2741, 0.5457)};

/// A little more than single precision loses.
double noiseOf(const Mesh& mesh)
{
    return 2e-6 * largest(glm::max(glm::abs(mesh.bounds.min), glm::abs(mesh.bounds.max)));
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
    return &a == &b || (a.triangleCount() == b.triangleCount() &&
                        std::ranges::all_of(skewDirections, [&](const glm::dvec3& direction) {
                            return haveSameSpectrum(a, b, noiseOf(a), [&](const Vertex& v) {
                                return glm::dot(glm::dvec3(v.position), direction);
                            });
                        }));
}

bool haveSamePaint(const Mesh& a, const Mesh& b)
{
    const double size = largest(a.bounds.size());
    return haveSameSpectrum(a, b, noiseOf(a) + 1e-4 * size, [&](const Vertex& v) {
        return glm::dot(glm::dvec3(v.position), skewDirections[0]) +
               size * (glm::dot(glm::dvec3(v.uv, 0), skewDirections[1]) +
                       glm::dot(glm::dvec3(v.colour), skewDirections[0]) / 255);
    });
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

} // namespace pfb
