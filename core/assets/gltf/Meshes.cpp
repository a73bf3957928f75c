#include "core/assets/gltf/Meshes.h"

#include "core/assets/gltf/Compression.h"
#include "core/assets/gltf/Materials.h"

#include <algorithm>
#include <ranges>

namespace pfb::gltf {

namespace {

/// OpenGL's numbers. Those below are points and lines.
enum Mode { Triangles = 4, TriangleStrip, TriangleFan };

glm::vec3 unitOrZero(const glm::vec3& vector)
{
    const float length = glm::length(vector);
    return length > 0 && std::isfinite(length) ? vector / length : glm::vec3(0);
}

class PrimitiveReader {
public:
    PrimitiveReader(const Document& document, const Item& primitive) : m_document(document), m_primitive(primitive)
    {
        if (primitive.extension("KHR_draco_mesh_compression"))
            m_draco = decodeDraco(document, primitive);
        m_positions = attribute("POSITION");
    }

    bool hasUvs() const { return static_cast<bool>(m_primitive["attributes"]["TEXCOORD_0"]); }

    MeshPart read(const PosedMesh& posed)
    {
        if (!m_positions)
            return {};
        std::vector<std::uint32_t> corners = readCorners();
        MeshPart part;
        keepUsedVertices(corners);
        part.indices = triangulate(std::move(corners));
        part.vertices = readVertices();
        morph(part.vertices, posed.weights);
        if (!posed.joints.empty())
            skin(part.vertices, posed.joints);
        return part;
    }

private:
    Accessor attribute(const std::string& name) const
    {
        if (m_draco && m_draco->attributes.contains(name))
            return m_draco->attributes.at(name);
        return perVertex(m_primitive["attributes"][name]);
    }

    Accessor perVertex(const Item& index) const
    {
        Accessor accessor(m_document, index);
        index.require(!index || accessor.size() >= m_positions.size(), "has fewer items than there are vertices");
        return accessor;
    }

    std::vector<std::uint32_t> readCorners() const
    {
        const Item given = m_primitive["indices"];
        if (!given && !m_draco)
            return {std::from_range, std::views::iota(0U, static_cast<std::uint32_t>(m_positions.size()))};
        const Accessor indices = m_draco ? m_draco->indices : Accessor(m_document, given);
        std::vector<std::uint32_t> corners(indices.size());
        for (std::size_t i = 0; i < corners.size(); ++i)
            corners[i] = indices.integer(i);
        if (!corners.empty() && std::ranges::max(corners) >= m_positions.size())
            given.require(false, formatted("names vertex {} of {}", std::size_t{std::ranges::max(corners)} + 1,
                                           m_positions.size()));
        return corners;
    }

    /// Primitives may share one long list of vertices.
    void keepUsedVertices(std::vector<std::uint32_t>& corners)
    {
        if (corners.empty())
            return;
        const auto [lowest, highest] = std::ranges::minmax(corners);
        std::vector<std::uint32_t> numbers(std::size_t{highest} - lowest + 1); // From 1; zero if it is not used.
        for (std::uint32_t& corner : corners) {
            std::uint32_t& number = numbers[corner - lowest];
            if (number == 0) {
                m_used.push_back(corner);
                number = static_cast<std::uint32_t>(m_used.size());
            }
            corner = number - 1;
        }
    }

    std::vector<std::uint32_t> triangulate(std::vector<std::uint32_t> corners) const
    {
        const std::size_t mode = m_primitive["mode"].count(Triangles);
        m_primitive["mode"].require(mode <= TriangleFan, "is no mode");
        if (mode == Triangles || m_draco) {
            m_primitive.require(corners.size() % 3 == 0, "has corners that do not make whole triangles");
            return corners;
        }
        std::vector<std::uint32_t> indices;
        for (std::size_t i = 0; mode > Triangles && i + 2 < corners.size(); ++i) {
            if (mode == TriangleFan)
                indices.insert(indices.end(), {corners[i + 1], corners[i + 2], corners[0]});
            else
                indices.insert(indices.end(), {corners[i], corners[i + 1 + i % 2], corners[i + 2 - i % 2]});
        }
        return indices;
    }

    std::vector<Vertex> readVertices() const
    {
        const UvMapping mapping = uvMappingOf(m_primitive["material"].in(m_document["materials"]));
        const Accessor normals = attribute("NORMAL");
        const Accessor uvs = attribute(formatted("TEXCOORD_{}", mapping.set));
        const Accessor colours = attribute("COLOR_0");
        std::vector<Vertex> vertices(m_used.size());
        for (auto&& [vertex, index] : std::views::zip(vertices, m_used)) {
            vertex.position = m_positions.vector(index);
            vertex.normal = unitOrZero(normals.vector(index));
            if (uvs) {
                const glm::vec2 uv = mapping.transform * glm::vec3(glm::vec2(uvs.vector(index)), 1);
                vertex.uv = {uv.x, 1 - uv.y}; // glTF's origin is the image's top left.
            }
            for (int channel = 0; colours && channel < 4; ++channel)
                vertex.colour[channel] = static_cast<std::uint8_t>(
                    std::round(std::fmin(std::fmax(colours.vector(index, glm::vec4(1))[channel], 0.0F), 1.0F) * 255));
        }
        return vertices;
    }

    void morph(std::vector<Vertex>& vertices, const std::vector<double>& weights) const
    {
        for (const auto& [target, weight] : std::views::zip(m_primitive["targets"].items(), weights)) {
            if (weight == 0)
                continue;
            const Accessor positions = perVertex(target["POSITION"]);
            const Accessor normals = perVertex(target["NORMAL"]);
            for (auto&& [vertex, index] : std::views::zip(vertices, m_used)) {
                vertex.position += glm::vec3(positions.vector(index)) * static_cast<float>(weight);
                vertex.normal += glm::vec3(normals.vector(index)) * static_cast<float>(weight);
            }
        }
    }

    void skin(std::vector<Vertex>& vertices, const std::vector<glm::dmat4>& joints) const
    {
        std::vector<std::pair<Accessor, Accessor>> sets;
        while (const Accessor held = attribute(formatted("JOINTS_{}", sets.size())))
            sets.emplace_back(held, attribute(formatted("WEIGHTS_{}", sets.size())));
        for (auto&& [vertex, index] : std::views::zip(vertices, m_used)) {
            glm::dmat4 motion(0);
            for (const auto& [held, weights] : sets) {
                const glm::dvec4 joint = held.vector(index);
                const glm::dvec4 weight = weights.vector(index);
                for (int i = 0; i < 4; ++i) {
                    if (weight[i] == 0)
                        continue;
                    m_primitive.require(joint[i] >= 0 && joint[i] < static_cast<double>(joints.size()),
                                        "names a joint that its skin lacks");
                    motion += joints[static_cast<std::size_t>(joint[i])] * weight[i];
                }
            }
            if (motion[3][3] > 0) { // That entry sums the weights.
                vertex.position = transformPoint(motion, vertex.position) / motion[3][3];
                vertex.normal = unitOrZero(glm::dmat3(motion) * glm::dvec3(vertex.normal));
            }
        }
    }

    const Document& m_document;
    Item m_primitive;
    std::optional<DracoMesh> m_draco;
    Accessor m_positions;
    std::vector<std::uint32_t> m_used; ///< For each of the part's vertices, its index in the accessors.
};

} // namespace

SharedMesh readMesh(const Document& document, const PosedMesh& posed)
{
    std::vector<MeshPart> parts;
    bool hasUvs = true;
    for (const Item& primitive : posed.mesh["primitives"].items()) {
        PrimitiveReader reader(document, primitive);
        parts.push_back(reader.read(posed));
        hasUvs = hasUvs && reader.hasUvs();
    }
    return std::make_shared<const Mesh>(std::move(parts), hasUvs);
}

} // namespace pfb::gltf
