#pragma once

#include "app/gui/outline/OutlineModel.h"

#include <QTreeView>

namespace pfb::gui {

/// The name and type tree. It draws and edits the session's selection directly: Qt's selection model takes quadratic
/// time over rows that lie apart, such as all instances of a mesh.
class OutlineTree : public QTreeView {
    Q_OBJECT

public:
    explicit OutlineTree(Session& session);

    /// Keeps the rows open that were, or with `isFiltered`, opens the way to the matches.
    void showMatches(std::vector<bool> matches, bool isFiltered);
    void showChanges();
    /// Makes ready for the session's new prefab.
    void carryOver(const LoadEvent& load);
    std::vector<ObjectId> matchingObjects() const;

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void expandMatches();
    void noteExpansion(const QModelIndex& index, bool isOpen);
    void restoreExpansion();
    void markSelection();
    void followSelection();
    void choose(const QModelIndex& index, Qt::KeyboardModifiers modifiers);
    std::vector<ObjectId> objectsBetween(QModelIndex from, const QModelIndex& to) const;
    void toggleEye(ObjectId object);

    Session& m_session;
    OutlineModel m_model;
    std::vector<bool> m_selected;
    std::vector<bool> m_isOpen;           ///< For each object, as the user left the unfiltered tree.
    QPersistentModelIndex m_anchor;       ///< Where a range that Shift selects begins.
    std::shared_ptr<const Diff> m_reload; ///< Until the model has taken up its new prefab.
    bool m_isFiltered = false;
    bool m_isChoosing = false;
};

} // namespace pfb::gui
