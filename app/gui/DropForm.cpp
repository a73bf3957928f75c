#include "app/gui/DropForm.h"

#include <QComboBox>
#include <QFormLayout>

namespace pfb::gui {
namespace {

template <typename Choice>
QComboBox* makeChoice(const char* id, std::initializer_list<std::pair<Choice, QString>> choices)
{
    auto* box = new QComboBox;
    box->setObjectName(id);
    for (const auto& [choice, text] : choices)
        box->addItem(text, static_cast<int>(choice));
    return box;
}

template <typename Choice>
Choice choiceOf(const QComboBox& box)
{
    return static_cast<Choice>(box.currentData().toInt());
}

} // namespace

DropForm::DropForm(QWidget* parent)
    : QWidget(parent), m_form(new QFormLayout(this)),
      m_mode(makeChoice<DropMode>("dropMode", {{DropMode::Authored, tr("As authored")},
                                               {DropMode::Loose, tr("Everything loose")},
                                               {DropMode::Rain, tr("Rain of probes")},
                                               {DropMode::Markers, tr("Probe at each marker")},
                                               {DropMode::Point, tr("Probe where I click")}})),
      m_probe(makeChoice<ProbeKind>(
          "probe",
          {{ProbeKind::Ball, tr("Ball")}, {ProbeKind::Box, tr("Box")}, {ProbeKind::Capsule, tr("Player capsule")}})),
      m_ground(makeChoice<Ground>(
          "ground",
          {{Ground::Automatic, tr("If nothing blocks")}, {Ground::On, tr("Always")}, {Ground::Off, tr("Never")}})),
      m_probeSize((new NumberBox("probeSize", 0.05, 100, 0.05, tr("m")))->allowUnset(tr("Automatic"))),
      m_height((new NumberBox("height", 0, 1000, 0.5, tr("m")))->allowUnset(tr("Automatic"))),
      m_gravity((new NumberBox("gravity", 0, 100, 1, tr("m/s²")))->allowUnset(tr("The prefab's"))),
      m_friction((new NumberBox("friction", 0, 10, 0.1, {}))->allowUnset(tr("Each body's"))),
      m_duration(new NumberBox("duration", 0.1, longestDrop, 1, tr("s")))
{
    m_duration->setValue(DropSettings().duration);
    m_form->setContentsMargins(10, 2, 10, 10);
    m_form->addRow(tr("Drop"), m_mode);
    m_form->addRow(tr("Probe"), m_probe);
    m_form->addRow(tr("Probe size"), m_probeSize);
    m_form->addRow(tr("Height"), m_height);
    m_form->addRow(tr("Gravity"), m_gravity);
    m_form->addRow(tr("Friction"), m_friction);
    m_form->addRow(tr("Ground plane"), m_ground);
    m_form->addRow(tr("Time limit"), m_duration);

    for (QComboBox* box : {m_mode, m_probe, m_ground})
        connect(box, &QComboBox::currentIndexChanged, this, &DropForm::changed);
    for (NumberBox* box : {m_probeSize, m_height, m_gravity, m_friction, m_duration})
        connect(box, &NumberBox::valueChanged, this, &DropForm::changed);
    connect(m_mode, &QComboBox::currentIndexChanged, this, &DropForm::showRelevantRows);
    connect(m_mode, &QComboBox::activated, this, [this] {
        if (settings().mode == DropMode::Point)
            emit pointWanted();
    });
    showRelevantRows();
}

DropSettings DropForm::settings() const
{
    DropSettings settings;
    settings.mode = choiceOf<DropMode>(*m_mode);
    settings.height = m_height->chosen();
    settings.point = m_point;
    settings.probe = choiceOf<ProbeKind>(*m_probe);
    settings.probeSize = m_probeSize->chosen();
    settings.ground = choiceOf<Ground>(*m_ground);
    settings.gravity = m_gravity->chosen();
    settings.friction = m_friction->chosen();
    settings.duration = m_duration->value();
    return settings;
}

void DropForm::setPoint(const glm::dvec3& point)
{
    m_point = point;
    m_mode->setCurrentIndex(m_mode->findData(static_cast<int>(DropMode::Point)));
    emit changed();
}

void DropForm::setBall(double size)
{
    m_probe->setCurrentIndex(m_probe->findData(static_cast<int>(ProbeKind::Ball)));
    m_probeSize->setValue(size);
}

void DropForm::showRelevantRows()
{
    const bool mayUseProbes = choiceOf<DropMode>(*m_mode) != DropMode::Loose;
    m_probe->setEnabled(mayUseProbes);
    m_probeSize->setEnabled(mayUseProbes);
}

} // namespace pfb::gui
