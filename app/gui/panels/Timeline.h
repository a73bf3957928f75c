#pragma once

#include <QWidget>

namespace pfb::gui {

class DropPlayer;

/// Scrubs, steps and slows a recorded drop, and chooses what is traced.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(DropPlayer& player);
};

} // namespace pfb::gui
