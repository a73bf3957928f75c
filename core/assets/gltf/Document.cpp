#include "core/assets/gltf/Document.h"

#include "core/assets/gltf/Compression.h"

#include <QByteArray>
#include <QtEndian>

#include <algorithm>

namespace pfb::gltf {

namespace {

/// Of those for materials, the values are kept and compared, though not all are drawn. Those for textures in a format
/// that we lack give a finding.
bool isSupported(std::string_view extension)
{
    return extension.starts_with("KHR_materials_") ||
           hasWord("KHR_mesh_quantization EXT_meshopt_compression KHR_draco_mesh_compression EXT_mesh_gpu_instancing "
                   "KHR_texture_transform EXT_texture_webp KHR_texture_basisu EXT_texture_avif MSFT_texture_dds "
                   "KHR_lights_punctual OMI_physics_body OMI_physics_shape KHR_animation_pointer KHR_xmp_json_ld "
                   "GODOT_single_root",
                   extension);
}

Refusal versionRefusal(std::string_view version)
{
    return Refusal(formatted("glTF {} cannot be read: export it as glTF 2.0", version));
}

struct Chunks {
    std::string_view json;
    std::string_view binary;
};

/// After "glTF", its version and its size, a .glb has chunks, each of which begins with its size and type.
Chunks chunksOf(std::string_view contents)
{
    constexpr std::size_t headerBytes = 12;
    constexpr std::size_t chunkHeaderBytes = 8;
    if (!contents.starts_with("glTF"))
        return {contents};
    const auto wordAt = [&](std::size_t at) -> std::size_t {
        if (at + sizeof(std::uint32_t) > contents.size())
            throw damage("a header has no end");
        return qFromLittleEndian<std::uint32_t>(&contents[at]);
    };
    if (wordAt(4) != 2)
        throw versionRefusal(formatted("{}.0", wordAt(4)));
    if (wordAt(8) > contents.size())
        throw damage(formatted("it has {} of its {} bytes", integerText(contents.size()), integerText(wordAt(8))));

    Chunks chunks;
    for (std::size_t at = headerBytes; at + chunkHeaderBytes <= wordAt(8); at += chunkHeaderBytes + wordAt(at)) {
        const std::string_view chunk = contents.substr(at + chunkHeaderBytes, wordAt(at));
        if (chunk.size() < wordAt(at))
            throw damage("a chunk does not fit its place", formatted("offset {:#x}", at));
        if (at == headerBytes)
            chunks.json = chunk;
        else if (contents.substr(at + 4, 3) == "BIN" && chunks.binary.empty())
            chunks.binary = chunk;
    }
    return chunks;
}

} // namespace

Resource resourceOf(const Item& uri)
{
    const std::string_view text = uri.text();
    if (!text.starts_with("data:"))
        return {QByteArray(text.data(), std::ssize(text)).percentDecoded().toStdString()};
    const std::string_view header = text.substr(0, text.find(','));
    uri.require(header.size() < text.size(), "holds no data");
    const QByteArray data =
        QByteArray::fromRawData(text.data() + header.size() + 1, std::ssize(text) - std::ssize(header) - 1);
    const QByteArray bytes = header.ends_with(";base64") ? QByteArray::fromBase64(data) : data.percentDecoded();
    return {.bytes = {bytes.begin(), bytes.end()}};
}

Document::Document(FileSource& source, const std::filesystem::path& folder, std::string_view contents)
{
    const Chunks chunks = chunksOf(contents);
    Result<nlohmann::json> parsed = parseJson({}, chunks.json);
    if (!parsed)
        throw Refusal(parsed.error().cause, parsed.error().place);
    m_json = std::move(*parsed);
    m_binaryChunk = chunks.binary;
    requireSupport();

    for (const Item& buffer : root()["buffers"].items())
        m_buffers.push_back(readBuffer(buffer, source, folder));
    for (const Item& view : root()["bufferViews"].items()) {
        const Item packed = view.extension("EXT_meshopt_compression");
        m_views.push_back(packed ? asText(m_owned.emplace_back(decodeMeshopt(packed, bytesOf(packed))))
                                 : bytesOf(view));
    }
}

bool Document::needs(std::string_view extension) const
{
    return std::ranges::contains(root()["extensionsRequired"].items(), extension,
                                 [](const Item& name) { return name.text(); });
}

void Document::requireSupport() const
{
    if (!m_json.is_object() || !root()["asset"])
        throw Refusal("this is not a glTF file: it has no \"asset\"");
    const Item given = root()["asset"]["version"];
    const std::string version = given ? propertyValueOf(*given.json()).text() : "1.0";
    if (!version.starts_with('2'))
        throw versionRefusal(version == "1" ? "1.0" : version);

    std::vector<std::string> lacking;
    for (const Item& name : root()["extensionsRequired"].items())
        if (!isSupported(name.text()))
            lacking.emplace_back(name.text());
    if (!lacking.empty())
        throw Refusal(formatted("it requires {0} {1}, which cannot be read here: export it without {2}",
                                lacking.size() == 1 ? "the extension" : "the extensions", listText(lacking),
                                lacking.size() == 1 ? "that" : "those"));
}

std::string_view Document::readBuffer(const Item& buffer, FileSource& source, const std::filesystem::path& folder)
{
    // That is only for readers that cannot decompress.
    if (buffer.extension("EXT_meshopt_compression")["fallback"].flag())
        return {};
    const Item uri = buffer["uri"];
    if (!uri)
        return m_buffers.empty() ? m_binaryChunk : std::string_view();

    Resource resource = resourceOf(uri);
    if (resource.path.contains("://") || namesAnotherComputer(resource.path))
        throw Refusal(formatted("its buffer \"{}\" is not on this computer", resource.path), uri.place());
    if (!resource.path.empty()) {
        // Some exporters leave a "%" in a file's name unescaped.
        const bool isLiteral =
            resource.path != uri.text() && !source.exists(folder / resource.path) && source.exists(folder / uri.text());
        Result<Bytes> bytes = source.read(folder / (isLiteral ? uri.text() : resource.path));
        if (!bytes)
            throw Refusal(formatted("its buffer \"{}\" is missing: {}", resource.path, bytes.error().cause));
        resource.bytes = std::move(*bytes);
    }
    if (const std::size_t size = buffer["byteLength"].count(); resource.bytes.size() < size)
        throw damage(formatted("the buffer {}has {} of its {} bytes", resource.path.empty() ? "" : resource.path + ' ',
                               integerText(resource.bytes.size()), integerText(size)),
                     buffer.place());
    return asText(m_owned.emplace_back(std::move(resource.bytes)));
}

std::string_view Document::bytesOf(const Item& range) const
{
    const std::string_view buffer = m_buffers[range["buffer"].indexIn(root()["buffers"])];
    const std::size_t offset = range["byteOffset"].count(0);
    const std::size_t size = range["byteLength"].count();
    range.require(offset + size <= buffer.size(), "reaches past the end of its buffer");
    return buffer.substr(offset, size);
}

} // namespace pfb::gltf
