#include "app/gui/outline/OutlineModel.h"

#include "app/gui/widgets/Theme.h"
#include "viewer/scene/DiffLook.h"

#include <QFont>

namespace pfb::gui {

void OutlineModel::refresh(std::vector<bool> matches)
{
    beginResetModel();
    takeUp(std::move(matches));
    endResetModel();
}

void OutlineModel::carryOver(std::vector<bool> matches, const Matching& matching)
{
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    takeUp(std::move(matches));
    QModelIndexList from;
    QModelIndexList to;
    for (const QModelIndex& was : persistentIndexList()) {
        const std::optional<ObjectId> object = matching.newOfOld[*objectAt(was)];
        if (const QModelIndex is = object ? indexOf(*object).siblingAtColumn(was.column()) : QModelIndex(); is != was) {
            from.append(was);
            to.append(is);
        }
    }
    changePersistentIndexList(from, to);
    emit layoutChanged({}, VerticalSortHint);
}

void OutlineModel::takeUp(std::vector<bool> matches)
{
    if (std::exchange(m_prefab, m_session.document.prefab()) != m_prefab)
        markProblems();
    m_matches = std::move(matches);
    m_shown = withAncestors(*m_prefab, m_matches);
    m_hierarchy = Hierarchy(*m_prefab, m_shown);
    markChanges();
}

void OutlineModel::markChanges()
{
    m_changes.assign(m_matches.size(), std::nullopt);
    if (const SharedCompared& compared = m_session.comparison.result())
        for (const Change& change : compared->diff.changes)
            if (change.after && !m_changes[*change.after])
                m_changes[*change.after] = change.kind;
}

/// Findings come worst first, so the first to reach an object stays.
void OutlineModel::markProblems()
{
    m_badges.assign(m_prefab->objects.size(), {});
    m_checked = m_session.document.checked();
    for (const Finding& finding : m_checked->report.findings)
        for (auto id = finding.object; id && !m_badges[*id].finding; id = m_prefab->objects[*id].parent)
            m_badges[*id] = {&finding, id == finding.object};
}

QModelIndex OutlineModel::indexOf(ObjectId object) const
{
    if (object >= m_shown.size() || !m_shown[object])
        return {};
    return createIndex(static_cast<int>(m_hierarchy.row(object)), Name, object);
}

std::optional<ObjectId> OutlineModel::objectAt(const QModelIndex& index)
{
    return index.isValid() ? std::optional(static_cast<ObjectId>(index.internalId())) : std::nullopt;
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const
{
    const std::vector<ObjectId>& children = m_hierarchy.children(objectAt(parent));
    const bool exists = row >= 0 && row < std::ssize(children) && column >= 0 && column < ColumnCount;
    return exists ? createIndex(row, column, children[row]) : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const
{
    const auto object = objectAt(child);
    const auto parent = object ? m_prefab->objects[*object].parent : std::nullopt;
    return parent ? indexOf(*parent) : QModelIndex();
}

int OutlineModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(m_hierarchy.children(objectAt(parent)).size());
}

int OutlineModel::columnCount(const QModelIndex& /*parent*/) const
{
    return ColumnCount;
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const
{
    const std::optional<ObjectId> id = objectAt(index);
    if (!id)
        return {};
    if (index.column() == Problem)
        return problemData(m_badges[*id], role);
    return index.column() == Eye ? eyeData(*id, role) : nameData(*id, index.column(), role);
}

QVariant OutlineModel::nameData(ObjectId id, int column, int role) const
{
    const Object& object = m_prefab->objects[id];
    const bool isIgnored = object.kind == Kind::Ignored;
    const std::optional<ChangeKind> change = m_changes[id];
    switch (role) {
    case Qt::DisplayRole:
        if (column == Name)
            return toQt(object.name);
        if (change)
            return toQt(changeName(*change));
        if (!object.origin.prefab.empty())
            return toQt(object.origin.prefab.filename().string());
        return toQt(isIgnored ? object.ignoredReason : object.type);
    case Qt::DecorationRole: return column == Name ? objectIcon(*m_prefab, object) : QVariant();
    case Qt::ForegroundRole:
        if (change)
            return legible(changeColour(*change));
        return toneColour(isIgnored || !object.isSpatial || !m_matches[id] || m_session.hides(id) ? Tone::Faint
                                                                                                  : Tone::Plain);
    case Qt::FontRole: {
        QFont font;
        font.setItalic(isIgnored);
        font.setBold(column == Name && !object.origin.overrides.empty() && object.origin.prefab.empty());
        return font;
    }
    case Qt::ToolTipRole:
        return plainToolTip(isIgnored ? tr("%1 is ignored: %2").arg(toQt(object.node), toQt(object.ignoredReason))
                                      : toQt(object.path));
    default: return {};
    }
}

QVariant OutlineModel::problemData(const Badge& badge, int role) const
{
    if (!badge.finding)
        return {};
    const QString message =
        badge.isOwn ? toQt(badge.finding->message) : tr("An object beneath this one has a problem.");
    const Severity severity = badge.finding->severity;
    switch (role) {
    case Qt::DecorationRole: return badge.isOwn ? severityIcon(severity) : glyph("dot", toneOf(severity));
    case Qt::ToolTipRole: return plainToolTip(message);
    case Qt::AccessibleTextRole: return message;
    default: return {};
    }
}

QVariant OutlineModel::eyeData(ObjectId id, int role) const
{
    const bool isHidden = m_session.hides(id);
    switch (role) {
    case Qt::DecorationRole: return isHidden ? glyph("eye-shut") : glyph("eye", Tone::Faint);
    case Qt::ToolTipRole: return isHidden ? tr("Show") : tr("Hide");
    default: return {};
    }
}

QVariant OutlineModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    return role == Qt::DisplayRole ? QStringList{tr("Name"), tr("Type")}.value(section) : QVariant();
}

} // namespace pfb::gui
