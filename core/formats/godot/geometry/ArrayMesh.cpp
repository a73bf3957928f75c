#include "core/assets/Refusal.h"
#include "core/formats/godot/geometry/Surfaces.h"

#include <glm/gtc/packing.hpp>

#include <cstring>
#include <numeric>
#include <ranges>

namespace pfb::godot {

namespace {

/// Bits of a surface's format.
enum FormatBit {
    HasNormals = 1,
    HasTangents = 2,
    HasColours = 3,
    HasUvs = 4,
    HasHalfPositions = 9, ///< This and the next four are Godot 3's.
    HasByteNormals = 10,
    HasByteTangents = 11,
    HasByteColours = 12,
    HasHalfUvs = 13,
    HasOctahedra = 21, ///< Godot 3.4's.
    IsCompressed = 29,
    HasPositionsApart = 35,
};

/// One attribute of each vertex.
struct Stream {
    std::string_view bytes;
    std::size_t stride = 0;
    std::size_t offset = 0;

    template <typename Item>
    Item at(std::size_t vertex) const
    {
        if (offset + vertex * stride + sizeof(Item) > bytes.size())
            throw damage("a mesh has less data than its counts need");
        Item item;
        std::memcpy(&item, bytes.data() + offset + vertex * stride, sizeof item);
        return item;
    }
};

class SurfaceReader {
public:
    explicit SurfaceReader(const Value& surface)
        : m_surface(surface), m_format(surface["format"].integer(0)), m_isOld(!surface["array_data"].isNull()),
          m_vertices(surface[m_isOld ? "array_data" : "vertex_data"].bytes()),
          m_count(surface["vertex_count"].integer(0))
    {
    }

    Surface read() const
    {
        Surface surface{.material = m_surface["material"], .hasUvs = has(HasUvs)};
        const std::int64_t triangles = m_isOld ? 4 : 3;
        const std::int64_t primitive = m_surface["primitive"].integer(triangles);
        if ((primitive != triangles && primitive != triangles + 1) || m_count == 0)
            return surface;
        if (m_count > m_vertices.size() / 6)
            throw damage("a mesh has less data than its counts need");
        surface.part.vertices.resize(m_count);
        m_isOld ? readOld(surface.part.vertices) : readNew(surface.part.vertices);
        requireWithinBounds(surface.part.vertices);

        // Godot's fronts wind clockwise.
        const std::vector<std::uint32_t> order = indices();
        for (std::size_t at = 0; at + 2 < order.size(); at += primitive == triangles ? 3 : 1) {
            const std::size_t swap = primitive == triangles ? 0 : at % 2;
            surface.part.indices.append_range(std::array{order[at], order[at + 2 - swap], order[at + 1 + swap]});
        }
        addNormals(surface.part);
        return surface;
    }

private:
    bool has(FormatBit bit) const { return (m_format >> bit & 1) != 0; }

    /// Godot saves the bounds that it has worked out. They are given room, for meshes that scripts have edited.
    void requireWithinBounds(const std::vector<Vertex>& vertices) const
    {
        const std::span<const double> box = m_surface["aabb"].numbers();
        const glm::dvec3 size = box.size() == 6 ? glm::dvec3(box[3], box[4], box[5]) : glm::dvec3(0);
        const glm::dvec3 middle = m_surface["aabb"].vector({}) + size / 2.0;
        const double reach = 10 * glm::length(size) + glm::length(middle) / 100;
        for (const Vertex& vertex : vertices)
            if (largest(size) > 0 && !(glm::distance(glm::dvec3(vertex.position), middle) <= reach))
                throw damage("a vertex lies far outside its mesh's bounds");
    }

    /// Vertices are apart already where an edge is hard.
    static void addNormals(MeshPart& part)
    {
        for (const auto corners : part.indices | std::views::chunk(3)) {
            const auto at = [&](int corner) { return part.vertices[corners[corner]].position; };
            const glm::vec3 normal = glm::cross(at(1) - at(0), at(2) - at(0));
            for (const std::uint32_t corner : corners)
                part.vertices[corner].normal += normal;
        }
        for (Vertex& vertex : part.vertices)
            vertex.normal = glm::length(vertex.normal) > 1e-18F ? glm::normalize(vertex.normal) : glm::vec3(0);
    }

    std::vector<std::uint32_t> indices() const
    {
        const std::string_view bytes = m_surface[m_isOld ? "array_index_data" : "index_data"].bytes();
        const std::size_t count = m_surface["index_count"].integer(0);
        if (count > bytes.size() / 2)
            throw damage("a mesh has less data than its counts need");
        std::vector<std::uint32_t> all(count > 0 ? count : m_count);
        std::ranges::iota(all, 0);
        const Stream stream{bytes, count > 0 && bytes.size() / count >= 4 ? 4U : 2U};
        for (std::size_t at = 0; at < count; ++at) {
            all[at] = stream.stride == 4 ? stream.at<std::uint32_t>(at) : stream.at<std::uint16_t>(at);
            if (all[at] >= m_count)
                throw damage("a mesh names a vertex that it lacks");
        }
        return all;
    }

    std::size_t oldColourOffset() const
    {
        std::size_t offset = has(HasHalfPositions) ? 8 : 12;
        if (has(HasOctahedra) && has(HasNormals))
            return offset + (has(HasTangents) && !(has(HasByteNormals) && has(HasByteTangents)) ? 8 : 4);
        if (has(HasNormals))
            offset += has(HasByteNormals) ? 4 : 12;
        if (has(HasTangents))
            offset += has(HasByteTangents) ? 4 : 16;
        return offset;
    }

    void readOld(std::vector<Vertex>& vertices) const
    {
        const Stream positions{m_vertices, m_vertices.size() / m_count};
        const std::size_t colourSize = has(HasByteColours) ? 4 : 16;
        const Stream uvs{m_vertices, positions.stride, oldColourOffset() + (has(HasColours) ? colourSize : 0)};
        for (std::size_t index = 0; index < m_count; ++index) {
            vertices[index].position = has(HasHalfPositions) ? glm::unpackHalf(positions.at<glm::u16vec3>(index))
                                                             : positions.at<glm::vec3>(index);
            if (!has(HasUvs) || uvs.offset + (has(HasHalfUvs) ? 4 : 8) > uvs.stride)
                continue;
            const glm::vec2 uv =
                has(HasHalfUvs) ? glm::unpackHalf(uvs.at<glm::u16vec2>(index)) : uvs.at<glm::vec2>(index);
            vertices[index].uv = {uv.x, 1 - uv.y};
        }
    }

    void readNew(std::vector<Vertex>& vertices) const
    {
        constexpr double full = 65535;
        const bool isCompressed = has(HasPositionsApart) && has(IsCompressed);
        const std::size_t positionSize = isCompressed ? 8 : 12;
        const Stream positions{m_vertices, has(HasPositionsApart) ? positionSize : m_vertices.size() / m_count};
        const std::string_view attributes = m_surface["attribute_data"].bytes();
        const Stream uvs{attributes, attributes.size() / m_count, has(HasColours) ? 4U : 0U};
        const std::span<const double> box = m_surface["aabb"].numbers();
        const glm::dvec2 uvScale = m_surface["uv_scale"].vector({});
        if (isCompressed && box.size() != 6)
            throw damage("a compressed mesh has no bounds");
        for (std::size_t index = 0; index < m_count; ++index) {
            vertices[index].position = isCompressed
                                           ? glm::vec3(glm::dvec3(box[0], box[1], box[2]) +
                                                       glm::dvec3(box[3], box[4], box[5]) *
                                                           glm::dvec3(positions.at<glm::u16vec3>(index)) / full)
                                           : positions.at<glm::vec3>(index);
            if (!has(HasUvs))
                continue;
            glm::dvec2 uv =
                isCompressed ? glm::dvec2(uvs.at<glm::u16vec2>(index)) / full : glm::dvec2(uvs.at<glm::vec2>(index));
            uv = isCompressed && uvScale != glm::dvec2(0) ? (uv - 0.5) * uvScale : uv;
            vertices[index].uv = glm::dvec2(uv.x, 1 - uv.y);
        }
    }

    const Value& m_surface;
    std::uint64_t m_format;
    bool m_isOld;
    std::string_view m_vertices;
    std::size_t m_count;
};

} // namespace

std::vector<Surface> surfacesOf(const Resource& mesh)
{
    std::vector<Surface> surfaces;
    for (const Value& surface : mesh["_surfaces"].list())
        surfaces.push_back(SurfaceReader(surface).read());
    for (int index = 0; !mesh[formatted("surfaces/{}", index)].isNull(); ++index)
        surfaces.push_back(SurfaceReader(mesh[formatted("surfaces/{}", index)]).read());
    return surfaces;
}

} // namespace pfb::godot
