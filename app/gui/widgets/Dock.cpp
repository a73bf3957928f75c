#include "app/gui/widgets/Dock.h"

#include "app/gui/widgets/Theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QToolButton>

namespace pfb::gui {

Dock::Dock(const QString& id, const QString& title, QWidget* panel, QWidget* parent) : QDockWidget(title, parent)
{
    setObjectName(id);
    setFeatures(DockWidgetMovable | DockWidgetClosable);
    setWidget(panel);

    auto* label = new QLabel(title);
    label->setObjectName("heading");
    auto* closeButton = new QToolButton;
    closeButton->setIcon(glyph("close", Tone::Faint));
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

void Dock::reveal()
{
    show();
    raise();
}

void Dock::fitTitle()
{
    const QList<QDockWidget*> others = qobject_cast<QMainWindow*>(parentWidget())->tabifiedDockWidgets(this);
    const bool hasTab = std::ranges::any_of(others, [](const QDockWidget* other) { return !other->isHidden(); });
    for (QWidget* part : titleBarWidget()->findChildren<QWidget*>())
        part->setVisible(!hasTab);
}

} // namespace pfb::gui
