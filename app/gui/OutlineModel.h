#pragma once

#include "core/diff/Diff.h"
#include "core/model/Hierarchy.h"

#include <QAbstractItemModel>

#include <map>

namespace pfb::gui {

/// A prefab's objects as a tree of names and types.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Name, Type, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    void setPrefab(const SharedPrefab& prefab);
    /// Marks the rows of changed objects. Null clears the marks.
    void setChanges(const Diff* diff);
    /// Invalid for an id that the prefab lacks.
    QModelIndex indexOf(ObjectId object) const;
    static std::optional<ObjectId> objectAt(const QModelIndex& index);

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    SharedPrefab m_prefab = std::make_shared<const Prefab>();
    Hierarchy m_hierarchy;
    std::map<ObjectId, ChangeKind> m_changes;
};

} // namespace pfb::gui
