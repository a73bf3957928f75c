#pragma once

#include "app/gui/widgets/PlainLabel.h"

class QPushButton;

namespace pfb::gui {

/// A message above the viewport. Unlike a dialog, it leaves the window usable.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    void showError(const QString& message);
    /// With an offer, there is a button that takes it up.
    void showNote(const QString& message, const QString& offer = {}, std::function<void()> takeUp = {});

private:
    void showMessage(Severity severity, const QString& message, const QString& offer);

    QLabel* m_mark;
    PlainLabel* m_message;
    QPushButton* m_offer;
    std::function<void()> m_takeUp;
};

} // namespace pfb::gui
