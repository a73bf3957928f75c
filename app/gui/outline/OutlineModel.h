#pragma once

#include "app/gui/session/Session.h"
#include "core/model/Hierarchy.h"

#include <QAbstractItemModel>

namespace pfb::gui {

/// The open prefab's objects as a tree. It filters by itself, since a proxy model is too slow for 100,000 rows.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Name, Type, Problem, Eye, ColumnCount };

    explicit OutlineModel(const Session& session) : m_session(session) {}

    /// Takes up the session's prefab and comparison. Shows the objects that match, and those on the way to them.
    void refresh(std::vector<bool> matches);
    /// Likewise, but rows that are open stay so. With many of them, that is far quicker than opening them again.
    void carryOver(std::vector<bool> matches, const Matching& matching);
    void markChanges();
    bool matches(ObjectId object) const { return m_matches[object]; }
    std::size_t objectCount() const { return m_matches.size(); }

    /// Invalid for an object that is not shown.
    QModelIndex indexOf(ObjectId object) const;
    static std::optional<ObjectId> objectAt(const QModelIndex& index);

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// The worst finding on an object or beneath it.
    struct Badge {
        const Finding* finding = nullptr;
        bool isOwn = false;
    };

    void takeUp(std::vector<bool> matches);
    void markProblems();
    QVariant nameData(ObjectId id, int column, int role) const;
    QVariant problemData(const Badge& badge, int role) const;
    QVariant eyeData(ObjectId id, int role) const;

    const Session& m_session;
    SharedChecked m_checked; ///< The badges point into it.
    SharedPrefab m_prefab = std::make_shared<const Prefab>();
    Hierarchy m_hierarchy;
    std::vector<bool> m_matches;
    std::vector<bool> m_shown;
    std::vector<Badge> m_badges;
    std::vector<std::optional<ChangeKind>> m_changes;
};

} // namespace pfb::gui
