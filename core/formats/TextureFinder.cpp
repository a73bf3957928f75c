#include "core/formats/TextureFinder.h"

#include "core/model/Text.h"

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

TextureFinder::TextureFinder(const LoadContext& context, const TextureSearch& search)
    : m_source(context.source), m_search(search), m_folder(fullPath(context.file).parent_path()),
      m_projectFolder(context.config.file.empty() ? m_folder : fullPath(context.config.file).parent_path())
{
}

const std::vector<FolderEntry>& TextureFinder::entriesOf(const fs::path& folder)
{
    return m_source.asset(folder, [&](ProjectFiles& files) { return files.list(folder); });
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
            if (!entry.isFolder || skips(entry.name))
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

TextureFinder::Found TextureFinder::byReference(const std::string& reference)
{
    Found search;
    const auto attempt = [&](const fs::path& folder, const fs::path& relative) {
        if (search.texture)
            return;
        search.tried.push_back((folder / relative).lexically_normal());
        const auto file = inAnyCase(folder, relative);
        if (!file)
            return;
        if (const Result<SharedTexture>& found = loadTexture(m_source, *file))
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
                if (const auto match = albedo.match(qtText(entry.name)); match.hasMatch() && !skips(entry.name))
                    m_albedoByMaterial->try_emplace(foldedName(match.captured(1)), folder / entry.name);
    }
    const auto found = m_albedoByMaterial->find(foldedName(QString::fromStdString(material)));
    return found == m_albedoByMaterial->end() ? nullptr : loadTexture(m_source, found->second).value_or(nullptr);
}

} // namespace pfb
