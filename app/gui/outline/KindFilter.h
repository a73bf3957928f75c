#pragma once

#include "core/model/Prefab.h"

#include <QWidget>

#include <map>

class QToolButton;

namespace pfb::gui {

/// A counted button for each kind of object that the prefab has. With none pressed, all kinds pass.
class KindFilter : public QWidget {
    Q_OBJECT

public:
    KindFilter();

    void setPrefab(const Prefab& prefab);
    void clear();
    /// Empty if all pass.
    std::vector<Kind> chosen() const;

signals:
    void changed();

private:
    std::map<Kind, QToolButton*> m_buttons;
};

} // namespace pfb::gui
