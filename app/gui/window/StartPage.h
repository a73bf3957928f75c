#pragma once

#include "app/gui/session/Preferences.h"

#include <QWidget>

#include <filesystem>

namespace pfb::gui {

/// The folder of samples and translations. It lies in the same place relative to the program in a build and in an
/// installation.
std::filesystem::path dataFolder();

/// What stands in the viewport's place until a prefab is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    /// Each of the commands gets a button.
    StartPage(const Preferences& preferences, const QList<QAction*>& commands);

signals:
    void fileChosen(const std::filesystem::path& file);

private:
    QWidget* makeLink(const QString& title, const QString& detail, const std::filesystem::path& file);
    void showRecentFiles(const QStringList& files);

    QWidget* m_recents;
};

} // namespace pfb::gui
