#include "app/gui/OutlinePanel.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace pfb::gui {
namespace {

/// A prefab that about fits the panel opens with every row shown.
constexpr std::size_t mostExpandedObjects = 40;

} // namespace

OutlinePanel::OutlinePanel(Selection& selection, QWidget* parent) : QTreeView(parent), m_selection(selection)
{
    setModel(&m_model);
    setAccessibleName(tr("Outline"));
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setIndentation(16);
    header()->setSectionsMovable(false);
    header()->resizeSection(OutlineModel::Name, 165);

    connect(&selection, &Selection::changed, this, &OutlinePanel::showSelection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &OutlinePanel::publishSelection);
}

void OutlinePanel::setPrefab(const SharedPrefab& prefab)
{
    m_hiddenRows.clear();
    m_model.setPrefab(prefab);
    if (prefab->objects.size() <= mostExpandedObjects)
        expandAll();
}

void OutlinePanel::setChanges(const Diff* diff, bool hidesTheRest)
{
    const auto setHidden = [this](bool isHidden) {
        for (const ObjectId object : m_hiddenRows) {
            const QModelIndex index = m_model.indexOf(object);
            setRowHidden(index.row(), index.parent(), isHidden);
        }
    };
    setHidden(false);
    m_hiddenRows.clear();
    m_model.setChanges(diff);
    if (!diff || !hidesTheRest)
        return;

    const std::vector<Object>& objects = diff->after->objects;
    std::vector<bool> leadsToChange(objects.size());
    for (const Change& change : diff->changes)
        for (auto object = change.after; object && !leadsToChange[*object]; object = objects[*object].parent)
            leadsToChange[*object] = true;
    for (ObjectId object = 0; object < objects.size(); ++object)
        if (const auto parent = objects[object].parent; !leadsToChange[object] && (!parent || leadsToChange[*parent]))
            m_hiddenRows.push_back(object);
    setHidden(true);
    expandAll();
}

void OutlinePanel::showSelection()
{
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    const QModelIndex index = m_selection.objects().empty() ? QModelIndex() : m_model.indexOf(m_selection.objects()[0]);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(index);
}

void OutlinePanel::publishSelection()
{
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    std::vector<ObjectId> objects;
    for (const QModelIndex& index : selectionModel()->selectedRows())
        objects.push_back(*OutlineModel::objectAt(index));
    m_selection.set(std::move(objects));
}

} // namespace pfb::gui
