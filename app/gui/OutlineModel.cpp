#include "app/gui/OutlineModel.h"

#include "app/gui/Theme.h"
#include "viewer/scene/DiffLook.h"

#include <QFont>

namespace pfb::gui {

void OutlineModel::setPrefab(const SharedPrefab& prefab)
{
    beginResetModel();
    m_prefab = prefab;
    m_hierarchy = Hierarchy(*prefab);
    endResetModel();
}

void OutlineModel::setChanges(const Diff* diff)
{
    emit layoutAboutToBeChanged();
    m_changes.clear();
    if (diff)
        for (const Change& change : diff->changes)
            if (change.after)
                m_changes.emplace(*change.after, change.kind);
    emit layoutChanged();
}

QModelIndex OutlineModel::indexOf(ObjectId object) const
{
    if (object >= m_prefab->objects.size())
        return {};
    return createIndex(static_cast<int>(m_hierarchy.row(object)), Name, object);
}

std::optional<ObjectId> OutlineModel::objectAt(const QModelIndex& index)
{
    return index.isValid() ? std::optional(static_cast<ObjectId>(index.internalId())) : std::nullopt;
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, m_hierarchy.children(objectAt(parent))[row]);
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
    if (!index.isValid())
        return {};
    const Object& object = m_prefab->objects[*objectAt(index)];
    const bool isIgnored = object.kind == Kind::Ignored;
    if (const auto change = m_changes.find(*objectAt(index)); change != m_changes.end()) {
        if (role == Qt::ForegroundRole)
            return changeColour(change->second);
        if (role == Qt::DisplayRole && index.column() == Type)
            return tr("%1, %2").arg(toQt(object.type), toQt(changeName(change->second)));
    }
    switch (role) {
    case Qt::DisplayRole:
        if (index.column() == Name)
            return toQt(object.name);
        return toQt(isIgnored ? object.ignoredReason : object.type);
    case Qt::DecorationRole: return index.column() == Name ? objectIcon(*m_prefab, object) : QVariant();
    case Qt::ForegroundRole: return isIgnored ? toneColour(Tone::Faint) : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setItalic(isIgnored);
        return font;
    }
    case Qt::ToolTipRole:
        return plainToolTip(isIgnored ? tr("%1 is ignored: %2").arg(toQt(object.node), toQt(object.ignoredReason))
                                      : toQt(object.path));
    default: return {};
    }
}

QVariant OutlineModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role == Qt::ForegroundRole)
        return toneColour(Tone::Faint);
    if (role != Qt::DisplayRole)
        return {};
    return section == Name ? tr("Name") : tr("Type");
}

} // namespace pfb::gui
