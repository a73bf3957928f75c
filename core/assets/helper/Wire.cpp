#include "core/assets/helper/Wire.h"

#include "core/model/Text.h"

#include <cereal/archives/binary.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/set.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>
#include <xxhash.h>

#include <algorithm>
#include <sstream>

namespace pfb {
namespace {

template <typename Plain>
auto bytesOf(Plain& value)
{
    static_assert(std::is_trivially_copyable_v<Plain>);
    return cereal::binary_data(&value, sizeof value);
}

/// Cereal can fill only what is not const. Sharing is kept.
template <typename Archive, typename Value>
void transfer(Archive& archive, std::shared_ptr<const Value>& pointer)
{
    std::shared_ptr<Value> changeable = std::const_pointer_cast<Value>(pointer);
    archive(changeable);
    if constexpr (Archive::is_loading::value)
        pointer = std::move(changeable);
}

template <typename Archive, typename Item>
void transferSize(Archive& archive, std::vector<Item>& items)
{
    std::size_t size = items.size();
    archive(size);
    items.resize(size);
}

} // namespace

// NOLINTBEGIN(misc-use-anonymous-namespace): cereal finds these in the namespace of their second argument

template <typename Archive>
static void serialize(Archive& archive, MeshPart& part)
{
    transferSize(archive, part.vertices);
    archive(cereal::binary_data(part.vertices.data(), part.vertices.size() * sizeof(Vertex)), part.indices);
}

template <typename Archive>
static void serialize(Archive& archive, Mesh& mesh)
{
    archive(mesh.parts, bytesOf(mesh.bounds), mesh.hasUvs, mesh.hasColours, mesh.isFinite);
    if constexpr (Archive::is_loading::value)
        mesh.countTriangles();
}

template <typename Archive>
static void serialize(Archive& archive, Texture& texture)
{
    archive(texture.name, texture.bytes);
}

template <typename Archive, typename Item>
static void serialize(Archive& archive, Id<Item>& id)
{
    archive(bytesOf(id));
}

// NOLINTBEGIN(misc-no-recursion): a value is nested no deeper than PropertyValue::deepest
template <typename Archive>
static void serialize(Archive& archive, PropertyValue& value)
{
    using Plain = std::variant<std::monostate, bool, std::int64_t, double, std::string, PropertyValue::List,
                               PropertyValue::Record>;
    Plain plain = value.visit([](const auto& held) { return Plain(held); });
    archive(plain);
    if constexpr (Archive::is_loading::value)
        value =
            std::visit([](auto&& held) { return PropertyValue(std::forward<decltype(held)>(held)); }, std::move(plain));
}

template <typename Archive>
static void serialize(Archive& archive, Property& property)
{
    archive(property.name, property.value, property.use, property.unit);
}
// NOLINTEND(misc-no-recursion)

template <typename Archive>
static void serialize(Archive& archive, RawTexture& texture)
{
    archive(texture.role, texture.reference);
    transfer(archive, texture.embedded);
}

template <typename Archive>
static void serialize(Archive& archive, RawMaterial& raw)
{
    Material& material = raw.material;
    archive(material.name, bytesOf(material.colour), material.isDoubleSided, material.properties, raw.baseColour,
            raw.maps, raw.colourTintsTexture, material.sampler.across, material.sampler.down,
            material.sampler.isNearest, material.alphaMode, material.opacity, material.alphaCutoff);
}

template <typename Archive>
static void serialize(Archive& archive, RawNode& node)
{
    archive(node.name, node.kind, node.parent, bytesOf(node.world), node.mesh, node.meshName, node.materials,
            bytesOf(node.forward), node.properties, node.meshData, bytesOf(node.pivot), node.isLodGroup,
            node.indexInFile, node.isJoint, node.skin);
}

template <typename Archive>
static void serialize(Archive& archive, RawBody& body)
{
    archive(bytesOf(body));
}

template <typename Archive>
static void serialize(Archive& archive, RawCollider& collider)
{
    archive(bytesOf(collider));
}

template <typename Archive>
static void serialize(Archive& archive, RawScene& scene)
{
    RawHeader& header = scene.header;
    archive(bytesOf(header.toYUp), header.metresPerUnit, header.toolUpAxis, header.tool, header.exporter, scene.nodes,
            scene.materials, scene.properties, header.needsDraco, header.sceneName, header.hasAnimations, scene.bodies,
            scene.colliders);
    transferSize(archive, scene.meshes);
    for (SharedMesh& mesh : scene.meshes)
        transfer(archive, mesh);
}

template <typename Archive>
static void serialize(Archive& archive, NumberArray& array)
{
    archive(array.extents, array.values);
}

template <typename Archive>
static void serialize(Archive& archive, Error& error)
{
    archive(error.cause, error.place);
}

namespace helper {

template <typename Archive>
static void serialize(Archive& archive, Request& request)
{
    archive(request.name, request.hdf5Groups);
}

template <typename Archive>
static void serialize(Archive& archive, SideFile& file)
{
    archive(file.path, file.digest);
}

// NOLINTEND(misc-use-anonymous-namespace)

namespace {

template <typename Value>
bool isSound(const Value& /*value*/)
{
    return true;
}

bool isSound(const MeshPart& part)
{
    return part.indices.size() % 3 == 0 &&
           (part.indices.empty() || std::ranges::max(part.indices) < part.vertices.size());
}

/// A damaged file may make Assimp scribble over the helper's memory without crashing it.
bool isSound(const RawScene& scene)
{
    for (const SharedMesh& mesh : scene.meshes)
        if (!mesh || !std::ranges::all_of(mesh->parts, [](const MeshPart& part) { return isSound(part); }))
            return false;
    for (std::size_t id = 0; id < scene.nodes.size(); ++id) {
        const RawNode& node = scene.nodes[id];
        if ((node.parent && *node.parent >= id) || (node.mesh && *node.mesh >= scene.meshes.size()) ||
            node.materials.size() != (node.mesh ? scene.meshes[*node.mesh]->parts.size() : 0) ||
            (!node.materials.empty() && std::ranges::max(node.materials) >= scene.materials.size()))
            return false;
    }
    for (const RawCollider& collider : scene.colliders)
        if (collider.node >= scene.nodes.size() || (collider.mesh && *collider.mesh >= scene.meshes.size()))
            return false;
    const auto hasNode = [&](const RawBody& body) { return body.node < scene.nodes.size(); };
    return std::ranges::all_of(scene.bodies, hasNode) && scene.header.toolUpAxis >= 0 && scene.header.toolUpAxis < 3;
}

class View final : public std::streambuf {
public:
    explicit View(std::string_view bytes)
    {
        char* const first = const_cast<char*>(bytes.data());
        setg(first, first, first + bytes.size());
    }
};

/// Counts what is written, and keeps none of it.
class Counter final : public std::streambuf {
public:
    std::size_t count = 0;

private:
    std::streamsize xsputn(const char* /*bytes*/, std::streamsize size) override
    {
        count += size;
        return size;
    }
};

} // namespace

template <typename Value>
std::string encode(const Value& value)
{
    std::ostringstream stream;
    (cereal::BinaryOutputArchive(stream))(value);
    return std::move(stream).str();
}

template <typename Value>
void writeMessage(std::ostream& stream, Frame::Type type, const Value& value)
{
    Counter counter;
    std::ostream counted(&counter);
    (cereal::BinaryOutputArchive(counted))(value);
    const Frame frame{type, counter.count};
    (cereal::BinaryOutputArchive(stream))(bytesOf(frame), value);
    stream.flush();
}

template <typename Value>
std::optional<Value> decode(std::string_view bytes)
{
    View view(bytes);
    std::istream stream(&view);
    Value value;
    try {
        (cereal::BinaryInputArchive(stream))(value);
    } catch (const std::exception&) {
        return std::nullopt;
    }
    return isSound(value) ? std::optional(std::move(value)) : std::nullopt;
}

template std::string encode(const Request&);
template std::string encode(const std::vector<SideFile>&);
template void writeMessage(std::ostream&, Frame::Type, const Error&);
template void writeMessage(std::ostream&, Frame::Type, const RawScene&);
template void writeMessage(std::ostream&, Frame::Type, const NumberArrays&);
template std::optional<Request> decode(std::string_view);
template std::optional<Error> decode(std::string_view);
template std::optional<RawScene> decode(std::string_view);
template std::optional<NumberArrays> decode(std::string_view);
template std::optional<std::vector<SideFile>> decode(std::string_view);

std::string digestOf(std::string_view bytes)
{
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return formatted("{:016x}{:016x}", hash.high64, hash.low64);
}

Result<Bytes> SideFiles::read(const std::string& path) const
{
    return namesAnotherComputer(path) ? failure(path, "it is on another computer") : m_source.read(m_folder / path);
}

} // namespace helper
} // namespace pfb
