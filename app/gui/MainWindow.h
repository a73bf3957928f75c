#pragma once

#include "app/gui/Actions.h"
#include "app/gui/Document.h"
#include "app/gui/DropPlayer.h"
#include "app/gui/Selection.h"

#include <QMainWindow>

namespace pfb {
class Viewport;
}

namespace pfb::gui {

class AuditPanel;
class Banner;
class ChangesPanel;
class Comparison;
class DropForm;
class DropPanel;
class OutlinePanel;
class ProblemsPanel;
class PropertyPanel;
class StatusBar;

/// Wires the document, the panels and the viewport together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    void open(const std::filesystem::path& file);
    /// Compares what is open, or about to open, with a file or "REV:PATH".
    void compareWith(const std::string& version);
    /// Whether nothing is loading, playing or waiting to be drawn.
    bool isSettled() const;

private:
    void layOut();
    QDockWidget* addPanel(const char* id, const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void connectFileActions();
    void connectView();
    void connectDrop();
    void connectAudit();
    void connectChanges();
    void connectProblems();

    void showPrefab(bool isReload);
    void showError(const Error& error);
    bool showsOld() const;
    void showScene();
    void showProperties();
    void showStatus();
    void dropProbeAt(const glm::dvec3& point);
    void save(const std::filesystem::path& suggestion, const std::string& text);
    void accept(const Finding& finding);

    Document* m_document;
    Selection* m_selection;
    DropPlayer* m_player;
    Actions m_actions;
    Banner* m_banner;
    Viewport* m_viewport;
    OutlinePanel* m_outline;
    PropertyPanel* m_properties;
    DropForm* m_dropForm;
    DropPanel* m_dropPanel;
    AuditPanel* m_audit;
    Comparison* m_comparison;
    ChangesPanel* m_changes;
    QDockWidget* m_dropDock = nullptr;
    QDockWidget* m_auditDock = nullptr;
    ProblemsPanel* m_problems;
    QDockWidget* m_problemsDock = nullptr;
    StatusBar* m_status;
};

} // namespace pfb::gui
