#pragma once

#include "app/gui/session/Session.h"
#include "viewer/widget/Viewport.h"

#include <QMenu>

namespace pfb::gui {

class OutlinePanel;

/// Selects, hides and copies objects. Part of it is the context menu of the outline and the viewport.
class SelectMenu : public QMenu {
    Q_OBJECT

public:
    SelectMenu(Session& session, OutlinePanel& outline, Viewport& viewport, QWidget* window);

signals:
    void searchWanted();
    void fileWanted(const std::filesystem::path& file);

private:
    void addObjectCommands(const QList<QWidget*>& views);
    void showContextMenu(const QPoint& globalPosition, const std::optional<glm::dvec3>& point);
    void escape();
    void selectInstances();
    void copyPaths() const;
    /// Of the instance that is selected, or that holds what is.
    std::filesystem::path selectedInstanceFile() const;

    Session& m_session;
    Viewport& m_viewport;
    QList<QAction*> m_objectCommands;
    QAction* m_showAll = nullptr;
};

} // namespace pfb::gui
