#pragma once

#include "app/gui/session/Preferences.h"
#include "app/gui/session/Session.h"
#include "viewer/widget/Viewport.h"

#include <QMenu>

namespace pfb::gui {

/// Opens, saves, and copies evidence for a bug report.
class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(Session& session, Preferences& preferences, Viewport& viewport, QWidget* window);

signals:
    void fileChosen(const std::filesystem::path& file);
    void folderWanted();
    void placementWanted();
    void copied(const QString& confirmation);

private:
    void addOpening();
    void addOutput(Viewport& viewport);
    void listRecentFiles(QMenu& menu);
    void saveOutline();

    Session& m_session;
    Preferences& m_preferences;
};

} // namespace pfb::gui
