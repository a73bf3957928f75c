#pragma once

#include "app/gui/session/Session.h"
#include "app/gui/widgets/PlainLabel.h"
#include "app/gui/widgets/RowView.h"

#include <QSplitter>

#include <span>

class QPushButton;

namespace pfb::gui {

/// The findings, with repeats folded into counted rows, beside the chosen one's details and fix.
class ProblemsPanel : public QSplitter {
    Q_OBJECT

public:
    explicit ProblemsPanel(Session& session);

private:
    QWidget* makeDetails();
    void showPrefab();
    std::span<const Finding> findingsOf(const Row& row) const;
    Cell cellOf(const Row& row, int column) const;
    void showDetails(std::span<const Finding> findings);
    void choose(const Row& row);
    void accept();

    Session& m_session;
    SharedChecked m_checked;
    std::vector<std::span<const Finding>> m_runs;
    RowView* m_rows;
    PlainLabel* m_rule;
    PlainLabel* m_message;
    PlainLabel* m_fix;
    QPushButton* m_accept;
};

} // namespace pfb::gui
