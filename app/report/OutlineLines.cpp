#include "app/report/OutlineReport.h"
#include "app/report/Terminal.h"
#include "core/model/Fingerprint.h"
#include "core/model/Text.h"

#include <algorithm>
#include <unordered_map>

namespace pfb {
namespace {

/// Nudged, so that a value such as 0.0625 rounds the same way whatever noise an export has added.
std::string steadyText(const glm::dvec3& value)
{
    return pointText(value + 1.37e-5);
}

std::string rotationText(const glm::dquat& rotation)
{
    // Of the two quaternions for a rotation, the one whose first part of any size is positive.
    const std::array parts{rotation.w, rotation.x, rotation.y, rotation.z};
    const glm::dquat q =
        *std::ranges::find_if(parts, [](double part) { return std::abs(part) > 0.01; }) < 0 ? -rotation : rotation;
    return steadyText({q.x, q.y, q.z}) + ", " + numberText(q.w + 1.37e-5);
}

/// Of its distinct points, to a tenth of a millimetre, and of which way its faces turn. Neither the order of the
/// triangles nor how a flat face is cut into them counts.
std::string fingerprintOf(const Mesh& mesh)
{
    std::vector<std::uint64_t> points;
    glm::dvec3 facing{0};
    double volume = 0;
    for (const MeshPart& part : mesh.parts)
        for (const Vertex& vertex : part.vertices)
            points.push_back(Fingerprint().add(glm::dvec3(vertex.position), 1e-4).value());
    for (std::uint32_t index = 0, count = static_cast<std::uint32_t>(mesh.triangleCount()); index < count; ++index) {
        const glm::dmat3 corners = mesh.triangle(index);
        facing += glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        volume += glm::determinant(corners);
    }
    std::ranges::sort(points);
    points.erase(std::ranges::unique(points).begin(), points.end());
    const double size = std::max(glm::length(mesh.bounds.size()), 1e-4);
    Fingerprint hash;
    hash.add(facing / (size * size), 1e-3).add(volume / (size * size * size), 1e-3);
    for (const std::uint64_t point : points)
        hash.add(point);
    return formatted("{} triangles #{:06x}", mesh.triangleCount(), hash.value() & 0xffffff);
}

class LineWriter {
public:
    explicit LineWriter(const Prefab& prefab) : m_prefab(prefab) {}

    /// Transforms are relative to the parent, so a moved parent changes one line.
    std::string lineOf(const Object& object)
    {
        const glm::dmat4 local =
            object.parent ? glm::inverse(m_prefab.objects[*object.parent].world) * object.world : object.world;
        const Decomposition parts = decompose(isFinite(local) ? local : glm::dmat4(1));
        std::vector<std::string> fields{object.path, std::string(kindName(object.kind)), "at " + steadyText(local[3])};
        if (const std::string turn = rotationText(parts.pose.rotation); turn != "0, 0, 0, 1")
            fields.push_back("turned " + turn);
        for (const ShapeId id : object.shapes)
            fields.push_back(shapeText(m_prefab.shapes[id]));
        if (!object.hasShapes() && steadyText(parts.scale) != "1, 1, 1")
            fields.push_back("scale " + steadyText(parts.scale));
        if (object.mesh)
            fields.push_back(fingerprint(object.mesh));
        for (const MaterialId id : object.materials)
            if (const Material& material = m_prefab.materials[id]; !material.name.empty())
                fields.push_back(formatted("material {} ({})", material.name,
                                           material.texture ? material.texture->name : steadyText(material.colour)));
        if (object.body && m_prefab.bodies[*object.body].role == Role::Dynamic)
            fields.push_back(massText(m_prefab.bodies[*object.body].mass.mass * (1 + 1.37e-5)));
        for (const Property& property : object.properties)
            if (property.use != Property::Use::Export)
                fields.push_back(property.name + '=' +
                                 (property.use == Property::Use::Engine ? property.text() : property.briefText()));
        return printable(joined(fields, " | "));
    }

private:
    const std::string& fingerprint(const SharedMesh& mesh)
    {
        std::string& text = m_fingerprints[mesh.get()];
        return text.empty() ? text = fingerprintOf(*mesh) : text;
    }

    std::string shapeText(const Shape& shape)
    {
        const SharedMesh mesh = meshOf(shape.solid);
        return formatted("{} {} {}", shape.body ? roleName(m_prefab.bodies[*shape.body].role) : "inactive",
                         solidName(shape.solid), mesh ? fingerprint(mesh) : steadyText(solidSize(shape.solid)));
    }

    const Prefab& m_prefab;
    std::unordered_map<const Mesh*, std::string> m_fingerprints;
};

} // namespace

std::string outlineLines(const Prefab& prefab)
{
    LineWriter writer(prefab);
    std::vector<std::string> lines;
    for (const Object& object : prefab.objects)
        if (object.kind != Kind::Ignored)
            lines.push_back(writer.lineOf(object) + '\n');
    std::ranges::sort(lines);
    return joined(lines, "");
}

} // namespace pfb
