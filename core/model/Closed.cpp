#include "core/model/Closed.h"

#include <bit>

namespace pfb {
namespace {

/// Two unrelated hashes of a position.
struct Tags {
    std::uint64_t first = 0;
    std::uint64_t second = 0;
};

Tags tagsOf(const glm::vec3& position)
{
    const auto mixed = [](std::uint64_t value) {
        value *= 0x9e3779b97f4a7c15;
        return value ^ (value >> 29);
    };
    std::uint64_t hash = 0;
    for (int axis = 0; axis < 3; ++axis)
        hash = mixed(hash + std::bit_cast<std::uint32_t>(position[axis] + 0.0F) + 1);
    return {mixed(hash), mixed(mixed(~hash))};
}

} // namespace

/// In a closed mesh every edge is run along once each way. Giving the two ways opposite signs, all edges sum to zero,
/// which needs no table of them.
bool isClosed(const Mesh& mesh)
{
    const glm::vec3 centre = mesh.bounds.centre();
    std::uint64_t edges = 0;
    double volume = 0;
    std::vector<Tags> tags;
    for (const MeshPart& part : mesh.parts) {
        tags.clear();
        for (const Vertex& vertex : part.vertices)
            tags.push_back(tagsOf(vertex.position));
        for (std::size_t i = 0; i + 2 < part.indices.size(); i += 3) {
            glm::mat3 corners;
            for (int corner = 0; corner < 3; ++corner) {
                const Tags& from = tags[part.indices[i + corner]];
                const Tags& to = tags[part.indices[i + (corner + 1) % 3]];
                edges += from.first * to.second - to.first * from.second;
                corners[corner] = part.vertices[part.indices[i + corner]].position - centre;
            }
            volume += glm::determinant(corners);
        }
    }
    return edges == 0 && volume > 0;
}

} // namespace pfb
