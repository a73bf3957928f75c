#include "app/gui/panels/PlacementPanel.h"

#include "app/gui/widgets/FileDialogs.h"
#include "app/gui/widgets/PlainLabel.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace pfb::gui {
namespace {

constexpr QMargins headingMargins(0, 8, 0, 0);

glm::dvec3 valueOf(const std::array<NumberBox*, 3>& boxes)
{
    return {boxes[0]->value(), boxes[1]->value(), boxes[2]->value()};
}

void present(const std::array<NumberBox*, 3>& boxes, const glm::dvec3& value)
{
    for (int axis = 0; axis < 3; ++axis)
        boxes.at(axis)->present(value[axis] + 0.0);
}

std::vector<std::pair<std::string, QString>> conventionChoices()
{
    return {{"", PlacementPanel::tr("Automatic")},
            {"auto", PlacementPanel::tr("From the names")},
            {"none", PlacementPanel::tr("None")},
            {"unreal", "Unreal"},
            {"godot", "Godot"}};
}

glm::dquat rotationOf(const glm::dvec3& degrees)
{
    return {glm::radians(degrees)};
}

} // namespace

PlacementPanel::PlacementPanel(Document& document)
    : m_document(document), m_form(new QFormLayout(this)), m_name(new QLineEdit),
      m_scale(new NumberBox("scale", 0.001, 1000, 0.1, {})),
      m_sceneSettings(new QCheckBox(tr("Use its scene settings"))),
      m_up(new ChoiceBox<std::optional<int>>("up", {{std::nullopt, tr("Automatic")}, {0, "X"}, {1, "Y"}, {2, "Z"}})),
      m_convention(new ChoiceBox<std::string>("convention", conventionChoices())), m_assetsRoot(new QLineEdit)
{
    m_form->setContentsMargins(10, 0, 10, 10);
    addPlacementRows();
    addReadingRows();
    setFocusProxy(m_name);
    connect(&document, &Document::activityChanged, this, &PlacementPanel::showOptions);
    showOptions();
}

PlacementPanel::Triple PlacementPanel::addTriple(const QString& label, const char* id, double most, double step,
                                                 const std::function<void(Placement&, const glm::dvec3&)>& set)
{
    Triple boxes{};
    auto* row = new QHBoxLayout;
    for (int axis = 0; axis < 3; ++axis) {
        NumberBox* box = boxes.at(axis) = new NumberBox(id, -most, most, step, {});
        box->setObjectName(id + QString(QChar('X' + axis)));
        box->setToolTip(QString("%1 %2").arg(label, QChar('X' + axis)));
        box->setAccessibleName(box->toolTip());
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(box);
    }
    for (NumberBox* box : boxes)
        box->onEdited([=, this](auto) { edit([&](LoadOptions& options) { set(options.placement, valueOf(boxes)); }); });
    m_form->addRow(label, row);
    return boxes;
}

void PlacementPanel::addPlacementRows()
{
    m_name->setObjectName("placementName");
    m_name->setPlaceholderText(tr("None"));
    m_name->setToolTip(tr("Paths become NAME/child"));
    m_sceneSettings->setToolTip(tr("The file's own settings, such as its gravity"));
    m_form->addRow(makeHeading(tr("As a game places it"), headingMargins));
    m_form->addRow(tr("Name"), m_name);
    m_form->addRow(tr("Scale"), m_scale);
    m_rotation = addTriple(tr("Rotation, °"), "rotation", 360, 15, [](Placement& placement, const glm::dvec3& degrees) {
        placement.rotation = rotationOf(degrees);
    });
    m_translation = addTriple(tr("Position, m"), "translation", 1e6, 1,
                              [](Placement& placement, const glm::dvec3& metres) { placement.translation = metres; });
    m_form->addRow(QString(), m_sceneSettings);
    auto* reset = new QPushButton(tr("Reset Placement"));
    m_form->addRow(QString(), reset);

    connect(m_name, &QLineEdit::editingFinished, this,
            [this] { edit([this](LoadOptions& options) { options.placement.name = m_name->text().toStdString(); }); });
    m_scale->onEdited([this](auto scale) { edit([&](LoadOptions& options) { options.placement.scale = *scale; }); });
    connect(m_sceneSettings, &QCheckBox::clicked, this,
            [this](bool isOn) { edit([&](LoadOptions& options) { options.placement.useSceneSettings = isOn; }); });
    connect(reset, &QPushButton::clicked, this, [this] { edit([](LoadOptions& options) { options.placement = {}; }); });
}

void PlacementPanel::addReadingRows()
{
    m_assetsRoot->setPlaceholderText(tr("Automatic"));
    m_form->addRow(makeHeading(tr("Where the file does not say"), headingMargins));
    m_form->addRow(tr("Convention"), m_convention);
    m_form->addRow(tr("Up axis"), m_up);
    m_form->addRow(tr("Assets root"), m_assetsRoot);
    m_form->addRow(new PlainLabel(
        tr("These hold until another file is opened. To keep them, set them under [import] in prefab.toml."),
        Tone::Faint));

    m_convention->onEdited(
        [this](const std::string& word) { edit([&](LoadOptions& options) { options.convention = word; }); });
    m_up->onEdited([this](std::optional<int> axis) { edit([&](LoadOptions& options) { options.upAxis = axis; }); });
    connect(m_assetsRoot, &QLineEdit::editingFinished, this, [this] {
        edit([this](LoadOptions& options) { options.assetsRoot = m_assetsRoot->text().toStdString(); });
    });
    connect(m_assetsRoot->addAction(glyph("open"), QLineEdit::TrailingPosition), &QAction::triggered, this, [this] {
        if (const auto folder = askForFolder(this, m_document.prefab()->file.parent_path()))
            edit([&](LoadOptions& options) { options.assetsRoot = *folder; });
    });
}

void PlacementPanel::edit(std::function_ref<void(LoadOptions&)> change)
{
    const LoadOptions before = m_options;
    change(m_options);
    if (!readAlike(before, m_options))
        m_document.open(m_document.prefab()->file, m_options);
}

void PlacementPanel::showOptions()
{
    if (m_document.isLoading())
        return;
    setEnabled(m_document.isOpen());
    m_options = m_document.options();
    const Placement& placement = m_options.placement;
    m_name->setText(toQt(placement.name));
    m_scale->present(placement.scale);
    // Other angles give the same rotation, and those that the user typed must stay.
    if (rotationOf(valueOf(m_rotation)) != placement.rotation)
        present(m_rotation, glm::degrees(glm::eulerAngles(glm::normalize(placement.rotation))));
    present(m_translation, placement.translation);
    m_sceneSettings->setChecked(placement.useSceneSettings);
    m_convention->present(m_options.convention);
    m_up->present(m_options.upAxis);
    m_assetsRoot->setText(toQt(m_options.assetsRoot.string()));
}

} // namespace pfb::gui
