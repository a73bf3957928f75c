#include "core/formats/superdex/Assets.h"

#include "core/formats/Json.h"
#include "core/formats/ModelFile.h"
#include "core/model/Flatten.h"
#include "core/model/Text.h"

#include <QDir>

#include <bit>

namespace pfb::superdex {

namespace fs = std::filesystem;

Assets::Assets(const LoadContext& context, Prefab& prefab) : m_context(context), m_prefab(prefab)
{
    const std::vector<fs::path> folders = foldersAbove(context.file);
    const auto marked = std::ranges::find_if(
        folders, [&](const fs::path& folder) { return context.source.exists(folder / ".superdex_root"); });
    m_isRootKnown = !context.config.assetsRoot.empty() || marked != folders.end();
    if (!context.config.assetsRoot.empty()) {
        m_roots = {{fullPath(context.config.assetsRoot), "as set"}};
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
    for (std::size_t i = 0; i < (needsRoot ? m_roots.size() : 1); ++i) {
        tried.push_back(needsRoot ? (m_roots[i].folder / text).lexically_normal() : key);
        if (!m_context.source.exists(tried.back()))
            continue;
        if (needsRoot) {
            m_roots = {m_roots[i]};
            m_isRootKnown = true;
        }
        return entry->second = tried.back();
    }
    path.report(rules::missingFile, formatted("\"{}\" is missing. {}", text, triedText(tried)),
                needsRoot
                    ? "Put it there, or set the assets root with --assets-root or in prefab.toml. A path from the "
                      "prefab's own folder must begin with \"./\"."
                    : "Put it there, or correct the path.");
    return std::nullopt;
}

template <typename Value, typename Read>
const Value* Assets::cached(std::map<fs::path, std::optional<Value>>& cache, const Field& path, Read read)
{
    const std::optional<fs::path> file = locate(path);
    if (!file)
        return nullptr;
    const auto [entry, isNew] = cache.try_emplace(*file);
    if (isNew) {
        Result<Value> value =
            read(LoadContext{m_context.source, shownPath(*file), m_context.config, m_context.reading});
        if (value)
            entry->second = std::move(*value);
        else
            path.report(rules::invalidFile, value.error().message() + '.', "Correct that file, or export it again.");
    }
    return entry->second ? &*entry->second : nullptr;
}

Result<Document> Assets::readDocument(const fs::path& file) const
{
    return m_context.source.read(file)
        .and_then([&](const Bytes& bytes) { return parseJson(file, asText(bytes)); })
        .and_then([&](nlohmann::json json) -> Result<Document> {
            if (!json.is_object())
                return failure(file, "a prefab must be a JSON object");
            return Document{file, std::make_shared<const nlohmann::json>(std::move(json))};
        });
}

const Document* Assets::document(const Field& path)
{
    return cached(m_documents, path, [&](const LoadContext& context) { return readDocument(context.file); });
}

const ShapeFile* Assets::shape(const Field& path)
{
    return cached(m_shapes, path, readShapeFile);
}

const RenderModel* Assets::renderModel(const Field& path)
{
    return cached(m_models, path, [&](const LoadContext& context) {
        return readModelFile(context).transform([&](const Prefab& model) {
            for (const Finding& finding : model.findings)
                path.report(pfb::rules::missingTexture, finding.message, finding.fix);
            FlatModel flat = flatten(model);
            // glTF is Y-up, and render models are taken to be for a Z-up prefab.
            const bool isGltf =
                endsWithAnyCase(context.file.string(), ".glb") || endsWithAnyCase(context.file.string(), ".gltf");
            RenderModel result{isGltf ? baked(flat.mesh, glm::dmat3(1, 0, 0, 0, 0, 1, 0, -1, 0)) : flat.mesh};
            for (Material& material : flat.materials) {
                result.materials.push_back(nextId(m_prefab.materials));
                m_prefab.materials.push_back(std::move(material));
            }
            return result;
        });
    });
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
