#pragma once

#include "app/gui/OutlineModel.h"
#include "app/gui/Selection.h"

#include <QTreeView>

namespace pfb::gui {

/// The name and type tree.
class OutlinePanel : public QTreeView {
    Q_OBJECT

public:
    explicit OutlinePanel(Selection& selection, QWidget* parent = nullptr);

    void setPrefab(const SharedPrefab& prefab);
    /// Marks what a diff of this prefab changed, and may hide the rest. Null clears both.
    void setChanges(const Diff* diff, bool hidesTheRest);

private:
    void showSelection();
    void publishSelection();

    Selection& m_selection;
    OutlineModel m_model;
    std::vector<ObjectId> m_hiddenRows;
    bool m_isSyncing = false;
};

} // namespace pfb::gui
