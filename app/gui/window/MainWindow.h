#pragma once

#include "app/gui/session/Preferences.h"
#include "app/gui/session/Session.h"
#include "app/options/Launch.h"

#include <QMainWindow>

namespace pfb::gui {

class AuditPanel;
class Dock;
class FileMenu;
class FolderPanel;
class ViewportPane;
class Workspace;

/// Wires the session, the panels and the menus together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const ReadOptions& reading);
    ~MainWindow() override;

    Session& session() { return m_session; }
    /// Takes a prefab, or a folder of them.
    void open(const std::filesystem::path& path);
    void open(const Launch& launch);
    void open(const std::filesystem::path& path, const LoadOptions& options, const Snapshot& snapshot);
    /// Whether nothing is loading, playing or waiting to be drawn.
    bool isSettled() const;

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QMenu* addBrowsingPanels();
    void addDetailPanels();
    QMenu* addReportPanels();
    void addWalkPanel();

    Preferences m_preferences;
    Session m_session;
    ViewportPane* m_pane;
    Workspace* m_workspace;
    FileMenu* m_fileMenu;
    FolderPanel* m_folder;
    AuditPanel* m_audit;
    Dock* m_auditDock = nullptr;
    Dock* m_walkDock = nullptr;
};

} // namespace pfb::gui
