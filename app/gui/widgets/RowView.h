#pragma once

#include "app/gui/widgets/Theme.h"

#include <QTreeView>

#include <functional>

namespace pfb::gui {

struct Cell {
    QString text;
    QIcon icon;
    Tone tone = Tone::Plain;
    QString toolTip; ///< Plain text. The cell's own text unless given.
    bool isNumber = false;
    bool isHeading = false;
};

struct Row {
    std::size_t index = 0;
    std::optional<std::size_t> child; ///< Given for a row beneath the one at `index`.
};

/// Rows that are made only when they are shown, so that their number costs nothing.
struct Rows {
    std::size_t count = 0;
    std::function<Cell(const Row& row, int column)> cell;
    std::function<std::size_t(std::size_t index)> childCount; ///< May be empty.
};

class RowModel : public QAbstractItemModel {
    Q_OBJECT

public:
    RowModel(QStringList titles, QObject* parent) : QAbstractItemModel(parent), m_titles(std::move(titles)) {}

    void setRows(Rows rows);
    static std::optional<Row> rowAt(const QModelIndex& index);

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList m_titles;
    Rows m_rows;
};

/// A list with columns. Its header is hidden if the first title is empty.
class RowView : public QTreeView {
    Q_OBJECT

public:
    RowView(const char* id, const QString& accessibleName, const QStringList& titles);

    void setRows(Rows rows);
    /// The first column takes the width that the others leave.
    void fitColumns();
    std::optional<Row> currentRow() const { return RowModel::rowAt(currentIndex()); }
    void setCurrentRow(std::size_t index);

signals:
    /// The user has moved to a row, or clicked the current one again.
    void chosen(const pfb::gui::Row& row);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    RowModel* m_model;
};

} // namespace pfb::gui
