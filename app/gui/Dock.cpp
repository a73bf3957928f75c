#include "app/gui/Dock.h"

#include "app/gui/Theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace pfb::gui {

Dock::Dock(const QString& id, const QString& title, QWidget* panel, QWidget* parent) : QDockWidget(title, parent)
{
    setObjectName(id);
    setFeatures(DockWidgetMovable | DockWidgetClosable);
    setWidget(panel);

    auto* label = new QLabel(title);
    label->setObjectName("dockTitle");
    connect(this, &QWidget::windowTitleChanged, label, &QLabel::setText);
    auto* closeButton = new QToolButton;
    closeButton->setIcon(icon("close", Tone::Faint));
    closeButton->setIconSize({12, 12});
    closeButton->setToolTip(tr("Close; the Window menu brings it back"));
    closeButton->setFocusPolicy(Qt::NoFocus);
    connect(closeButton, &QToolButton::clicked, this, &QWidget::close);

    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(10, 4, 4, 4);
    layout->addWidget(label, 1);
    layout->addWidget(closeButton);
    setTitleBarWidget(bar);
}

} // namespace pfb::gui
