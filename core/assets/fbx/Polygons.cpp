#include "core/assets/fbx/Polygons.h"

#include <algorithm>

namespace pfb::fbx {

namespace {

struct LayerKind {
    LayerElement Polygons::* member;
    std::string_view element;
    std::string_view values;
    std::string_view indices;
    std::size_t width; ///< Of one value.
};

constexpr std::array<LayerKind, 4> layerKinds{{{&Polygons::normals, "LayerElementNormal", "Normals", "NormalsIndex", 3},
                                               {&Polygons::uvs, "LayerElementUV", "UV", "UVIndex", 2},
                                               {&Polygons::colours, "LayerElementColor", "Colors", "ColorIndex", 4},
                                               {&Polygons::materials, "LayerElementMaterial", "", "Materials", 1}}};

LayerElement readLayer(const Document& document, const Record& geometry, const LayerKind& kind)
{
    const Record& element = layerOf(geometry, kind.element);
    LayerElement layer{element["MappingInformationType"].value().bytes};
    if (kind.values.empty() || element["ReferenceInformationType"].value().bytes != "Direct")
        layer.indices = document.numbers<std::int32_t>(element[kind.indices]);
    if (kind.values.empty())
        return layer;

    layer.values = document.numbers<float>(element[kind.values]);
    const std::size_t count = layer.values.size() / kind.width;
    if (count == 0)
        return {};
    layer.values.resize(count * kind.width);
    // Exporters mark a corner that has no value by an index out of range, for which Assimp would drop the mesh.
    for (std::int32_t& index : layer.indices)
        index = index >= 0 && std::cmp_less(index, count) ? index : 0;
    if (layer.isByVertex())
        layer.mapping = "ByVertice";
    return layer;
}

} // namespace

const Record& layerOf(const Record& geometry, std::string_view kind)
{
    for (const Record& layer : geometry.children) {
        for (const Record& use : layer.name == "Layer" ? std::span(layer.children) : std::span<const Record>()) {
            if (use["Type"].value().bytes != kind)
                continue;
            for (const Record& element : geometry.children)
                if (element.name == kind && element.value().number() == use["TypedIndex"].value().number())
                    return element;
            return geometry[kind];
        }
    }
    static const Record none;
    return none;
}

Polygons readPolygons(const Document& document, const Record& geometry)
{
    Polygons polygons{document.numbers<float>(geometry["Vertices"]),
                      document.numbers<std::int32_t>(geometry["PolygonVertexIndex"])};
    const std::size_t count = polygons.points.size() / 3;
    if (polygons.points.size() % 3 != 0)
        throw damage("a vertex lacks a coordinate", document.placeOf(geometry["Vertices"]));
    for (const std::int32_t corner : polygons.corners)
        if (Polygons::pointOf(corner) >= count)
            throw damage(formatted("a face has vertex {} of {}", Polygons::pointOf(corner) + 1, count),
                         document.placeOf(geometry["PolygonVertexIndex"]));
    if (!polygons.corners.empty() && polygons.corners.back() >= 0)
        polygons.corners.back() = ~polygons.corners.back();

    for (const LayerKind& kind : layerKinds)
        polygons.*kind.member = readLayer(document, geometry, kind);
    LayerElement& materials = polygons.materials;
    if (materials.mapping == "ByPolygon" && !materials.indices.empty())
        materials.indices.resize(
            std::ranges::count_if(polygons.corners, [](std::int32_t corner) { return corner < 0; }));
    else
        materials = {"AllSame", {}, {materials.indices.empty() ? 0 : materials.indices.front()}};
    return polygons;
}

Writer::Id writeModel(Writer& writer, const Polygons& polygons)
{
    const Writer::Id geometry = writer.beginObject("Geometry", "mesh", "Mesh");
    writer.add("Vertices", {polygons.points});
    writer.add("PolygonVertexIndex", {polygons.corners});
    std::vector<std::string_view> written;
    for (const LayerKind& kind : layerKinds) {
        const LayerElement& layer = polygons.*kind.member;
        if (layer.mapping.empty())
            continue;
        writer.begin(written.emplace_back(kind.element), {0});
        writer.add("MappingInformationType", {layer.mapping});
        writer.add("ReferenceInformationType", {layer.indices.empty() ? "Direct" : "IndexToDirect"});
        if (!layer.values.empty())
            writer.add(kind.values, {layer.values});
        if (!layer.indices.empty())
            writer.add(kind.indices, {layer.indices});
        writer.end();
    }
    writer.begin("Layer", {0});
    for (const std::string_view element : written) {
        writer.begin("LayerElement");
        writer.add("Type", {element});
        writer.add("TypedIndex", {0});
        writer.end();
    }
    writer.end();
    writer.end();

    const Writer::Id model = writer.beginObject("Model", "model", "Mesh");
    writer.add("Version", {232});
    writer.end();
    writer.connect(geometry, model);
    writer.connect(model, Writer::scene);
    return model;
}

} // namespace pfb::fbx
