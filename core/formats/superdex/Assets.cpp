#include "core/formats/superdex/Assets.h"

#include "core/assets/Json.h"
#include "core/formats/ModelFile.h"
#include "core/model/Flatten.h"
#include "core/model/Text.h"

#include <QDir>

#include <bit>

namespace pfb::superdex {

namespace fs = std::filesystem;

Assets::Assets(const LoadContext& context, PrefabBuilder& prefab) : m_context(context), m_prefab(prefab)
{
    const std::vector<fs::path> folders = foldersAbove(context.file);
    const auto marked = std::ranges::find_if(
        folders, [&](const fs::path& folder) { return context.source.exists(folder / ".superdex_root"); });
    const std::string given = context.config.import.text(assetsRootOption);
    m_isRootKnown = !given.empty() || marked != folders.end();
    if (!given.empty()) {
        m_roots = {{fullPath(given), "as set"}};
    } else if (marked != folders.end()) {
        m_roots = {{*marked, "it has a .superdex_root"}};
    } else {
        for (const QString& folder :
             qEnvironmentVariable("SUPERDEX_ASSETS_PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts))
            m_roots.push_back({fullPath(folder.toStdString()), "from SUPERDEX_ASSETS_PATH"});
        for (const fs::path& folder : folders)
            m_roots.push_back({folder, "the nearest folder that has the files"});
    }
}

std::string Assets::rootText() const
{
    return m_isRootKnown ? formatted("{} ({})", shownPath(m_roots.front().folder).string(), m_roots.front().origin)
                         : "none found";
}

std::optional<fs::path> Assets::locate(const Field& path)
{
    const std::string text = path.text();
    if (text.empty() || !path.require(!namesAnotherComputer(text), "be a path on this computer"))
        return std::nullopt;
    const bool needsRoot = !text.starts_with("./") && !fs::path(text).is_absolute();
    const fs::path key = needsRoot ? fs::path(text) : fullPath(path.source().file.parent_path() / text);
    const auto [entry, isNew] = m_located.try_emplace(key);
    if (!isNew)
        return entry->second;

    std::vector<fs::path> tried;
    tried.reserve(m_roots.size());
    for (std::size_t i = 0; i < (needsRoot ? m_roots.size() : 1); ++i)
        tried.push_back(needsRoot ? (m_roots[i].folder / text).lexically_normal() : key);
    entry->second = m_context.source.firstExisting(tried);
    if (entry->second && needsRoot) {
        m_roots = {m_roots[std::ranges::find(tried, *entry->second) - tried.begin()]};
        m_isRootKnown = true;
    }
    if (entry->second)
        return entry->second;
    path.report(rules::missingFile, formatted("\"{}\" is missing. {}", text, triedText(tried)),
                needsRoot
                    ? "Put it there, or set the assets root with --assets-root or in prefab.toml. A path from the "
                      "prefab's own folder must begin with \"./\"."
                    : "Put it there, or correct the path.");
    return std::nullopt;
}

template <typename Value>
const Value* Assets::asset(const Field& path, Result<Value> (*read)(const LoadContext&))
{
    const std::optional<fs::path> file = locate(path);
    if (!file)
        return nullptr;
    // Textures are sought from the folder of prefab.toml.
    const Result<Value>& value = m_context.source.asset(
        *file,
        [&](ProjectFiles& files) { return read({files, shownPath(*file), m_context.config, m_context.reading}); },
        m_context.config.file.string());
    if (!value && m_invalid.insert(&value).second)
        path.report(rules::invalidFile, value.error().message() + '.', "Correct that file, or export it again.");
    return value ? &*value : nullptr;
}

Result<Document> readDocument(const LoadContext& context)
{
    return context.source.read(context.file)
        .and_then([&](const Bytes& bytes) { return parseJson(context.file, asText(bytes)); })
        .and_then([&](nlohmann::json json) -> Result<Document> {
            if (!json.is_object())
                return failure(context.file, "a prefab must be a JSON object");
            return Document{context.file, std::make_shared<const nlohmann::json>(std::move(json))};
        });
}

const Document* Assets::document(const Field& path)
{
    return asset(path, readDocument);
}

const ShapeFile* Assets::shape(const Field& path)
{
    return asset(path, readShapeFile);
}

const RenderModel* Assets::renderModel(const Field& path)
{
    const Imported* model = asset(path, readModelFile);
    if (!model)
        return nullptr;
    const auto [entry, isNew] = m_models.try_emplace(model);
    if (!isNew)
        return &entry->second;

    for (const Finding& finding : model->findings)
        path.report({finding.rule, finding.severity}, finding.message, finding.fix);
    FlatModel flat = flatten(model->prefab);
    // glTF is Y-up, and render models are taken to be for a Z-up prefab.
    const bool isGltf = endsWithAnyCase(path.text(), ".glb") || endsWithAnyCase(path.text(), ".gltf");
    entry->second.mesh = isGltf ? baked(flat.mesh, glm::dmat3(1, 0, 0, 0, 0, 1, 0, -1, 0)) : flat.mesh;
    for (Material& material : flat.materials)
        entry->second.materials.push_back(m_prefab.materials.add(std::move(material)));
    return &entry->second;
}

SharedMesh Assets::baked(const SharedMesh& mesh, const glm::dmat4& matrix)
{
    if (matrix == glm::dmat4(1))
        return mesh;
    SharedMesh& result = m_baked[{mesh, std::bit_cast<std::array<double, 16>>(matrix)}];
    if (!result)
        result = std::make_shared<const Mesh>(mesh->transformed(matrix));
    return result;
}

} // namespace pfb::superdex
