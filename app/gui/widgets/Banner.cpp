#include "app/gui/widgets/Banner.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace pfb::gui {

Banner::Banner() : m_mark(new QLabel), m_message(new PlainLabel), m_offer(new QPushButton)
{
    setObjectName("banner");
    m_message->setObjectName("bannerMessage");
    m_offer->setObjectName("bannerOffer");
    auto* close = new QToolButton;
    close->setIcon(glyph("close"));
    close->setToolTip(tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(m_offer, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(m_takeUp, {})();
    });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 6, 6, 6);
    layout->setSpacing(10);
    layout->addWidget(m_mark);
    layout->addWidget(m_message, 1);
    layout->addWidget(m_offer);
    layout->addWidget(close);
    hide();
}

void Banner::showError(const QString& message)
{
    showMessage(Severity::Error, message, {});
}

void Banner::showNote(const QString& message, const QString& offer, std::function<void()> takeUp)
{
    m_takeUp = std::move(takeUp);
    showMessage(Severity::Note, message, offer);
}

void Banner::showMessage(Severity severity, const QString& message, const QString& offer)
{
    setProperty("isError", severity == Severity::Error);
    style()->polish(this);
    m_mark->setPixmap(severityIcon(severity).pixmap(18));
    m_message->setText(message);
    m_offer->setText(offer);
    m_offer->setVisible(!offer.isEmpty());
    show();
}

} // namespace pfb::gui
