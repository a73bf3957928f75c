#pragma once

#include "app/gui/session/Document.h"
#include "app/gui/widgets/Forms.h"
#include "app/gui/widgets/NumberBox.h"

class QCheckBox;
class QFormLayout;
class QLineEdit;

namespace pfb::gui {

/// Places the prefab as a game would, and supplies what its file leaves open. Every edit loads it again.
class PlacementPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlacementPanel(Document& document);

private:
    using Triple = std::array<NumberBox*, 3>;

    Triple addTriple(const QString& label, const char* id, double most, double step,
                     const std::function<void(Placement&, const glm::dvec3&)>& set);
    void addPlacementRows();
    void addImportRows();
    QWidget* makeChoiceField(const ImportOption& option);
    QWidget* makeFolderField(const ImportOption& option);
    void setImportOption(const ImportOption& option, const std::string& value);
    void edit(std::function_ref<void(LoadOptions&)> change);
    void showOptions();

    Document& m_document;
    LoadOptions m_options; ///< Ahead of the document's while it loads.
    QFormLayout* m_form;
    QLineEdit* m_name;
    NumberBox* m_scale;
    Triple m_rotation{};
    Triple m_translation{};
    QCheckBox* m_sceneSettings;
    std::vector<std::function<void()>> m_importRows; ///< Each shows its option's value.
};

} // namespace pfb::gui
