#include "app/gui/widgets/RowView.h"

#include <QHeaderView>
#include <QMouseEvent>

namespace pfb::gui {

void RowModel::setRows(Rows rows)
{
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

// An index's id is zero at the top level, and beneath that its parent's row plus one.
std::optional<Row> RowModel::rowAt(const QModelIndex& index)
{
    if (!index.isValid())
        return std::nullopt;
    const auto row = static_cast<std::size_t>(index.row());
    return index.internalId() == 0 ? Row{row} : Row{index.internalId() - 1, row};
}

QModelIndex RowModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex RowModel::parent(const QModelIndex& child) const
{
    return child.internalId() == 0 ? QModelIndex() : createIndex(static_cast<int>(child.internalId() - 1), 0);
}

int RowModel::rowCount(const QModelIndex& parent) const
{
    const std::optional<Row> row = rowAt(parent);
    if (!row)
        return static_cast<int>(m_rows.count);
    return m_rows.childCount && !row->child && parent.column() == 0 ? static_cast<int>(m_rows.childCount(row->index))
                                                                    : 0;
}

int RowModel::columnCount(const QModelIndex& /*parent*/) const
{
    return static_cast<int>(m_titles.size());
}

QVariant RowModel::data(const QModelIndex& index, int role) const
{
    const auto cell = [&] { return m_rows.cell(*rowAt(index), index.column()); };
    switch (index.isValid() ? role : -1) {
    case Qt::DisplayRole: return cell().text;
    case Qt::DecorationRole: return cell().icon.isNull() ? QVariant() : cell().icon;
    case Qt::ForegroundRole: return toneColour(cell().tone);
    case Qt::ToolTipRole: return plainToolTip(cell().toolTip.isEmpty() ? cell().text : cell().toolTip);
    case Qt::TextAlignmentRole:
        return ((cell().isNumber ? Qt::AlignRight : Qt::AlignLeft) |
                (cell().isHeading ? Qt::AlignBottom : Qt::AlignVCenter))
            .toInt();
    case Qt::SizeHintRole: return cell().isHeading ? QSize(0, QFontMetrics(QFont()).height() * 2) : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setWeight(cell().isHeading ? QFont::DemiBold : QFont::Normal);
        return font;
    }
    default: return {};
    }
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_titles.value(section) : QVariant();
}

RowView::RowView(const char* id, const QString& accessibleName, const QStringList& titles)
    : m_model(new RowModel(titles, this))
{
    setObjectName(id);
    setAccessibleName(accessibleName);
    setModel(m_model);
    setUniformRowHeights(true);
    setIndentation(14);
    setHeaderHidden(titles.front().isEmpty());
    header()->setSectionsMovable(false);
    header()->setResizeContentsPrecision(100);
}

void RowView::setRows(Rows rows)
{
    setRootIsDecorated(rows.childCount != nullptr);
    m_model->setRows(std::move(rows));
}

void RowView::fitColumns()
{
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

void RowView::setCurrentRow(std::size_t index)
{
    setCurrentIndex(m_model->index(static_cast<int>(index), 0, {}));
}

void RowView::mousePressEvent(QMouseEvent* event)
{
    const std::optional<Row> row = currentRow();
    const bool isAgain = row && indexAt(event->pos()) == currentIndex();
    QTreeView::mousePressEvent(event);
    if (isAgain)
        emit chosen(*row);
}

/// Qt would make the first row the current one, and merely tabbing through must not choose anything.
void RowView::focusInEvent(QFocusEvent* event)
{
    QAbstractScrollArea::focusInEvent(event); // NOLINT(bugprone-parent-virtual-call)
}

void RowView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTreeView::currentChanged(current, previous);
    if (const std::optional<Row> row = RowModel::rowAt(current))
        emit chosen(*row);
}

} // namespace pfb::gui
