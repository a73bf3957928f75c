#include "core/formats/Textures.h"

#include "core/model/Text.h"
#include "core/rules/Catalogue.h"

#include <QRegularExpression>

#include <deque>

namespace pfb {

namespace fs = std::filesystem;

namespace {

/// The search for `.fbm` folders looks into no more folders than this, nearest first.
constexpr std::size_t mostFoldersSearched = 1000;

QString qtText(const fs::path& path)
{
    return QString::fromStdString(path.generic_string());
}

/// Artists' file systems ignore letter case, and macOS spells accents in a form of its own.
std::string foldedName(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C).toCaseFolded().toStdString();
}

/// "a/b/c.png", "b/c.png", "c.png": the ways in which a path from elsewhere may go on from the model's folder.
std::vector<fs::path> tailsOf(const QString& reference)
{
    constexpr qsizetype mostParts = 4;
    const QStringList parts = reference.split('/', Qt::SkipEmptyParts);
    const bool isAbsolute = reference.startsWith('/') || reference.contains(':');
    std::vector<fs::path> tails;
    if (!isAbsolute)
        tails.emplace_back(reference.toStdString());
    for (qsizetype first = std::max<qsizetype>(1, parts.size() - mostParts); first < parts.size(); ++first)
        if (const QStringList tail = parts.mid(first); !tail.contains("..") && !tail.join("").contains(':'))
            tails.emplace_back(tail.join('/').toStdString());
    return tails;
}

} // namespace

TextureFinder::TextureFinder(FileSource& source, const fs::path& modelFile, const Config& config)
    : m_source(source), m_folder(fullPath(modelFile).parent_path()),
      m_projectFolder(config.file.empty() ? m_folder : fullPath(config.file).parent_path())
{
}

const std::vector<FolderEntry>& TextureFinder::entriesOf(const fs::path& folder)
{
    const auto [entry, isNew] = m_entries.try_emplace(folder);
    if (isNew)
        entry->second = m_source.list(folder);
    return entry->second;
}

const std::vector<fs::path>& TextureFinder::mediaFolders()
{
    if (m_mediaFolders)
        return *m_mediaFolders;
    m_mediaFolders.emplace();
    std::set<fs::path> searched;
    for (std::deque pending{m_folder, m_projectFolder}; !pending.empty() && searched.size() < mostFoldersSearched;
         pending.pop_front()) {
        if (!searched.insert(pending.front()).second)
            continue;
        for (const FolderEntry& entry : entriesOf(pending.front())) {
            if (!entry.isFolder || isSkippedName(entry.name))
                continue;
            if (endsWithAnyCase(entry.name, ".fbm"))
                m_mediaFolders->push_back(pending.front() / entry.name);
            else
                pending.push_back(pending.front() / entry.name);
        }
    }
    return *m_mediaFolders;
}

std::optional<fs::path> TextureFinder::inAnyCase(fs::path folder, const fs::path& relative)
{
    if (fs::path exact = (folder / relative).lexically_normal(); m_source.exists(exact))
        return exact;
    for (const fs::path& part : relative.lexically_normal()) {
        if (part == "..") {
            folder = folder.parent_path();
            continue;
        }
        const std::vector<FolderEntry>& entries = entriesOf(folder);
        const auto found = std::ranges::find(entries, foldedName(qtText(part)),
                                             [](const FolderEntry& entry) { return foldedName(qtText(entry.name)); });
        if (found == entries.end())
            return std::nullopt;
        folder /= found->name;
    }
    return folder;
}

Result<SharedTexture> TextureFinder::load(const fs::path& file)
{
    SharedTexture& texture = m_loaded[file];
    if (texture)
        return texture;
    Result<Bytes> bytes = m_source.read(file);
    if (!bytes)
        return std::unexpected(bytes.error());
    return texture = std::make_shared<const Texture>(Texture{file.filename().string(), std::move(*bytes)});
}

TextureFinder::Search TextureFinder::byReference(const std::string& reference)
{
    Search search;
    const auto attempt = [&](const fs::path& folder, const fs::path& relative) {
        if (search.texture)
            return;
        search.tried.push_back((folder / relative).lexically_normal());
        const auto file = inAnyCase(folder, relative);
        if (!file)
            return;
        if (const Result<SharedTexture> found = load(*file))
            search.texture = *found;
        else
            search.obstacle = found.error().message();
    };

    const QString path = QString::fromStdString(reference).replace('\\', '/');
    const fs::path name = path.section('/', -1).toStdString();
    for (const fs::path& tail : tailsOf(path))
        attempt(m_folder, tail);
    attempt(m_folder, "textures" / name);
    if (!search.texture)
        for (const fs::path& folder : mediaFolders())
            attempt(folder, name);
    if (const fs::path absolute = path.toStdString(); absolute.is_absolute() && !namesAnotherComputer(reference))
        attempt(absolute.parent_path(), name);
    return search;
}

SharedTexture TextureFinder::byMaterialName(const std::string& material)
{
    if (!m_albedoByMaterial) {
        m_albedoByMaterial.emplace();
        const QRegularExpression albedo(R"(^(.+?)[-_. ]*(albedo|base[-_ ]?colou?r|diffuse)\.png$)",
                                        QRegularExpression::CaseInsensitiveOption);
        for (const fs::path& folder : mediaFolders())
            for (const FolderEntry& entry : entriesOf(folder))
                if (const auto match = albedo.match(qtText(entry.name)); match.hasMatch() && !isSkippedName(entry.name))
                    m_albedoByMaterial->try_emplace(foldedName(match.captured(1)), folder / entry.name);
    }
    const auto found = m_albedoByMaterial->find(foldedName(QString::fromStdString(material)));
    return found == m_albedoByMaterial->end() ? nullptr : load(found->second).value_or(nullptr);
}

void reportMissingTexture(Findings& findings, ObjectId user, const std::string& reference,
                          const TextureFinder::Search& search)
{
    report(findings, rules::missingTexture, user,
           formatted("The texture \"{}\" is missing. {}", reference,
                     search.obstacle.empty() ? triedText(search.tried) : search.obstacle + '.'),
           "Put the image in one of those places, or embed it when exporting.");
}

bool isImageFile(const fs::path& file)
{
    return std::ranges::count(wordsOf(".png .jpg .jpeg .tga .bmp .tif .tiff .webp .gif .dds .psd .exr"),
                              lowerCase(file.extension().string())) > 0;
}

void addMaterials(Prefab& prefab, const RawScene& scene, const LoadContext& context, TexturePreference preference)
{
    std::vector<std::optional<ObjectId>> firstUser(scene.materials.size());
    for (ObjectId id = nextId(prefab.objects); id-- > 0;)
        for (const MaterialId material : prefab.objects[id].materials)
            firstUser[material] = id;

    TextureFinder finder(context.source, context.file, context.config);
    std::set<std::string> reported;
    for (const RawMaterial& raw : scene.materials) {
        const std::optional<ObjectId> user = firstUser[prefab.materials.size()];
        Material& material = prefab.materials.emplace_back(raw.material);
        if (!user)
            continue;

        TextureFinder::Search search;
        const auto byName = [&] { return material.name.empty() ? nullptr : finder.byMaterialName(material.name); };
        if (const SharedTexture named = preference == TexturePreference::MaterialName ? byName() : nullptr)
            material.texture = named;
        if (!material.texture && !raw.textureReference.empty()) {
            search = finder.byReference(raw.textureReference);
            material.texture = search.texture ? search.texture : byName();
        }
        if (material.texture && !raw.colourTintsTexture)
            material.colour = glm::vec3(1);
        if (!material.texture && !search.tried.empty() && reported.insert(raw.textureReference).second)
            reportMissingTexture(prefab.findings, *user, raw.textureReference, search);
    }
}

} // namespace pfb
