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

private:
    void showSelection();
    void publishSelection();

    Selection& m_selection;
    OutlineModel m_model;
    bool m_isSyncing = false;
};

} // namespace pfb::gui
