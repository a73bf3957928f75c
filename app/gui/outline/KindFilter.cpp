#include "app/gui/outline/KindFilter.h"

#include "app/gui/panels/Summary.h"
#include "app/gui/widgets/Theme.h"

#include <QGridLayout>
#include <QLocale>
#include <QToolButton>

namespace pfb::gui {

KindFilter::KindFilter()
{
    setObjectName("kindFilter");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (const Kind kind : allKinds) {
        auto* button = m_buttons[kind] = new QToolButton(this);
        button->setObjectName("kind-" + toQt(kindName(kind)));
        button->setCheckable(true);
        button->setIcon(kindIcon(kind));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setToolTip(tr("Show only: %1").arg(kindLabel(kind)));
        button->setAccessibleName(button->toolTip());
        button->hide();
        connect(button, &QToolButton::clicked, this, &KindFilter::changed);
    }
}

void KindFilter::setPrefab(const Prefab& prefab)
{
    std::map<Kind, qulonglong> counts;
    for (const Object& object : prefab.objects)
        ++counts[object.kind];
    const int columns = prefab.objects.size() < 1000 ? 5 : 3;
    auto* grid = qobject_cast<QGridLayout*>(layout());
    int place = 0;
    for (const auto& [kind, button] : m_buttons) {
        const bool isPresent = counts[kind] > 0;
        grid->removeWidget(button);
        button->setVisible(isPresent);
        button->setChecked(isPresent && button->isChecked());
        button->setText(locale().toString(counts[kind]));
        if (isPresent) {
            grid->addWidget(button, place / columns, place % columns);
            ++place;
        }
    }
    for (int column = 0; column < std::max(columns, grid->columnCount()); ++column)
        grid->setColumnStretch(column, column < columns ? 1 : 0);
}

void KindFilter::clear()
{
    for (const auto& [kind, button] : m_buttons)
        button->setChecked(false);
}

std::vector<Kind> KindFilter::chosen() const
{
    std::vector<Kind> kinds;
    for (const auto& [kind, button] : m_buttons)
        if (button->isChecked())
            kinds.push_back(kind);
    return kinds;
}

} // namespace pfb::gui
