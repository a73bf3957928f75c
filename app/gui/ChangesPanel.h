#pragma once

#include "app/gui/Comparison.h"
#include "app/gui/PlainLabel.h"

class QTreeWidget;

namespace pfb::gui {

/// Lists a comparison's changes. Its actions start, step through and flip the comparison.
class ChangesPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChangesPanel(Comparison& comparison, QWidget* parent = nullptr);

    bool showsOld() const;
    bool filtersOutline() const;

signals:
    void fileWanted();
    void viewChanged();
    void changeChosen(const pfb::Change& change);

private:
    QAction* makeAction(const char* id, const QString& text, const QKeySequence& key = {});
    void askForRevision();
    void showResult();
    void step(int rows);

    Comparison& m_comparison;
    PlainLabel* m_summary;
    QTreeWidget* m_rows;
    QAction* m_old;
    QAction* m_filter;
};

} // namespace pfb::gui
