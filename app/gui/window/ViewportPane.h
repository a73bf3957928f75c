#pragma once

#include "app/gui/session/Session.h"
#include "viewer/widget/Viewport.h"

namespace pfb::gui {

class Banner;

/// The middle of the window: the start page or the viewport, with the banner above and the section's controls below.
class ViewportPane : public QWidget {
    Q_OBJECT

public:
    explicit ViewportPane(Session& session);

    Viewport& viewport() const { return *m_viewport; }
    /// It stands in the viewport's place until a prefab is open.
    void setStartPage(QWidget* page);

private:
    void showPrefab(const LoadEvent& load);
    void showError(const Error& error);
    void select(std::optional<ObjectId> object, bool extends);

    Session& m_session;
    Banner* m_banner;
    Viewport* m_viewport;
    QWidget* m_startPage = nullptr;
};

} // namespace pfb::gui
