#pragma once

#include "app/gui/PlainLabel.h"

namespace pfb::gui {

/// An error above the viewport. Unlike a dialog, it leaves the window usable.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void showMessage(const QString& message);

private:
    PlainLabel* m_message;
};

} // namespace pfb::gui
