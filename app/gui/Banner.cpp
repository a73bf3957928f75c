#include "app/gui/Banner.h"

#include "app/gui/Theme.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace pfb::gui {

Banner::Banner(QWidget* parent) : QFrame(parent), m_message(new PlainLabel)
{
    setObjectName("banner");
    m_message->setObjectName("bannerMessage");
    auto* mark = new QLabel;
    mark->setPixmap(icon("error", Tone::Bad).pixmap(18));
    auto* close = new QToolButton;
    close->setIcon(icon("close"));
    close->setToolTip(tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(mark);
    layout->addWidget(m_message, 1);
    layout->addWidget(close);
    hide();
}

void Banner::showMessage(const QString& message)
{
    m_message->setText(message);
    show();
}

} // namespace pfb::gui
