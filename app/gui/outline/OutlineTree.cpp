#include "app/gui/outline/OutlineTree.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace pfb::gui {
namespace {

/// A prefab that about fits the panel opens with every row shown.
constexpr std::size_t mostExpandedObjects = 40;
/// Each open row costs Qt a persistent index, and nobody reads this far into the results of a search.
constexpr std::size_t mostExpandedMatches = 5000;
constexpr int iconColumnWidth = 24;

} // namespace

OutlineTree::OutlineTree(Session& session) : m_session(session), m_model(session)
{
    setModel(&m_model);
    setAccessibleName(tr("Outline"));
    setSelectionMode(NoSelection);
    setAllColumnsShowFocus(true);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setIndentation(14);
    header()->setSectionsMovable(false);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(iconColumnWidth);
    header()->setDefaultSectionSize(iconColumnWidth);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionResizeMode(OutlineModel::Name, QHeaderView::Stretch);
    header()->setSectionResizeMode(OutlineModel::Type, QHeaderView::Interactive);
    header()->resizeSection(OutlineModel::Type, fontMetrics().averageCharWidth() * 12);

    connect(&session.selection, &Selection::changed, this, &OutlineTree::followSelection);
    connect(&session, &Session::visibilityChanged, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex& index) { noteExpansion(index, true); });
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex& index) { noteExpansion(index, false); });
    connect(this, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (index.column() != OutlineModel::Eye)
            emit m_session.frameWanted({});
    });
}

void OutlineTree::showMatches(std::vector<bool> matches, bool isFiltered)
{
    const bool keepsPlace = m_isFiltered == isFiltered;
    const int scrolled = verticalScrollBar()->value();
    const std::shared_ptr<const Diff> reload = std::exchange(m_reload, nullptr);
    m_isFiltered = isFiltered;
    if (reload && keepsPlace && !isFiltered) {
        m_model.carryOver(std::move(matches), reload->matching);
    } else {
        m_model.refresh(std::move(matches));
        isFiltered ? expandMatches() : restoreExpansion();
    }
    followSelection();
    if (keepsPlace) {
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(scrolled);
    }
}

void OutlineTree::expandMatches()
{
    std::size_t opened = 0;
    for (ObjectId id = 0; id < m_model.objectCount() && opened < mostExpandedMatches; ++id) {
        if (const QModelIndex index = m_model.indexOf(id); index.isValid() && m_model.hasChildren(index)) {
            expand(index);
            ++opened;
        }
    }
}

void OutlineTree::showChanges()
{
    m_model.markChanges();
    viewport()->update();
}

void OutlineTree::carryOver(const LoadEvent& load)
{
    const std::size_t count = m_session.document.prefab()->objects.size();
    const std::vector<bool> wasOpen =
        std::exchange(m_isOpen, std::vector(count, !load.diff && count <= mostExpandedObjects));
    m_reload = load.diff;
    if (!load.diff)
        return verticalScrollBar()->setValue(0);

    for (ObjectId id = 0; id < count; ++id)
        if (const std::optional<ObjectId> old = load.diff->matching.oldOfNew[id])
            m_isOpen[id] = wasOpen[*old];
}

std::vector<ObjectId> OutlineTree::matchingObjects() const
{
    std::vector<ObjectId> objects;
    for (ObjectId id = 0; id < m_model.objectCount(); ++id)
        if (m_model.matches(id))
            objects.push_back(id);
    return objects;
}

void OutlineTree::noteExpansion(const QModelIndex& index, bool isOpen)
{
    if (!m_isFiltered)
        m_isOpen[*OutlineModel::objectAt(index)] = isOpen;
}

void OutlineTree::restoreExpansion()
{
    const QSignalBlocker alreadyNoted(this);
    for (ObjectId id = 0; id < m_isOpen.size(); ++id)
        if (m_isOpen[id] && m_model.hasChildren(m_model.indexOf(id)))
            expand(m_model.indexOf(id));
}

void OutlineTree::markSelection()
{
    m_selected.assign(m_model.objectCount(), false);
    for (const ObjectId object : m_session.selection.objects())
        if (object < m_selected.size())
            m_selected[object] = true;
    viewport()->update();
}

void OutlineTree::followSelection()
{
    markSelection();
    const std::vector<ObjectId>& objects = m_session.selection.objects();
    const std::optional<ObjectId> current = OutlineModel::objectAt(currentIndex());
    if (m_isChoosing || (current && m_selected[*current]))
        return;
    m_anchor = objects.empty() ? QModelIndex() : m_model.indexOf(objects.front());
    setCurrentIndex(m_anchor);
    scrollTo(m_anchor);
}

void OutlineTree::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyleOptionViewItem row = option;
    row.state.setFlag(QStyle::State_Selected, m_selected[*OutlineModel::objectAt(index)]);
    QTreeView::drawRow(painter, row, index);
}

void OutlineTree::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    const std::optional<ObjectId> object = OutlineModel::objectAt(index);
    if (object && index.column() == OutlineModel::Eye && event->button() == Qt::LeftButton)
        return toggleEye(*object);
    QTreeView::mousePressEvent(event);
    const bool isOnArrow = object && !visualRect(index).contains(event->pos()) && m_model.hasChildren(index);
    const bool wantsMenu = object && event->button() == Qt::RightButton && m_selected[*object];
    if (!isOnArrow && !wantsMenu)
        choose(index.siblingAtColumn(OutlineModel::Name), event->modifiers());
}

void OutlineTree::keyPressEvent(QKeyEvent* event)
{
    const QModelIndex before = currentIndex();
    QTreeView::keyPressEvent(event);
    const bool isControlled = event->modifiers().testFlag(Qt::ControlModifier);
    if (isControlled ? event->key() == Qt::Key_Space : currentIndex() != before)
        choose(currentIndex().siblingAtColumn(OutlineModel::Name), event->modifiers());
}

void OutlineTree::choose(const QModelIndex& index, Qt::KeyboardModifiers modifiers)
{
    const QScopedValueRollback choosing(m_isChoosing, true);
    const std::optional<ObjectId> object = OutlineModel::objectAt(index);
    if (!object)
        return m_session.selection.set({});
    if (modifiers.testFlag(Qt::ShiftModifier) && visualRect(m_anchor).isValid())
        return m_session.selection.set(objectsBetween(m_anchor, index));
    m_anchor = index;
    if (modifiers.testFlag(Qt::ControlModifier))
        m_session.selection.toggle(*object);
    else
        m_session.selection.set({*object});
}

std::vector<ObjectId> OutlineTree::objectsBetween(QModelIndex from, const QModelIndex& to) const
{
    const bool isDownwards = visualRect(from).top() < visualRect(to).top();
    std::vector<ObjectId> objects;
    for (; from.isValid() && from != to; from = isDownwards ? indexBelow(from) : indexAbove(from))
        objects.push_back(*OutlineModel::objectAt(from));
    objects.push_back(*OutlineModel::objectAt(to));
    return objects;
}

void OutlineTree::toggleEye(ObjectId object)
{
    Visibility visibility = m_session.visibility();
    if (m_session.hides(object))
        visibility.reveal(*m_session.document.prefab(), object);
    else
        visibility.hidden.push_back(object);
    m_session.setVisibility(std::move(visibility));
}

} // namespace pfb::gui
