#include "core/formats/mukia/Resources.h"

#include "core/formats/Textures.h"
#include "core/formats/mukia/Catalogue.h"
#include "core/model/Text.h"

#include <nlohmann/json.hpp>

namespace pfb::mukia {

Result<ReadMesh> readMeshFile(FileSource& source, const std::filesystem::path& file)
{
    return source.read(file)
        .and_then([&](const Bytes& bytes) { return parseValue(file, std::string(asText(bytes))); })
        .and_then([&](const nlohmann::json& json) { return readMesh(file, json); });
}

void reportFaults(Findings& findings, const ReadMesh& mesh, ObjectId user, int line)
{
    if (!mesh.missingKeys.empty())
        report(findings, rules::meshKeys, user,
               formatted("Its mesh lacks {}, which the engine requires.", joined(mesh.missingKeys, " and ")),
               "Add what is missing, or make it again with \"pfb convert\".")
            .source.line = line;
    if (!mesh.fault.empty())
        report(findings, rules::meshIndices, user, mesh.fault,
               "Make it again from its model with \"pfb convert\", which triangulates.")
            .source.line = line;
}

std::optional<std::filesystem::path> Resources::locate(std::string path, const Rule& ifMissing, ObjectId user, int line)
{
    std::ranges::replace(path, '\\', '/');
    std::vector<std::filesystem::path> folders = foldersAbove(m_context.file);
    // The game's folder is the one that holds "resources", if the scene lies beneath that.
    if (const auto marker =
            std::ranges::find(folders, std::filesystem::path("resources"), &std::filesystem::path::filename);
        marker != folders.end())
        folders = {marker->parent_path()};
    if (const std::string root = m_context.config.import.text(assetsRootOption); !root.empty())
        folders = {root};

    std::vector<std::filesystem::path> tried = std::move(folders);
    for (std::filesystem::path& candidate : tried)
        candidate = (candidate / std::filesystem::path(path).relative_path()).lexically_normal();
    if (auto found = m_context.source.firstExisting(tried))
        return found;
    report(m_prefab.findings, ifMissing, user, formatted("\"{}\" is missing. {}", path, triedText(tried)),
           "Put it there, or set the game's folder with --assets-root or in prefab.toml.")
        .source.line = line;
    return std::nullopt;
}

SharedMesh Resources::accept(const Result<ReadMesh>& read, const Rule& ifInvalid, ObjectId user, int line)
{
    if (!read) {
        report(m_prefab.findings, ifInvalid, user, read.error().message() + '.', "Make it again with \"pfb convert\".")
            .source.line = line;
        return nullptr;
    }
    reportFaults(m_prefab.findings, *read, user, line);
    return read->mesh;
}

SharedMesh Resources::meshFile(const std::string& path, ObjectId user, int line)
{
    const auto [entry, isNew] = m_meshes.try_emplace(path);
    if (const auto file = isNew ? locate(path, pfb::rules::missingFile, user, line) : std::nullopt)
        entry->second =
            accept(m_context.source.asset(*file, [&](ProjectFiles& files) { return readMeshFile(files, *file); }),
                   pfb::rules::invalidFile, user, line);
    return entry->second;
}

SharedMesh Resources::inlineMesh(const nlohmann::json& json, ObjectId user, int line)
{
    const SharedMesh mesh = accept(readMesh({}, json), rules::sceneValue, user, line);
    return mesh ? m_meshes.try_emplace(meshJson(*mesh), mesh).first->second : nullptr;
}

SharedTexture Resources::texture(const std::string& name, ObjectId user, int line)
{
    const auto [entry, isNew] = m_textures.try_emplace(name);
    const auto file = isNew && !name.empty()
                          ? locate("resources/textures/" + name, pfb::rules::missingTexture, user, line)
                          : std::nullopt;
    if (!file)
        return entry->second;
    const Result<SharedTexture>& loaded = loadTexture(m_context.source, *file);
    const auto finding = loaded ? checkTexture(m_prefab.findings, user, **loaded)
                                : report(m_prefab.findings, pfb::rules::missingTexture, user,
                                         loaded.error().message() + '.', "Put the image itself there.");
    if (finding)
        finding->source.line = line;
    return entry->second = loaded.value_or(nullptr);
}

MaterialId Resources::material(const std::string& firstTexture, const std::string& secondTexture, ObjectId user,
                               int line)
{
    constexpr float secondShare = 0.2F;
    const auto [entry, isNew] = m_materials.try_emplace({firstTexture, secondTexture}, nextId(m_prefab.materials));
    if (!isNew)
        return entry->second;
    Material& made = m_prefab.materials.emplace_back(Material{firstTexture.empty() ? secondTexture : firstTexture});
    const SharedTexture first = texture(firstTexture, user, line);
    const SharedTexture second = texture(secondTexture, user, line);
    made.texture = first ? first : second;
    if (first && second)
        made.texture = std::make_shared<const Texture>(Texture{first->name, first->bytes, second, secondShare});
    if (made.texture)
        made.colour = glm::vec3(1);
    return entry->second;
}

} // namespace pfb::mukia
