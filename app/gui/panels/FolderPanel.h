#pragma once

#include "app/gui/session/FolderScan.h"
#include "app/gui/session/Session.h"
#include "app/gui/widgets/PlainLabel.h"
#include "app/gui/widgets/RowView.h"

namespace pfb::gui {

/// The prefabs of a folder, each with its count of problems. Choosing one opens it.
class FolderPanel : public QWidget {
    Q_OBJECT

public:
    explicit FolderPanel(Session& session);

    void open(const std::filesystem::path& folder) { m_scan.open(folder); }
    void askToOpen();
    bool isWorking() const { return m_scan.isWorking(); }

signals:
    void opened();

private:
    Cell cellOf(const Row& row, int column) const;
    void showProgress();

    FolderScan m_scan;
    PlainLabel* m_name;
    RowView* m_rows;
    PlainLabel* m_summary;
};

} // namespace pfb::gui
