#include "app/gui/FileDialogs.h"

#include "app/gui/Theme.h"
#include "core/formats/Load.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace pfb::gui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

std::optional<std::filesystem::path> chosen(const QString& file)
{
    return file.isEmpty() ? std::nullopt : std::optional(QFileInfo(file).filesystemFilePath());
}

} // namespace

std::filesystem::path sampleFile()
{
    const std::filesystem::path programFolder = QDir(QCoreApplication::applicationDirPath()).filesystemPath();
    return programFolder.parent_path() / "share/prefab-inspector/samples/courtyard.pfb.fbx";
}

std::optional<std::filesystem::path> askForPrefab(QWidget* parent, const std::filesystem::path& current)
{
    QStringList patterns;
    for (const auto& format : builtInFormats())
        for (const std::string_view extension : format->extensions())
            patterns.append('*' + toQt(extension));
    return chosen(QFileDialog::getOpenFileName(parent, Words::tr("Open Prefab"), toQt(current.parent_path().string()),
                                               Words::tr("Prefabs (%1);;All files (*)").arg(patterns.join(' '))));
}

std::optional<std::filesystem::path> askWhereToSave(QWidget* parent, const std::filesystem::path& suggestion)
{
    return chosen(QFileDialog::getSaveFileName(parent, Words::tr("Save As"), toQt(suggestion.string())));
}

} // namespace pfb::gui
