#include "core/assets/fbx/Materials.h"

#include "core/assets/fbx/Polygons.h"

#include <QByteArray>

#include <algorithm>

namespace pfb::fbx {

namespace {

/// The layers by which FBX 6 gives faces their textures, and the settings that FBX 7 connects those to.
constexpr std::array<std::pair<std::string_view, std::string_view>, 9> textureLayers{
    {{"LayerElementTexture", "DiffuseColor"},
     {"LayerElementEmissive_Textures", "EmissiveColor"},
     {"LayerElementAmbientTextures", "AmbientColor"},
     {"LayerElementSpecularTextures", "SpecularColor"},
     {"LayerElementShininessTextures", "ShininessExponent"},
     {"LayerElementTransparentTextures", "TransparentColor"},
     {"LayerElementReflectionTextures", "ReflectionColor"},
     {"LayerElementBumpTextures", "Bump"},
     {"LayerElementNormalMapTextures", "NormalMap"}}};

bool isTexture(const Element& element)
{
    return element.type() == "Texture" || element.type() == "LayeredTexture";
}

void writeSettings(Writer& writer, const Record& owner)
{
    writer.begin("Properties70");
    forEachSetting(owner, [&](const Setting& setting) {
        const std::string name = setting.name.text();
        Values values = setting.values;
        const std::array items{values.next(), values.next(), values.next(), values.next()};
        const auto at = [&](std::size_t index) { return items.at(index).number().value_or(0); };
        const std::string type = lowerCase(setting.type);
        if (items[0].isText())
            writer.add("P", {name, "KString", "", "", items[0].text()});
        else if (hasWord("bool int integer enum", type) && std::abs(at(0)) < 2e9)
            writer.add("P", {name, type == "bool" ? "bool" : "int", "", "", static_cast<std::int32_t>(at(0))});
        else if (items[3].number())
            writer.add("P", {name, "ColorAndAlpha", "", "", at(0), at(1), at(2), at(3)});
        else if (items[1].number())
            writer.add("P", {name, "Vector3D", "", "", at(0), at(1), at(2)});
        else if (items[0].number())
            writer.add("P", {name, "double", "", "", at(0)});
    });
    writer.end();
}

/// Assimp gets each texture's number for its file name, so that embedded images need not pass through it.
class TextureWriter {
public:
    TextureWriter(const Document& document, Writer& writer) : m_document(document), m_writer(writer)
    {
        // Of the videos that share an image, only one holds it.
        for (const Record& video : document.root()["Objects"].children)
            if (video.name == "Video" && !video["Content"].value().bytes.empty())
                m_videos.try_emplace(fileOf(video), &video);
    }

    Writer::Id write(const Element& texture)
    {
        if (texture.type() == "Texture")
            return writePlain(texture);
        const Writer::Id layered = m_writer.beginObject("LayeredTexture", "layers", "");
        m_writer.add("Version", {100});
        m_writer.end();
        for (const Element* layer : texture.sources("Texture"))
            m_writer.connect(writePlain(*layer), layered);
        return layered;
    }

    void resolve(RawTexture& texture)
    {
        if (texture.reference.empty())
            return;
        const Element& element = *m_written.at(std::stoul(texture.reference));
        const std::vector<const Element*> videos = element.sources("Video");
        const std::string held = videos.empty() ? "" : fileOf(*videos.front()->record);
        texture.reference = fileOf(*element.record).empty() ? held : fileOf(*element.record);
        if (const auto video = m_videos.find(held.empty() ? texture.reference : held); video != m_videos.end())
            texture.embedded = imageOf(*video->second, texture.reference);
    }

private:
    static std::string fileOf(const Record& record)
    {
        for (const char* key : {"RelativeFilename", "FileName", "Filename"})
            if (const Value name = record[key].value(); !name.bytes.empty())
                return name.text();
        return {};
    }

    Writer::Id writePlain(const Element& texture)
    {
        const Writer::Id id = m_writer.beginObject("Texture", "texture", "");
        m_writer.add("RelativeFilename", {std::to_string(m_written.size())});
        writeSettings(m_writer, *texture.record);
        m_writer.end();
        m_written.push_back(&texture);
        return id;
    }

    /// Text has it in base64, in one or more pieces.
    SharedTexture imageOf(const Record& video, const std::string& reference)
    {
        SharedTexture& image = m_images[&video];
        if (image)
            return image;
        Texture texture{reference.empty() ? "embedded" : reference.substr(reference.find_last_of("/\\") + 1)};
        Values pieces = video["Content"].values;
        while (const Value piece = pieces.next()) {
            const QByteArray bytes = QByteArray::fromRawData(piece.bytes.data(), std::ssize(piece.bytes));
            const QByteArray decoded = m_document.isText() ? QByteArray::fromBase64(bytes) : bytes;
            texture.bytes.append_range(decoded);
        }
        return image = std::make_shared<const Texture>(std::move(texture));
    }

    const Document& m_document;
    Writer& m_writer;
    std::vector<const Element*> m_written;
    std::map<std::string, const Record*> m_videos;
    std::map<const Record*, SharedTexture> m_images;
};

RawMaterial withImages(RawMaterial raw, TextureWriter& textures)
{
    textures.resolve(raw.baseColour);
    for (RawTexture& map : raw.maps) {
        textures.resolve(map);
        // That is how the tools say that the colour's image has cut-outs.
        if (map.role == "opacity" && !map.reference.empty() && map.reference == raw.baseColour.reference) {
            raw.material.alphaMode = AlphaMode::Mask;
            raw.material.opacity = 1;
        }
    }
    std::erase_if(raw.maps, [](const RawTexture& map) { return map.reference.empty() && !map.embedded; });
    return raw;
}

void writeDefaults(Writer& writer, const Record& defaults)
{
    writer.begin("Definitions");
    writer.begin("ObjectType", {"Material"});
    writer.begin("PropertyTemplate", {defaults.value().bytes});
    writeSettings(writer, defaults);
    writer.end();
    writer.end();
    writer.end();
}

} // namespace

/// A slot gets the textures of its first face.
std::map<std::int32_t, Materials::Textures> Materials::layerTexturesOf(const Element& model) const
{
    std::vector<const Element*> textures;
    for (const Element::Link& link : model.links)
        if (m_document.isFbx6() && isTexture(*link.source))
            textures.push_back(link.source);
    if (textures.empty())
        return {};

    std::map<std::int32_t, Textures> bySlot;
    const auto materials =
        m_document.numbers<std::int32_t>(layerOf(*model.record, "LayerElementMaterial")["Materials"]);
    const auto ofFace = [](const std::vector<std::int32_t>& list, std::size_t face) {
        return list.empty() ? 0 : list[std::min(face, list.size() - 1)];
    };
    for (const auto& [layer, setting] : textureLayers) {
        const auto ids = m_document.numbers<std::int32_t>(layerOf(*model.record, layer)["TextureId"]);
        for (std::size_t face = 0; !ids.empty() && face < std::max(ids.size(), materials.size()); ++face)
            if (const std::int32_t id = ofFace(ids, face); id >= 0 && id < std::ssize(textures))
                bySlot[ofFace(materials, face)].try_emplace(setting, textures[id]);
    }
    return bySlot;
}

std::vector<MaterialId> Materials::of(const Element& model, std::span<const std::int32_t> materialSlots)
{
    const std::vector<const Element*> materials = model.sources("Material");
    std::map<std::int32_t, Textures> textures = layerTexturesOf(model);
    std::vector<MaterialId> ids;
    for (const std::int32_t slot : materialSlots) {
        const Element* material = slot >= 0 && slot < std::ssize(materials) ? materials[slot] : nullptr;
        const auto [entry, isNew] = m_ids.try_emplace({material, textures[slot]}, nextId(m_looks));
        if (isNew)
            m_looks.push_back({material, textures[slot]});
        ids.push_back(entry->second);
    }
    return ids;
}

std::vector<RawMaterial> Materials::convert() const
{
    Writer writer;
    writeDefaults(writer, m_document.defaultsOf("Material"));
    TextureWriter textureWriter(m_document, writer);
    // Assimp converts only what some face uses.
    const Polygons face{.points = {0, 0, 0}, .corners = {0, 0, ~0}, .materials = {"AllSame", {}, {0}}};
    for (auto [material, textures] : m_looks) {
        const Writer::Id model = writeModel(writer, face);
        if (!material && textures.empty())
            continue;
        const Element& named = material ? *material : *textures.begin()->second;
        const Writer::Id id =
            writer.beginObject("Material", named.name.bytes.empty() ? "unnamed" : named.name.text(), "");
        writer.add("ShadingModel", {(*named.record)["ShadingModel"].value().bytes});
        if (material)
            writeSettings(writer, *material->record);
        writer.end();
        writer.connect(id, model);

        for (const Element::Link& link : named.links)
            if (isTexture(*link.source) && !link.setting.empty())
                textures.try_emplace(link.setting, link.source);
        for (const auto& [setting, texture] : textures)
            writer.connect(textureWriter.write(*texture), id, setting);
    }

    const RawScene scene = std::move(writer).convert();
    std::vector<RawMaterial> converted;
    converted.reserve(scene.nodes.size());
    for (const RawNode& node : scene.nodes)
        converted.push_back(withImages(scene.materials.at(node.materials.at(0)), textureWriter));
    return converted;
}

} // namespace pfb::fbx
