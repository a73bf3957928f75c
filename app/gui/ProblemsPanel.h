#pragma once

#include "app/gui/PlainLabel.h"
#include "core/model/Prefab.h"

#include <QSplitter>

#include <span>

class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace pfb::gui {

/// The findings, with repeats folded into counted rows, beside the chosen one's details and fix.
class ProblemsPanel : public QSplitter {
    Q_OBJECT

public:
    explicit ProblemsPanel(QWidget* parent = nullptr);

    void setPrefab(const SharedPrefab& prefab);

signals:
    void objectsChosen(const std::vector<pfb::ObjectId>& objects);
    void acceptRequested(const pfb::Finding& finding);

private:
    QWidget* makeDetails();
    QTreeWidgetItem* makeRow(std::span<const Finding> findings) const;
    std::span<const Finding> findingsOf(const QTreeWidgetItem* row) const;
    void unfold(QTreeWidgetItem* row);
    void showDetails(std::span<const Finding> findings);
    void choose(const QTreeWidgetItem* row);

    SharedPrefab m_prefab;
    QTreeWidget* m_rows;
    PlainLabel* m_rule;
    PlainLabel* m_message;
    PlainLabel* m_fix;
    QPushButton* m_accept;
};

} // namespace pfb::gui
