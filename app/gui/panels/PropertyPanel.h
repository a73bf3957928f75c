#pragma once

#include "app/gui/panels/Description.h"
#include "app/gui/session/Session.h"
#include "app/gui/widgets/RowView.h"

#include <QTableView>

namespace pfb::gui {

/// The selection's properties; with nothing selected, a summary of the scene. Long values wrap, and any cell can be
/// copied.
class PropertyPanel : public QTableView {
    Q_OBJECT

public:
    explicit PropertyPanel(const Session& session);

protected:
    int sizeHintForRow(int row) const override;

private:
    void showSelection();
    void setDescription(const Description& description);

    const Session& m_session;
    RowModel* m_model;
    Description m_summary;
};

} // namespace pfb::gui
