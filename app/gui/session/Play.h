#pragma once

#include "app/gui/session/Walker.h"
#include "viewer/scene/Camera.h"

namespace pfb::gui {

/// The user in the level, moved by the same controller that the walk uses.
class Play : public QObject {
    Q_OBJECT

public:
    struct Input {
        glm::dvec2 heading{0}; ///< To the right, and forwards.
        double turn = 0;       ///< To the left.
        bool jumps = false;
    };

    explicit Play(Walker& walker);

    bool isOn() const { return m_level != nullptr; }
    const walk::Stance& stance() const { return m_stance; }
    /// The sensors that the player is in.
    const std::vector<BodyId>& sensors() const { return m_sensors; }
    Camera camera() const;
    std::vector<SharedLook> looks() const;

    /// As soon as the level has been walked: at a point, or else at the first start. `yaw` is the camera's.
    void start(const std::optional<glm::dvec3>& point, double yaw);
    void stop();
    void restart();

    void setInput(const Input& input);
    /// Degrees to the left, and down.
    void look(const glm::dvec2& turn);
    void switchView();

signals:
    void toggled();
    void moved();
    void told(const QString& news);
    void failed(const pfb::Error& error);

private:
    void begin();
    void advance();
    void enterSensors();

    Walker& m_walker;
    bool m_isWaiting = false;
    std::optional<glm::dvec3> m_wantedPoint;
    SharedWalkResult m_level;
    std::optional<walk::Controller> m_controller;
    walk::Stance m_start;
    walk::Stance m_stance;
    double m_eyeHeight = 0; ///< Follows the feet a little late, so that stairs do not shake the view.
    Input m_input;
    bool m_wantsJump = false;
    glm::dvec2 m_gaze{0}; ///< Yaw and pitch.
    bool m_isThirdPerson = false;
    std::vector<BodyId> m_sensors;
    SharedLook m_sensorsLook;
    QTimer m_timer;
    QElapsedTimer m_sinceAdvanced;
};

} // namespace pfb::gui
