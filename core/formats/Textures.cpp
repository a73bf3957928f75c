#include "core/formats/Textures.h"

#include "core/formats/ImageFile.h"
#include "core/formats/TextureFinder.h"
#include "core/model/Fingerprint.h"
#include "core/model/Text.h"
#include "core/rules/Catalogue.h"

namespace pfb {
namespace {

class MaterialReader {
public:
    MaterialReader(Findings& findings, const LoadContext& context, const TextureSearch& search)
        : m_findings(findings), m_finder(context, search), m_prefersName(search.prefersMaterialName)
    {
    }

    Material read(const RawMaterial& raw, ObjectId user)
    {
        Material material = raw.material;
        const auto byName = [&] { return material.name.empty() ? nullptr : m_finder.byMaterialName(material.name); };
        material.texture = m_prefersName ? byName() : nullptr;
        if (!material.texture)
            material.texture = find(raw.baseColour, user, byName);
        check(material.texture, user);
        if (material.texture && m_drawn.insert(material.texture).second)
            checkFormat(*material.texture, user);
        if (material.texture && !raw.colourTintsTexture)
            material.colour = glm::vec3(1);
        if (!material.texture && !raw.baseColour.reference.empty())
            material.maps.push_back(mapOf(raw.baseColour, nullptr));

        for (const RawTexture& map : raw.maps) {
            const SharedTexture texture = find(map, user, [] { return SharedTexture(); });
            check(texture, user);
            material.maps.push_back(mapOf(map, texture));
        }
        return material;
    }

private:
    SharedTexture find(const RawTexture& raw, ObjectId user, std::function_ref<SharedTexture()> fallback)
    {
        if (raw.embedded || raw.reference.empty())
            return raw.embedded;
        const TextureFinder::Found found = m_finder.byReference(raw.reference);
        SharedTexture texture = found.texture ? found.texture : fallback();
        if (!texture && m_missing.insert(raw.reference).second)
            report(m_findings, rules::missingTexture, user,
                   formatted("The texture \"{}\" is missing. {}", raw.reference,
                             found.obstacle.empty() ? triedText(found.tried) : found.obstacle + '.'),
                   "Put the image in one of those places, or embed it when exporting.")
                .detail = fileNameOf(raw);
        return texture;
    }

    void check(const SharedTexture& texture, ObjectId user)
    {
        if (texture && m_checked.insert(texture).second)
            checkTexture(m_findings, user, *texture);
    }

    void checkFormat(const Texture& texture, ObjectId user)
    {
        if (const std::string_view format = undrawnFormat(asText(texture.bytes)); !format.empty())
            report(m_findings, rules::textureFormat, user,
                   formatted("The texture \"{}\" is in the {} format, so here it is drawn grey, and was not checked.",
                             texture.name, format),
                   "To see it here, use PNG, JPEG, WebP or TGA.")
                .detail = texture.name;
    }

    static std::string fileNameOf(const RawTexture& raw)
    {
        return raw.reference.substr(raw.reference.find_last_of("/\\") + 1);
    }

    TextureMap mapOf(const RawTexture& raw, const SharedTexture& texture)
    {
        if (!texture)
            return {raw.role, fileNameOf(raw), Fingerprint().add(fileNameOf(raw)).value()};
        const auto [digest, isNew] = m_digests.try_emplace(texture);
        if (isNew)
            digest->second = Fingerprint().add(asText(texture->bytes)).value();
        return {raw.role, texture->name, digest->second};
    }

    Findings& m_findings;
    TextureFinder m_finder;
    bool m_prefersName;
    std::set<std::string> m_missing;
    std::set<SharedTexture> m_checked;
    std::set<SharedTexture> m_drawn;
    std::map<SharedTexture, std::uint64_t> m_digests;
};

} // namespace

const Result<SharedTexture>& loadTexture(ProjectFiles& source, const std::filesystem::path& file)
{
    return source.asset(file, [&](ProjectFiles& files) {
        return files.read(file).transform([&](Bytes&& bytes) {
            return std::make_shared<const Texture>(Texture{file.filename().string(), std::move(bytes)});
        });
    });
}

std::optional<Finding&> checkTexture(Findings& findings, ObjectId user, const Texture& texture)
{
    const std::string_view damage = imageDamage(texture.name, asText(texture.bytes));
    if (damage.empty())
        return std::nullopt;
    Finding& finding = report(findings, rules::invalidTexture, user,
                              formatted("The texture \"{}\" cannot be decoded: {}.", texture.name, damage),
                              "Save or copy the image again.");
    finding.detail = texture.name;
    return finding;
}

void addMaterials(PrefabBuilder& prefab, const RawScene& scene, const LoadContext& context, const TextureSearch& search)
{
    std::vector<std::optional<ObjectId>> firstUser(scene.materials.size());
    for (ObjectId id = nextId(prefab.objects); id-- > 0;)
        for (const MaterialId material : prefab.objects[id].materials)
            firstUser[material] = id;

    MaterialReader reader(prefab.findings, context, search);
    for (const RawMaterial& raw : scene.materials) {
        const std::optional<ObjectId> user = firstUser[prefab.materials.size()];
        prefab.materials.add(user ? reader.read(raw, *user) : raw.material);
    }
}

} // namespace pfb
