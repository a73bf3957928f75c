#include "app/gui/panels/DropForm.h"

#include "app/gui/widgets/Forms.h"
#include "app/gui/widgets/NumberBox.h"

#include <QFormLayout>

namespace pfb::gui {

DropForm::DropForm(DropPlayer& player) : m_player(player), m_form(new QFormLayout(this))
{
    m_form->setContentsMargins(10, 2, 10, 10);
    m_form->setVerticalSpacing(4);
    auto* mode = addField(tr("Drop"),
                          new ChoiceBox<DropMode>("dropMode", {{DropMode::Authored, tr("As authored")},
                                                               {DropMode::Loose, tr("Everything loose")},
                                                               {DropMode::Rain, tr("Rain of probes")},
                                                               {DropMode::Markers, tr("Probe at each marker")},
                                                               {DropMode::Point, tr("Probe where I click")}}),
                          &DropSettings::mode);
    auto* probe = addField(tr("Probe"),
                           new ChoiceBox<ProbeKind>("probe", {{ProbeKind::Ball, tr("Ball")},
                                                              {ProbeKind::Box, tr("Box")},
                                                              {ProbeKind::Capsule, tr("Player capsule")}}),
                           &DropSettings::probe);
    auto* probeSize =
        addField(tr("Probe size"), (new NumberBox("probeSize", 0.05, 100, 0.05, tr("m")))->allowUnset(tr("Automatic")),
                 &DropSettings::probeSize);
    addField(tr("Height"), (new NumberBox("height", 0, 1000, 0.5, tr("m")))->allowUnset(tr("Automatic")),
             &DropSettings::height);
    addField(tr("Gravity"), (new NumberBox("gravity", 0, 100, 1, tr("m/s²")))->allowUnset(tr("The prefab's")),
             &DropSettings::gravity);
    addField(tr("Friction"), (new NumberBox("friction", 0, 10, 0.1, {}))->allowUnset(tr("Each body's")),
             &DropSettings::friction);
    addField(tr("Ground plane"),
             new ChoiceBox<Ground>(
                 "ground",
                 {{Ground::Automatic, tr("For a bare prop")}, {Ground::On, tr("Always")}, {Ground::Off, tr("Never")}}),
             &DropSettings::ground);
    addField(tr("Time limit"), new NumberBox("duration", 0.1, longestDrop, 1, tr("s")), &DropSettings::duration);
    setFocusProxy(mode);

    mode->onEdited([this](DropMode chosen) {
        if (chosen == DropMode::Point)
            emit pointWanted();
    });
    connect(&player, &DropPlayer::settingsChanged, this, [&player, probe, probeSize] {
        probe->setEnabled(player.settings().mode != DropMode::Loose);
        probeSize->setEnabled(probe->isEnabled());
    });
}

/// A field changes only its own setting, so the others keep values that their fields would round.
template <typename Box, typename Value>
Box* DropForm::addField(const QString& label, Box* box, Value DropSettings::* setting)
{
    m_form->addRow(label, box);
    const auto follow = [this, box, setting] { box->present(m_player.settings().*setting); };
    connect(&m_player, &DropPlayer::settingsChanged, box, follow);
    follow();
    box->onEdited([this, setting](const auto& value) {
        DropSettings settings = m_player.settings();
        if constexpr (std::is_same_v<Value, double>)
            settings.*setting = *value;
        else
            settings.*setting = value;
        m_player.setSettings(settings);
    });
    return box;
}

} // namespace pfb::gui
