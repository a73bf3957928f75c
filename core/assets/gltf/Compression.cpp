#include "core/assets/gltf/Compression.h"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

namespace pfb::gltf {

namespace {

/// The codec spends at least two bits on 16 bytes.
constexpr std::size_t bestMeshoptRatio = 64;

void undoFilter(const Item& filter, Bytes& bytes, std::size_t stride)
{
    const std::string_view name = filter.text("NONE");
    if (name == "OCTAHEDRAL" && (stride == 4 || stride == 8))
        meshopt_decodeFilterOct(bytes.data(), bytes.size() / stride, stride);
    else if (name == "QUATERNION" && stride == 8)
        meshopt_decodeFilterQuat(bytes.data(), bytes.size() / stride, stride);
    else if (name == "EXPONENTIAL" && stride % 4 == 0)
        meshopt_decodeFilterExp(bytes.data(), bytes.size() / stride, stride);
    else
        filter.require(name == "NONE", "is no filter for this stride");
}

} // namespace

Bytes decodeMeshopt(const Item& extension, std::string_view packed)
{
    const std::size_t count = extension["count"].count();
    const std::size_t stride = extension["byteStride"].count();
    const std::string_view mode = extension["mode"].text();
    // The library only asserts these.
    const bool isIndices =
        (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0)) && (stride == 2 || stride == 4);
    extension.require(isIndices || (mode == "ATTRIBUTES" && stride > 0 && stride % 4 == 0 && stride <= 256),
                      "has a mode that does not suit its count and stride");
    extension.require(count > 0 && count * stride <= packed.size() * bestMeshoptRatio,
                      "has a count that does not suit its data");

    Bytes bytes(count * stride);
    const auto* source = reinterpret_cast<const unsigned char*>(packed.data());
    int error = 0;
    if (!isIndices)
        error = meshopt_decodeVertexBuffer(bytes.data(), count, stride, source, packed.size());
    else if (mode == "INDICES")
        error = meshopt_decodeIndexSequence(bytes.data(), count, stride, source, packed.size());
    else
        error = meshopt_decodeIndexBuffer(bytes.data(), count, stride, source, packed.size());
    extension.require(error == 0, "cannot be decompressed");
    undoFilter(extension["filter"], bytes, stride);
    return bytes;
}

DracoMesh decodeDraco(const Document& document, const Item& primitive)
{
    const Item extension = primitive.extension("KHR_draco_mesh_compression");
    const std::string_view packed = document.view(extension["bufferView"]);
    draco::DecoderBuffer buffer;
    buffer.Init(packed.data(), packed.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    extension.require(decoded.ok(), "cannot be decompressed");
    draco::Mesh& mesh = *decoded.value();

    std::vector<std::uint32_t> indices;
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face)
        for (const draco::PointIndex corner : mesh.face(face))
            indices.push_back(corner.value());
    DracoMesh result{Accessor(indices)};
    for (const auto& [name, id] : extension["attributes"].members()) {
        const int index = mesh.GetAttributeIdByUniqueId(static_cast<std::uint32_t>(id.count()));
        id.require(index >= 0 && mesh.attribute(index)->num_components() > 0, "is not among the compressed attributes");
        draco::PointAttribute& attribute = *mesh.attribute(index);
        attribute.set_normalized(primitive["attributes"][name].in(document["accessors"])["normalized"].flag());
        const std::size_t components = attribute.num_components();
        std::vector<float> numbers(components * mesh.num_points());
        for (draco::PointIndex point(0); point < mesh.num_points(); ++point)
            attribute.ConvertValue(attribute.mapped_index(point), &numbers[components * point.value()]);
        result.attributes[name] = Accessor(numbers, components);
    }
    return result;
}

} // namespace pfb::gltf
