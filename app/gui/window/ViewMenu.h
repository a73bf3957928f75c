#pragma once

#include "app/gui/session/Session.h"
#include "app/gui/widgets/Action.h"
#include "viewer/widget/Viewport.h"

#include <QMenu>

namespace pfb::gui {

/// Where the viewport looks from, and how it draws.
class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(Session& session, Viewport& viewport, QWidget* window);

private:
    void addViewpoints();
    void addShadings();
    void addAids();
    void addOverlays();
    /// A toggle that follows one part of the viewport's display.
    QAction* addDisplayToggle(QMenu& menu, const Command& command, const std::function<bool(const Display&)>& get,
                              const std::function<void(Display&, bool)>& set);
    std::vector<ObjectId> cameras() const;
    void listCameras(QMenu& menu);

    Session& m_session;
    Viewport& m_viewport;
    std::size_t m_nextCamera = 0;
};

} // namespace pfb::gui
