#pragma once

#include "app/gui/NumberBox.h"
#include "core/physics/Settings.h"

class QComboBox;
class QFormLayout;

namespace pfb::gui {

/// The settings of the drop test.
class DropForm : public QWidget {
    Q_OBJECT

public:
    explicit DropForm(QWidget* parent = nullptr);

    DropSettings settings() const;
    /// Chooses one probe, at this point.
    void setPoint(const glm::dvec3& point);
    void setBall(double size);

signals:
    void changed();
    void pointWanted();

private:
    void showRelevantRows();

    QFormLayout* m_form;
    QComboBox* m_mode;
    QComboBox* m_probe;
    QComboBox* m_ground;
    NumberBox* m_probeSize;
    NumberBox* m_height;
    NumberBox* m_gravity;
    NumberBox* m_friction;
    NumberBox* m_duration;
    glm::dvec3 m_point{0};
};

} // namespace pfb::gui
