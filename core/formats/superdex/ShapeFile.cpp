#include "core/formats/superdex/ShapeFile.h"

#include "core/formats/superdex/ShapeArrays.h"
#include "core/model/Text.h"

#include <algorithm>
#include <numeric>

namespace pfb::superdex {
namespace {

using Indices = std::vector<std::uint32_t>;

void require(bool holds, const std::string& cause)
{
    if (!holds)
        throw std::invalid_argument(cause);
}

/// The faces that only one tetrahedron has. Files mix both orientations, so each is turned away from its fourth corner.
Indices outerFaces(const std::vector<glm::dvec3>& nodes, const Indices& tetrahedra)
{
    using Face = std::array<std::uint32_t, 3>;
    std::vector<std::pair<Face, Face>> faces; // Sorted corners, and corners in outward order.
    for (std::size_t first = 0; first < tetrahedra.size(); first += 4) {
        for (std::size_t apex = 0; apex < 4; ++apex) {
            Face face{tetrahedra[first + (apex + 1) % 4], tetrahedra[first + (apex + 2) % 4],
                      tetrahedra[first + (apex + 3) % 4]};
            const glm::dvec3& origin = nodes[face[0]];
            if (glm::dot(glm::cross(nodes[face[1]] - origin, nodes[face[2]] - origin),
                         nodes[tetrahedra[first + apex]] - origin) > 0)
                std::swap(face[1], face[2]);
            std::ranges::sort(faces.emplace_back(face, face).first);
        }
    }
    std::ranges::sort(faces);
    Indices outer;
    for (std::size_t i = 0; i < faces.size(); ++i)
        if ((i == 0 || faces[i - 1].first != faces[i].first) &&
            (i + 1 == faces.size() || faces[i + 1].first != faces[i].first))
            outer.insert(outer.end(), faces[i].second.begin(), faces[i].second.end());
    return outer;
}

SharedMesh meshOver(const std::vector<glm::dvec3>& nodes, Indices triangles)
{
    MeshPart part{{}, std::move(triangles)};
    for (const glm::dvec3& node : nodes)
        part.vertices.push_back({node});
    return sharedMesh(std::move(part));
}

class Interpreter {
public:
    explicit Interpreter(NumberArrays arrays) : m_arrays(std::move(arrays)) {}

    ShapeFile read() &&
    {
        for (const auto& [name, array] : m_arrays)
            require(std::ranges::all_of(array.values, [](double value) { return std::isfinite(value); }),
                    name + " has numbers that are not finite");
        const auto has = [&](const char* group) { return m_arrays.contains(group); };
        require(std::ranges::count_if(std::array{"mesh", "plane", "sphere", "box"}, has) == 1,
                "it must hold exactly one of: mesh, plane, sphere, box");
        if (has("mesh"))
            readMesh();
        else if (has("plane"))
            readPlane();
        else
            readSolid(has("sphere"));
        m_shape.hasContactSkin = has("contactSkinMesh");
        return std::move(m_shape);
    }

private:
    const std::vector<double>& values(const std::string& name) { return m_arrays[name].values; }

    std::vector<double> valuesOr(const std::string& name, const std::vector<double>& fallback)
    {
        require(values(name).empty() || values(name).size() == fallback.size(),
                formatted("{} must have {} numbers", name, fallback.size()));
        return values(name).empty() ? fallback : values(name);
    }

    glm::dvec3 vector(const std::string& name, const glm::dvec3& fallback)
    {
        const std::vector<double> n = valuesOr(name, {fallback.x, fallback.y, fallback.z});
        return {n[0], n[1], n[2]};
    }

    std::vector<glm::dvec3> points(const std::string& name)
    {
        const std::vector<double>& flat = values(name);
        require(flat.size() % 3 == 0, formatted("{} has {} numbers, which is no multiple of 3", name, flat.size()));
        std::vector<glm::dvec3> result;
        for (std::size_t i = 0; i < flat.size(); i += 3)
            result.emplace_back(flat[i], flat[i + 1], flat[i + 2]);
        return result;
    }

    Indices elements(const std::string& group, std::size_t width, std::size_t nodeCount)
    {
        const std::vector<double>& flat = values(group + "/connectivity");
        require(nodeCount >= width, formatted("{} has too few nodes for one element", group));
        require(flat.size() % width == 0 && (width == 2 || !flat.empty()),
                formatted("{}/connectivity has {} numbers, which is no positive multiple of {}", group, flat.size(),
                          width));
        const auto stray = std::ranges::find_if(
            flat, [&](double i) { return i < 0 || i >= static_cast<double>(nodeCount) || i != std::floor(i); });
        if (stray != flat.end())
            require(false, formatted("{}/connectivity names node {}, but there are {}", group, *stray, nodeCount));
        return {flat.begin(), flat.end()};
    }

    double widthOf(const std::string& group, double fallback)
    {
        const std::vector<std::size_t>& extents = m_arrays[group + "/connectivity"].extents;
        return valuesOr(group + "/nodes_per_element",
                        {extents.size() == 2 ? static_cast<double>(extents[1]) : fallback})[0];
    }

    void readMesh()
    {
        const double width = widthOf("mesh", 2);
        require(width == 2 || width == 3 || width == 4,
                formatted("an element must have 2, 3 or 4 nodes, not {}", width));
        m_shape.nodes = points("mesh/coordinates");
        const Indices indices = elements("mesh", static_cast<std::size_t>(width), m_shape.nodes.size());
        if (width == 2) {
            readPolyline(indices);
        } else {
            m_shape.kind = width == 4 ? ShapeFile::Kind::Tetrahedra : ShapeFile::Kind::Triangles;
            m_shape.surface = meshOver(m_shape.nodes, width == 4 ? outerFaces(m_shape.nodes, indices) : indices);
            std::vector<bool> isUsed(m_shape.nodes.size());
            for (const std::uint32_t index : indices)
                isUsed[index] = true;
            m_shape.hasUnusedNodes = std::ranges::contains(isUsed, false);
        }
        readSkinning();
        if (const std::vector<glm::dvec3> visual = points("visual_mesh/coordinates"); !visual.empty()) {
            require(widthOf("visual_mesh", 3) == 3, "the visual mesh must be of triangles");
            m_shape.visual = meshOver(visual, elements("visual_mesh", 3, visual.size()));
        }
    }

    void readSkinning()
    {
        const std::string group = m_arrays.contains("mesh/embedding") ? "mesh/embedding" : "mesh/skinning";
        Skinning& skinning = m_shape.skinning;
        skinning = {values(group + "/weights").size() / m_shape.nodes.size(), values(group + "/indices"),
                    values(group + "/weights")};
        require(skinning.bones.size() == skinning.weights.size() &&
                    skinning.weights.size() == skinning.width * m_shape.nodes.size(),
                "the skinning must have the same number of weights and indices for each node");
        for (auto node = skinning.weights.begin(); node != skinning.weights.end();
             node += static_cast<std::ptrdiff_t>(skinning.width))
            require(std::reduce(node, node + static_cast<std::ptrdiff_t>(skinning.width)) != 0,
                    "a node's skinning weights sum to zero");
    }

    void readPolyline(const Indices& indices)
    {
        const std::vector<glm::dvec3>& nodes = m_shape.nodes;
        m_shape.kind = ShapeFile::Kind::Polyline;
        m_shape.isClosedLine = indices.size() == 2 * nodes.size();
        const std::size_t segments = nodes.size() - (m_shape.isClosedLine ? 0 : 1);
        require(!m_shape.isClosedLine || nodes.size() >= 3, "a closed polyline needs three nodes");
        for (std::size_t i = 0; i < indices.size(); ++i)
            require(indices.size() == 2 * segments && indices[i] == (i + 1) / 2 % nodes.size(),
                    "a polyline's connectivity must run (0,1), (1,2) and so on");

        const std::vector<glm::dvec3> axes = points("mesh/element_frame_axes");
        require(axes.empty() || axes.size() == segments, "there must be one frame axis for each segment");
        glm::dvec3 previous(0);
        for (std::size_t i = 0; i < segments; ++i) {
            const glm::dvec3 step = nodes[(i + 1) % nodes.size()] - nodes[i];
            require(glm::length(step) >= 1e-6, formatted("segment {} has no length", i));
            const glm::dvec3 direction = glm::normalize(step);
            require(glm::dot(std::exchange(previous, direction), direction) > -1 + 1e-9,
                    formatted("the line turns straight back at node {}", i));
            require(axes.empty() || std::abs(glm::dot(axes[i], direction)) < 0.01,
                    formatted("frame axis {} is not perpendicular to its segment", i));
        }
    }

    void readPlane()
    {
        const glm::dvec3 normal = vector("plane/normal", {0, 1, 0});
        require(glm::length(normal) > 0, "the plane's normal is zero");
        m_shape.kind = ShapeFile::Kind::Plane;
        m_shape.pose = {glm::normalize(normal) * valuesOr("plane/distance", {0})[0], turnBetween({0, 1, 0}, normal)};
    }

    void readSolid(bool isSphere)
    {
        const std::vector<double> q = valuesOr("box/rotation", {0, 0, 0, 1});
        m_shape.kind = isSphere ? ShapeFile::Kind::Sphere : ShapeFile::Kind::Box;
        m_shape.pose = {vector(isSphere ? "sphere/center" : "box/center", glm::dvec3(0)),
                        glm::normalize(glm::dquat(q[3], q[0], q[1], q[2]))};
        m_shape.size = 2.0 * (isSphere ? glm::dvec3(valuesOr("sphere/radius", {0})[0])
                                       : vector("box/half_extents", glm::dvec3(1)));
        require(smallest(m_shape.size) > 0, "its radius or half extents must be more than zero");
    }

    NumberArrays m_arrays;
    ShapeFile m_shape;
};

} // namespace

Result<ShapeFile> readShapeFile(const LoadContext& context)
{
    try {
        return readShapeArrays(context).transform(
            [](NumberArrays arrays) { return Interpreter(std::move(arrays)).read(); });
    } catch (const std::invalid_argument& fault) {
        return failure(context.file, fault.what());
    }
}

} // namespace pfb::superdex
