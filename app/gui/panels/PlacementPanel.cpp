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

glm::dquat rotationOf(const glm::dvec3& degrees)
{
    return {glm::radians(degrees)};
}

} // namespace

PlacementPanel::PlacementPanel(Document& document)
    : m_document(document), m_form(new QFormLayout(this)), m_name(new QLineEdit),
      m_scale(new NumberBox("scale", 0.001, 1000, 0.1, {})),
      m_sceneSettings(new QCheckBox(tr("Use its scene settings")))
{
    m_form->setContentsMargins(10, 0, 10, 10);
    addPlacementRows();
    addImportRows();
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

void PlacementPanel::addImportRows()
{
    m_form->addRow(makeHeading(tr("Where the file does not say"), headingMargins));
    for (const ImportOption& option : allImportOptions()) {
        if (option.label.empty())
            continue;
        QWidget* field = option.choices.empty() ? makeFolderField(option) : makeChoiceField(option);
        field->setObjectName(toQt(option.key));
        field->setToolTip(toQt(option.help));
        m_form->addRow(toQt(option.label), field);
        m_importRows.emplace_back(
            [this, field, &option] { field->setEnabled(appliesTo(option, m_document.prefab()->file)); });
    }
    m_form->addRow(new PlainLabel(
        tr("These hold until another file is opened. To keep them, set them under [import] in prefab.toml."),
        Tone::Faint));
}

QWidget* PlacementPanel::makeChoiceField(const ImportOption& option)
{
    std::vector<std::pair<std::string, QString>> choices{{"", tr("Automatic")}};
    for (const ImportOption::Choice& choice : option.choices)
        choices.emplace_back(choice.word, toQt(choice.label));
    auto* box = new ChoiceBox<std::string>("", choices);
    box->onEdited([this, &option](const std::string& word) { setImportOption(option, word); });
    m_importRows.emplace_back([this, box, &option] { box->present(m_options.import.text(option)); });
    return box;
}

QWidget* PlacementPanel::makeFolderField(const ImportOption& option)
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(tr("Automatic"));
    connect(field, &QLineEdit::editingFinished, this,
            [this, field, &option] { setImportOption(option, field->text().toStdString()); });
    connect(field->addAction(glyph("open"), QLineEdit::TrailingPosition), &QAction::triggered, this, [this, &option] {
        if (const auto folder = askForFolder(this, m_document.prefab()->file.parent_path()))
            setImportOption(option, folder->string());
    });
    m_importRows.emplace_back([this, field, &option] { field->setText(toQt(m_options.import.text(option))); });
    return field;
}

void PlacementPanel::setImportOption(const ImportOption& option, const std::string& value)
{
    edit([&](LoadOptions& options) {
        options.import.erase(std::string(option.key));
        if (!value.empty())
            options.import.emplace(option.key, value);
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
    for (const auto& show : m_importRows)
        show();
}

} // namespace pfb::gui
