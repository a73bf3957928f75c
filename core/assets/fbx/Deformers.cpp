#include "core/assets/fbx/Deformers.h"

#include "core/model/Geometry.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace pfb::fbx {

namespace {

glm::dvec3 vectorAt(const std::vector<float>& numbers, std::size_t index)
{
    return glm::make_vec3(&numbers[3 * index]);
}

void setVector(std::vector<float>& numbers, std::size_t index, const glm::vec3& vector)
{
    std::ranges::copy_n(glm::value_ptr(vector), 3, &numbers[3 * index]);
}

class Deformer {
public:
    Deformer(Polygons& polygons, const Document& document)
        : m_polygons(polygons), m_document(document), m_pointCount(polygons.points.size() / 3)
    {
    }

    void addShape(const Record& shape, double weight)
    {
        if (weight == 0)
            return;
        const auto indices = m_document.numbers<std::int32_t>(shape["Indexes"]);
        const auto offsets = m_document.numbers<float>(shape["Vertices"]);
        for (std::size_t i = 0; i < std::min(indices.size(), offsets.size() / 3); ++i)
            if (isPoint(indices[i]))
                setVector(m_polygons.points, indices[i],
                          vectorAt(m_polygons.points, indices[i]) + vectorAt(offsets, i) * weight);
    }

    /// A channel passes through its shapes in turn, each of which is whole at its own percentage.
    void addChannel(const Element& channel)
    {
        const double percent = channel.number("DeformPercent", 0) != 0
                                   ? channel.number("DeformPercent", 0)
                                   : (*channel.record)["DeformPercent"].value().number().value_or(0);
        const std::vector<const Element*> shapes = channel.sources("Geometry");
        std::vector<double> stops = m_document.numbers<double>((*channel.record)["FullWeights"]);
        if (shapes.size() == 1 || stops.size() != shapes.size())
            stops.assign(shapes.size(), 100);
        std::size_t next = 0;
        while (next + 1 < stops.size() && stops[next] < percent)
            ++next;
        const double before = next > 0 ? stops[next - 1] : 0;
        if (shapes.empty() || !(stops[next] > before))
            return;
        const double share = (percent - before) / (stops[next] - before);
        addShape(*shapes[next]->record, share);
        if (next > 0)
            addShape(*shapes[next - 1]->record, 1 - share);
    }

    /// A point that no bone holds stays where it is.
    void addSkin(const Element& skin, const PlacedGeometry& geometry, const Worlds& worlds)
    {
        const glm::dmat4 toGeometry = glm::inverse(geometry.world * geometry.geometric);
        if (!isFinite(toGeometry))
            return;
        std::vector<glm::dmat4> motions(m_pointCount, glm::dmat4(0));
        for (const Element* cluster : skin.sources("Deformer")) {
            const std::vector<const Element*> bones = cluster->sources("Model");
            const Record& record = *cluster->record;
            const auto toBone = m_document.numbers<double>(record["Transform"]);
            if (bones.empty() || !worlds.contains(bones.front()) || toBone.size() != 16)
                continue;
            const glm::dmat4 motion =
                toGeometry * worlds.at(bones.front()) * glm::make_mat4(toBone.data()) * geometry.geometric;
            const auto indices = m_document.numbers<std::int32_t>(record["Indexes"]);
            const auto weights = m_document.numbers<double>(record["Weights"]);
            for (std::size_t i = 0; i < std::min(indices.size(), weights.size()); ++i)
                if (isPoint(indices[i]))
                    motions[indices[i]] += motion * weights[i];
        }
        for (std::size_t point = 0; point < m_pointCount; ++point) {
            glm::dmat4& motion = motions[point];
            motion = motion[3][3] > 0 ? motion / motion[3][3] : glm::dmat4(1); // That entry sums the weights.
            setVector(m_polygons.points, point, transformPoint(motion, vectorAt(m_polygons.points, point)));
        }
        turnNormals(motions);
    }

private:
    bool isPoint(std::int32_t index) const { return index >= 0 && std::cmp_less(index, m_pointCount); }

    void turnNormals(const std::vector<glm::dmat4>& motions)
    {
        const LayerElement old = std::exchange(m_polygons.normals, {});
        if (!old.isByVertex() && old.mapping != "ByPolygonVertex")
            return;
        std::vector<float> turned(3 * m_polygons.corners.size());
        for (std::size_t corner = 0; corner < m_polygons.corners.size(); ++corner) {
            const std::size_t point = Polygons::pointOf(m_polygons.corners[corner]);
            std::size_t index = old.isByVertex() ? point : corner;
            index = index < old.indices.size() ? old.indices[index] : index;
            if (3 * index >= old.values.size())
                return;
            const glm::dvec3 normal = glm::normalize(glm::dmat3(motions[point]) * vectorAt(old.values, index));
            setVector(turned, corner, isFinite(normal) ? normal : glm::dvec3(0));
        }
        m_polygons.normals = {"ByPolygonVertex", std::move(turned)};
    }

    Polygons& m_polygons;
    const Document& m_document;
    std::size_t m_pointCount;
};

} // namespace

bool isDeformed(const Element& geometry)
{
    return (*geometry.record)["Shape"] || !geometry.sources("Deformer").empty();
}

void deform(Polygons& polygons, const Document& document, const PlacedGeometry& geometry, const Worlds& worlds)
{
    const Element& element = *geometry.element;
    Deformer deformer(polygons, document);
    // FBX 6 has its shapes inside the model, and their weights among its settings.
    for (const Record& shape : element.record->children)
        if (shape.name == "Shape")
            deformer.addShape(shape, element.number(shape.value().bytes, 0) / 100);

    const std::vector<const Element*> deformers = element.sources("Deformer");
    for (const Element* blend : deformers)
        if (blend->subtype == "BlendShape")
            for (const Element* channel : blend->sources("Deformer"))
                deformer.addChannel(*channel);
    if (const auto skin = std::ranges::find(deformers, std::string_view("Skin"), &Element::subtype);
        skin != deformers.end())
        deformer.addSkin(**skin, geometry, worlds);
}

} // namespace pfb::fbx
