#include "app/gui/widgets/FileDialogs.h"

#include "app/gui/widgets/Theme.h"
#include "core/files/Disk.h"
#include "core/formats/Load.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace pfb::gui {
namespace {

struct FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(pfb::gui::FileDialogs)
};

std::optional<std::filesystem::path> chosen(const QString& file)
{
    return file.isEmpty() ? std::nullopt : std::optional(QFileInfo(file).filesystemFilePath());
}

} // namespace

std::optional<std::filesystem::path> askForPrefab(QWidget* parent, const std::filesystem::path& current)
{
    QStringList patterns;
    for (const auto& format : builtInFormats())
        for (const std::string_view extension : format->extensions())
            patterns.append('*' + toQt(extension));
    return chosen(QFileDialog::getOpenFileName(parent, FileDialogs::tr("Open Prefab"),
                                               toQt(current.parent_path().string()),
                                               FileDialogs::tr("Prefabs (%1);;All files (*)").arg(patterns.join(' '))));
}

std::optional<std::filesystem::path> askForFolder(QWidget* parent, const std::filesystem::path& current)
{
    return chosen(
        QFileDialog::getExistingDirectory(parent, FileDialogs::tr("Choose a Folder"), toQt(current.string())));
}

Result<void> saveAs(QWidget* parent, const std::filesystem::path& suggestion, const std::string& text,
                    const std::set<std::filesystem::path>& sources)
{
    const auto file =
        chosen(QFileDialog::getSaveFileName(parent, FileDialogs::tr("Save As"), toQt(suggestion.string())));
    return file ? writeFile(*file, text, sources) : Result<void>();
}

} // namespace pfb::gui
