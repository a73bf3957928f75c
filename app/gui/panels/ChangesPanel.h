#pragma once

#include "app/gui/session/Session.h"
#include "app/gui/widgets/PlainLabel.h"
#include "app/gui/widgets/RowView.h"

namespace pfb::gui {

/// Lists a comparison's changes, and the findings that came and went. Its actions step through and flip it.
class ChangesPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChangesPanel(Session& session);

private:
    void showResult();
    void choose(const Row& row);
    void step(int rows);

    Session& m_session;
    PlainLabel* m_summary;
    RowView* m_rows;
};

} // namespace pfb::gui
