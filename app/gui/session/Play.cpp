#include "app/gui/session/Play.h"

#include "core/model/Text.h"
#include "core/walk/faults/Faults.h"
#include "viewer/scene/WalkLooks.h"

#include <algorithm>

namespace pfb::gui {

namespace {

constexpr double playFieldOfView = 65; // Degrees.
constexpr double turnSpeed = 130;      // Degrees a second.
constexpr double eyeLag = 0.06;        // s

} // namespace

Play::Play(Walker& walker) : m_walker(walker)
{
    m_timer.setInterval(std::chrono::milliseconds(16));
    connect(&m_timer, &QTimer::timeout, this, &Play::advance);
    connect(&walker, &Walker::changed, this, &Play::begin);
}

void Play::start(const std::optional<glm::dvec3>& point, double yaw)
{
    m_wantedPoint = point;
    m_gaze = {yaw, 10};
    m_isWaiting = true;
    m_walker.request();
    begin();
}

void Play::begin()
{
    const SharedWalkResult& level = m_walker.result();
    if (!level || !std::exchange(m_isWaiting, false))
        return;
    const walk::Survey& survey = *level->walk.survey;
    m_controller.emplace(survey.level, survey.player);
    std::optional<walk::Stance> stance;
    if (m_wantedPoint)
        stance = m_controller->standNear(*m_wantedPoint);
    else if (survey.isWalked())
        stance = survey.reach->graph().stanceOf(survey.reach->starts().front(), *m_controller);
    if (!stance) {
        stop();
        emit failed(
            failure({}, m_wantedPoint ? "the player has no room to stand there" : "the player has nowhere to start")
                .error());
        return;
    }
    m_level = level;
    m_start = *stance;
    m_input = {};
    m_timer.start();
    m_sinceAdvanced.start();
    emit toggled();
    restart();
}

void Play::stop()
{
    m_isWaiting = false;
    m_timer.stop();
    m_controller.reset();
    m_sensors.clear();
    m_sensorsLook = nullptr;
    if (std::exchange(m_level, nullptr))
        emit toggled();
}

void Play::restart()
{
    m_stance = m_start;
    m_eyeHeight = m_stance.feet.y;
    enterSensors();
    emit moved();
}

void Play::setInput(const Input& input)
{
    m_wantsJump = m_wantsJump || input.jumps; // A tap may be over before the next step.
    m_input = input;
}

void Play::look(const glm::dvec2& turn)
{
    m_gaze = {std::remainder(m_gaze.x + turn.x, 360), std::clamp(m_gaze.y + turn.y, -85.0, 85.0)};
    emit moved();
}

void Play::switchView()
{
    m_isThirdPerson = !m_isThirdPerson;
    emit moved();
}

void Play::advance()
{
    constexpr double longestStep = 0.25; // s
    const double seconds = std::min(static_cast<double>(m_sinceAdvanced.restart()) / 1000, longestStep);
    const walk::Stance before = m_stance;
    const double lag = m_stance.feet.y - m_eyeHeight;
    m_gaze.x += m_input.turn * turnSpeed * seconds;
    if (std::exchange(m_wantsJump, m_input.jumps))
        m_controller->jump(m_stance);
    const glm::dvec2 wish = m_input.heading / std::max(glm::length(m_input.heading), 1.0);
    m_controller->advance(
        m_stance, walk::planOf(Camera{.yaw = m_gaze.x, .pitch = 0}.axes() * glm::dvec3(wish.x, 0, -wish.y)), seconds);
    if (m_stance.state == walk::Stance::State::Lost) {
        emit told(tr("You fell out of the level at %1").arg(QString::fromStdString(walk::placeText(m_stance.contact))));
        return restart();
    }
    m_eyeHeight = std::abs(lag) < 1e-3 && m_stance.feet == before.feet
                      ? m_stance.feet.y
                      : std::lerp(m_stance.feet.y, m_eyeHeight, std::exp(-seconds / eyeLag));
    if (m_stance.feet == before.feet && lag == 0 && m_input.turn == 0)
        return;
    enterSensors();
    emit moved();
}

void Play::enterSensors()
{
    const walk::Survey& survey = *m_level->walk.survey;
    std::vector<BodyId> sensors;
    for (const Obstacle* trigger : survey.scene.triggers().overlapping(walk::bodyAt(survey.player, m_stance.feet)))
        sensors.push_back(survey.prefab().shapes[*trigger->shape()].body.value());
    std::ranges::sort(sensors);
    sensors.erase(std::ranges::unique(sensors).begin(), sensors.end());
    if (sensors == m_sensors)
        return;
    for (const BodyId sensor : sensors)
        if (!std::ranges::contains(m_sensors, sensor))
            emit told(
                tr("Entered %1")
                    .arg(QString::fromStdString(survey.prefab().objects[survey.prefab().bodies[sensor].object].name)));
    m_sensors = std::move(sensors);
    m_sensorsLook = sensorsLook(survey.prefab(), m_sensors);
}

Camera Play::camera() const
{
    const walk::Survey& survey = *m_level->walk.survey;
    const Player& player = survey.player;
    const glm::dvec3 head =
        walk::pointAt(walk::planOf(m_stance.feet),
                      std::min(m_eyeHeight, m_stance.feet.y + player.radius / 4) + player.height - player.radius / 2);
    // The near plane is a hundredth of the distance, and must stay within the capsule.
    Camera camera{.yaw = m_gaze.x, .pitch = m_gaze.y, .distance = 15 * player.radius, .fieldOfView = playFieldOfView};
    const glm::dvec3 back = camera.axes()[2];
    glm::dvec3 eye = head;
    if (m_isThirdPerson) {
        const glm::dvec3 boom = glm::normalize(back + worldUp * 0.2);
        const double longest = 2.2 * player.height;
        const std::optional<Contact> wall =
            survey.scene.scenery().sweep({head, head, player.radius / 3}, boom, longest);
        eye += boom * (wall ? wall->distance : longest);
    }
    camera.target = eye - back * camera.distance;
    return camera;
}

std::vector<SharedLook> Play::looks() const
{
    const Player& player = m_level->walk.survey->player;
    std::vector<SharedLook> looks;
    if (m_sensorsLook)
        looks.push_back(m_sensorsLook);
    // Backed against a wall, it would fill the view.
    if (glm::distance(walk::planOf(camera().eye()), walk::planOf(m_stance.feet)) > 2 * player.radius ||
        camera().eye().y > m_stance.feet.y + player.height + player.radius)
        looks.push_back(playerLook(player, m_stance.feet));
    return looks;
}

} // namespace pfb::gui
