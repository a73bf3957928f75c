#include "app/gui/panels/Timeline.h"

#include "app/gui/session/DropPlayer.h"
#include "core/physics/Drop.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSlider>

namespace pfb::gui {

Timeline::Timeline(DropPlayer& player)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("timeline");
    slider->setAccessibleName(tr("Time"));
    slider->setToolTip(tr("Drag to scrub; the arrow keys move one step"));
    slider->setPageStep(stepsPerSecond / 4);
    auto* clock = new QLabel;
    clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* speed = new QComboBox;
    speed->setObjectName("speed");
    speed->setAccessibleName(tr("Playback speed"));
    for (const double factor : {1.0, 0.5, 0.25, 0.1})
        speed->addItem(tr("%1×").arg(factor), factor);
    auto* trails = new QCheckBox(tr("Trails"));
    trails->setObjectName("trails");
    auto* contacts = new QCheckBox(tr("Contacts"));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(10, 0, 10, 10);
    layout->addWidget(slider, 0, 0, 1, 2);
    layout->addWidget(clock, 0, 2);
    layout->addWidget(trails, 1, 0);
    layout->addWidget(contacts, 1, 1);
    layout->addWidget(speed, 1, 2);
    layout->setColumnStretch(1, 1);

    const auto follow = [&player, slider, clock] {
        const QSignalBlocker blocker(slider);
        slider->setEnabled(player.recording() != nullptr);
        slider->setMaximum(player.recording() ? qRound(player.recording()->duration * stepsPerSecond) : 0);
        slider->setValue(qRound(player.time() * stepsPerSecond));
        clock->setText(tr("%1 s").arg(player.time(), 0, 'f', 2));
    };
    const auto trace = [&player, trails, contacts] { player.setTraces({trails->isChecked(), contacts->isChecked()}); };
    connect(&player, &DropPlayer::timeChanged, this, follow);
    connect(slider, &QSlider::valueChanged, &player,
            [&player](int step) { player.seek(static_cast<double>(step) / stepsPerSecond); });
    connect(speed, &QComboBox::currentIndexChanged, &player,
            [&player, speed] { player.setSpeed(speed->currentData().toDouble()); });
    connect(trails, &QCheckBox::toggled, &player, trace);
    connect(contacts, &QCheckBox::toggled, &player, trace);
    follow();
}

} // namespace pfb::gui
