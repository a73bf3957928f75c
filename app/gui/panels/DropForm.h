#pragma once

#include "app/gui/session/DropPlayer.h"

#include <QWidget>

class QFormLayout;

namespace pfb::gui {

class NumberBox;

/// Shows and edits the settings of the drop test.
class DropForm : public QWidget {
    Q_OBJECT

public:
    explicit DropForm(DropPlayer& player);

signals:
    void pointWanted();

private:
    template <typename Box, typename Value>
    Box* addField(const QString& label, Box* box, Value DropSettings::* setting);

    DropPlayer& m_player;
    QFormLayout* m_form;
};

} // namespace pfb::gui
