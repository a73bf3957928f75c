#include "core/physics/Recording.h"

#include "core/model/Text.h"

#include <algorithm>

namespace pfb {

std::string_view verdictName(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Resting: return "resting";
    case Verdict::Moving: return "moving";
    case Verdict::FellOut: return "fell-out";
    case Verdict::Ejected: return "ejected";
    }
    return {};
}

std::string verdictDetail(const Prefab& scene, const BodyResult& body)
{
    if (body.beganInside)
        return formatted("began {} m inside {}", numberText(body.beganInside->depth),
                         scene.objects[body.beganInside->other].path);
    if (body.fellThrough)
        return formatted("fell through {} at {}", scene.objects[body.fellThrough->floor].path,
                         pointText(body.fellThrough->position));
    return body.left ? "left at " + pointText(body.left->position) : "";
}

std::string_view crossingName(Crossing crossing)
{
    return crossing == Crossing::Enter ? "enter" : "exit";
}

void Track::add(double time, const Pose& pose)
{
    m_keys.push_back({static_cast<float>(time), pose.position - m_start.position, pose.rotation});
}

Pose Track::motionAt(double time) const
{
    const auto next = std::ranges::upper_bound(m_keys, time, {}, &Key::time);
    if (time <= 0 || next == m_keys.begin())
        return {};
    const Key& before = *(next - 1);
    const Key& after = next == m_keys.end() ? before : *next;
    const auto share =
        static_cast<float>(after.time > before.time ? (time - before.time) / (after.time - before.time) : 0);
    const Pose now{m_start.position + glm::dvec3(glm::mix(before.offset, after.offset, share)),
                   glm::normalize(glm::dquat(glm::slerp(before.rotation, after.rotation, share)))};
    return now * m_start.inverse();
}

std::vector<glm::dvec3> Track::trailUntil(double time, std::size_t most) const
{
    const auto count =
        static_cast<std::size_t>(std::ranges::upper_bound(m_keys, time, {}, &Key::time) - m_keys.begin());
    std::vector<glm::dvec3> points;
    // The stride follows the whole track, so that the trail's points stay put as it grows.
    for (std::size_t i = 0; i < count; i += m_keys.size() / most + 1)
        points.push_back(m_start.position + glm::dvec3(m_keys[i].offset));
    points.push_back((motionAt(time) * m_start).position);
    return points;
}

void ContactLog::add(double time, const std::vector<glm::dvec3>& points, std::size_t most)
{
    Moment& moment = m_moments.emplace_back(Moment{time, points.empty() ? glm::dvec3(0) : points.front()});
    for (std::size_t i = 0; i < points.size(); i += points.size() / (most + 1) + 1)
        moment.offsets.emplace_back(points[i] - moment.origin);
}

std::vector<glm::dvec3> ContactLog::pointsAt(double time) const
{
    const auto next = std::ranges::upper_bound(m_moments, time + 1e-9, {}, &Moment::time);
    std::vector<glm::dvec3> points;
    if (next != m_moments.begin())
        for (const glm::vec3& offset : (next - 1)->offsets)
            points.push_back((next - 1)->origin + glm::dvec3(offset));
    return points;
}

std::vector<std::optional<Pose>> Recording::motionsAt(double time) const
{
    std::vector<Pose> ofBody(setup.scene->bodies.size());
    for (const BodyResult& result : bodies)
        ofBody[result.body] = result.track.motionAt(time);
    std::vector<std::optional<Pose>> motions(setup.carriers.size());
    for (std::size_t object = 0; object < motions.size(); ++object)
        if (const auto carrier = setup.carriers[object])
            motions[object] = ofBody[*carrier];
    return motions;
}

} // namespace pfb
