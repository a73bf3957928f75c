#include "core/model/Winding.h"

#include <glm/gtx/hash.hpp>

#include <unordered_map>

namespace pfb {
namespace {

using Edge = glm::mat2x3;

class Winder {
public:
    explicit Winder(MeshPart& part) : m_part(part), m_isDone(part.indices.size() / 3)
    {
        for (std::size_t triangle = 0; triangle < m_isDone.size(); ++triangle)
            for (int side = 0; side < 3; ++side)
                m_users.emplace(edgeOf(triangle, side), triangle);
    }

    void run()
    {
        for (std::size_t seed = 0; seed < m_isDone.size(); ++seed)
            if (!m_isDone[seed])
                faceOutwards(spreadFrom(seed));
    }

private:
    glm::vec3 cornerOf(std::size_t triangle, int corner) const
    {
        return m_part.vertices[m_part.indices[3 * triangle + corner % 3]].position;
    }
    Edge edgeOf(std::size_t triangle, int side) const
    {
        return {cornerOf(triangle, side), cornerOf(triangle, side + 1)};
    }
    void flip(std::size_t triangle) { std::swap(m_part.indices[3 * triangle], m_part.indices[3 * triangle + 1]); }

    /// Neighbours agree when they run along their shared edge in opposite directions.
    std::vector<std::size_t> spreadFrom(std::size_t seed)
    {
        std::vector surface{seed};
        m_isDone[seed] = true;
        const auto join = [&](const Edge& edge, bool mustFlip) {
            for (auto user = m_users.extract(edge); user; user = m_users.extract(edge)) {
                if (m_isDone[user.mapped()])
                    continue;
                m_isDone[user.mapped()] = true;
                surface.push_back(user.mapped());
                if (mustFlip)
                    flip(user.mapped());
            }
        };
        for (std::size_t next = 0; next < surface.size();) {
            const std::size_t triangle = surface[next++];
            for (int side = 0; side < 3; ++side) {
                const Edge edge = edgeOf(triangle, side);
                join({edge[1], edge[0]}, false);
                join(edge, true);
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
    std::vector<bool> m_isDone;
    std::unordered_multimap<Edge, std::size_t> m_users;
};

} // namespace

void unifyWinding(MeshPart& part)
{
    Winder(part).run();
}

} // namespace pfb
