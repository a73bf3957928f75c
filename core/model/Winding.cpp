#include "core/model/Winding.h"

#include "core/model/Topology.h"

namespace pfb {
namespace {

class Winder {
public:
    explicit Winder(MeshPart& part) : m_part(part), m_neighbours(part.indices.size() / 3), m_isDone(m_neighbours.size())
    {
        // Neighbours agree when they run along their shared edge in opposite directions.
        forEachEdge(weld(part.vertices, part.indices).indices, [&](std::span<const HalfEdge> sides) {
            for (const HalfEdge& other : sides.subspan(1)) {
                m_neighbours[sides[0].triangle].push_back({other.triangle, other.from != sides[0].from});
                m_neighbours[other.triangle].push_back({sides[0].triangle, other.from != sides[0].from});
            }
        });
    }

    void run()
    {
        for (std::size_t seed = 0; seed < m_isDone.size(); ++seed)
            if (!m_isDone[seed])
                faceOutwards(spreadFrom(seed));
    }

private:
    struct Neighbour {
        std::size_t triangle;
        bool agrees;
    };

    glm::vec3 cornerOf(std::size_t triangle, int corner) const
    {
        return m_part.vertices[m_part.indices[3 * triangle + corner]].position;
    }

    void flip(std::size_t triangle) { std::swap(m_part.indices[3 * triangle], m_part.indices[3 * triangle + 1]); }

    /// Turns all that hangs together with a triangle to agree with it.
    std::vector<std::size_t> spreadFrom(std::size_t seed)
    {
        std::vector<std::size_t> surface;
        m_isDone[seed] = true;
        for (std::vector<Neighbour> pending{{seed, true}}; !pending.empty();) {
            const auto [triangle, agreesWithSeed] = pending.back();
            pending.pop_back();
            surface.push_back(triangle);
            if (!agreesWithSeed)
                flip(triangle);
            for (const Neighbour& next : m_neighbours[triangle]) {
                if (!m_isDone[next.triangle])
                    pending.push_back({next.triangle, next.agrees == agreesWithSeed});
                m_isDone[next.triangle] = true;
            }
        }
        return surface;
    }

    void faceOutwards(const std::vector<std::size_t>& surface)
    {
        const glm::dvec3 origin = cornerOf(surface.front(), 0);
        double volume = 0;
        double area = 0;
        double upwardArea = 0;
        for (const std::size_t triangle : surface) {
            const glm::dvec3 a = cornerOf(triangle, 0);
            const glm::dvec3 normal =
                glm::cross(glm::dvec3(cornerOf(triangle, 1)) - a, glm::dvec3(cornerOf(triangle, 2)) - a);
            volume += glm::dot(a - origin, normal);
            area += glm::length(normal);
            upwardArea += normal.y;
        }
        // What faces up and what faces down cancel on a closed surface.
        const bool isOpen = std::abs(upwardArea) > 0.25 * area;
        if ((isOpen ? upwardArea : volume) < 0)
            for (const std::size_t triangle : surface)
                flip(triangle);
    }

    MeshPart& m_part;
    std::vector<std::vector<Neighbour>> m_neighbours;
    std::vector<bool> m_isDone;
};

} // namespace

void unifyWinding(MeshPart& part)
{
    Winder(part).run();
}

} // namespace pfb
