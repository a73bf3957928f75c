#pragma once

#include "app/gui/outline/OutlineTree.h"
#include "app/gui/outline/Search.h"

class QLineEdit;

namespace pfb::gui {

class KindFilter;
class PlainLabel;

/// The tree, under its search field and kind filters.
class OutlinePanel : public QWidget {
    Q_OBJECT

public:
    explicit OutlinePanel(Session& session);

    OutlineTree& tree() const { return *m_tree; }
    void beginSearch();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showPrefab(const LoadEvent& load);
    void showChanges();
    void filter();

    Session& m_session;
    SharedPrefab m_prefab;
    std::optional<Search> m_search;
    bool m_showsOnlyChanges = false;
    QLineEdit* m_words;
    KindFilter* m_kinds;
    OutlineTree* m_tree;
    PlainLabel* m_count;
};

} // namespace pfb::gui
