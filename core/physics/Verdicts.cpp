#include "core/physics/Verdicts.h"

#include "core/collision/CollisionScene.h"
#include "core/model/Text.h"
#include "core/physics/Mover.h"
#include "core/rules/Catalogue.h"

#include <algorithm>

namespace pfb {
namespace {

/// Metres. A body that ends less deep under what is seen has only sunk in, which the audit measures.
constexpr double leastFall = 0.5;
/// What is seen is a floor if it is no steeper than 45°, and flat this many metres around. A bush is none.
constexpr double floorNormalY = 0.707;
constexpr double floorRadius = 0.25;
constexpr double floorFlatness = 0.03;
/// Within 5° of level.
constexpr double levelNormalY = 0.996;
constexpr int mostStepsDownhill = 400;
/// Seconds in the air after which a body is falling, not bouncing.
constexpr double leastAirTime = 0.25;
constexpr double anyDepth = 1e6; // m

/// For each body, whether joints tie it to something that is fixed, or that is not in the air.
std::vector<bool> supportedBodies(const Prefab& scene, const std::vector<Observer>& observers, double duration)
{
    std::vector<bool> isSupported(scene.bodies.size(), true);
    for (const Observer& observer : observers)
        isSupported[observer.mover().body] =
            !observer.mover().isAwake() || observer.airTime() < std::min(leastAirTime, duration);

    std::vector<std::vector<BodyId>> neighbours(scene.bodies.size());
    for (const Joint& joint : scene.joints) {
        if (joint.articulated == Articulated::Free)
            continue;
        isSupported[joint.child] = isSupported[joint.child] || !joint.parent;
        if (joint.parent) {
            neighbours[joint.child].push_back(*joint.parent);
            neighbours[*joint.parent].push_back(joint.child);
        }
    }
    std::vector<BodyId> pending;
    for (BodyId id = 0; id < scene.bodies.size(); ++id)
        if (isSupported[id])
            pending.push_back(id);
    while (!pending.empty()) {
        const BodyId body = pending.back();
        pending.pop_back();
        for (const BodyId other : std::exchange(neighbours[body], {})) {
            isSupported[other] = true;
            pending.push_back(other);
        }
    }
    return isSupported;
}

class VerdictWriter {
public:
    VerdictWriter(const std::vector<Observer>& observers, Recording& recording)
        : m_recording(recording), m_setup(recording.setup), m_prefab(*m_setup.scene), m_scene(m_prefab),
          m_isSupported(supportedBodies(m_prefab, observers, recording.duration)),
          m_hasCollision(!std::ranges::contains(recording.findings, rules::noCollision.id, &Finding::rule))
    {
    }

    void add(Observer& observer)
    {
        BodyResult& body = m_recording.bodies.emplace_back(observer.finish());
        const Mover& mover = observer.mover();
        bool isFalling = body.verdict == Verdict::Moving && !m_isSupported[body.body] && mover.velocity.y < 0;
        if (isFalling && mover.velocity.y * mover.velocity.y > 0.8 * glm::dot(mover.velocity, mover.velocity) &&
            !wouldLand(mover)) {
            body.verdict = Verdict::FellOut;
            body.left = {body.position, body.time};
            isFalling = false;
        }
        const bool isOut =
            body.verdict == Verdict::FellOut || (mover.hasMetGround && m_setup.isLevel && m_setup.keepsLevel);
        if (m_setup.keepsLevel && body.verdict != Verdict::Ejected)
            body.fellThrough = fallThrough(observer, isOut);

        if (body.fellThrough && (body.isProbe || !isOut))
            noteFall(body, observer);
        else if (isOut && !(body.isProbe && isRain()))
            reportFallOut(body, observer);
        if (body.verdict == Verdict::Ejected && !(body.isProbe && isRain()))
            reportOn(body, rules::ejected, formatted("{} {}.", nameOf(body), verdictDetail(m_prefab, body)),
                     "Move it out into the open.");
        if (isFalling)
            reportOn(body, rules::stillFalling,
                     formatted("{} was still falling after {} s, so where it lands is not known.", nameOf(body),
                               numberText(body.time)),
                     "Raise --duration, or start it lower.");
        else if (body.verdict == Verdict::Moving && !body.isProbe)
            reportOn(body, rules::stillMoving, formatted("It was still moving after {} s.", numberText(body.time)),
                     "If it should come to rest, raise --duration to see where.");
        if (mover.skippedSpeed > 0)
            reportOn(body, rules::tooFast,
                     formatted("{} moved at {:.0f} m/s but is {} m thick, so it may have passed through something.",
                               nameOf(body), mover.skippedSpeed, numberText(mover.collider.thickness)),
                     "Make it thicker, or start it lower or slower.");
    }

    /// All that fell through one floor make one finding, on that floor.
    void finish()
    {
        for (auto& [floor, falls] : m_falls) {
            const BodyResult::Fall& worst = *falls.worst;
            const std::string who =
                falls.bodies.empty()
                    ? countText(falls.probes, "probe")
                    : listText(falls.bodies) + (falls.probes > 0 ? " and " + countText(falls.probes, "probe") : "");
            const bool isOne = falls.probes + falls.bodies.size() == 1;
            const std::string howFar =
                worst.depth ? formatted("by {}{:.1f} m", isOne ? "" : "up to ", *worst.depth) : "and out of the level";
            Finding& finding = report(m_recording.findings, rules::fellThrough, floor,
                                      formatted("{} fell through it, {}, {} {}.", who, howFar, isOne ? "at" : "as at",
                                                pointText(worst.position)),
                                      "Give it collision there; \"pfb audit\" shows the whole hole.");
            finding.position = worst.position;
            finding.path = std::move(falls.path);
        }
    }

private:
    struct Falls {
        std::size_t probes = 0;
        std::vector<std::string> bodies;
        std::optional<BodyResult::Fall> worst;
        std::vector<glm::dvec3> path;
    };

    bool isRain() const { return m_setup.settings.mode == DropMode::Rain; }

    static std::vector<glm::dvec3> pointsOf(const Observer& observer)
    {
        return {std::from_range, observer.path() | std::views::transform(&Waypoint::position)};
    }

    /// What stays put and would stop a body.
    auto stopping(const Mover& mover) const
    {
        return [&](const Obstacle& obstacle) {
            return !m_setup.carriers[obstacle.object()] && std::ranges::any_of(mover.layerShapes, [&](ShapeId own) {
                return canCollide(m_prefab, own, *obstacle.shape());
            });
        };
    }

    bool wouldLand(const Mover& mover) const
    {
        const glm::dvec3 centre = mover.pose().position;
        return m_scene.solids()
            .sweep({centre, centre, mover.collider.radius}, -worldUp, anyDepth, stopping(mover))
            .has_value();
    }

    static bool isFloor(const Contact& contact, const glm::dvec3& point)
    {
        const glm::dvec3 normal = contact.normal * glm::sign(contact.normal.y);
        const auto isFlatTowards = [&](const glm::dvec3& side) {
            const glm::dvec3 along = side - worldUp * (glm::dot(side, normal) / normal.y);
            return contact.obstacle
                ->castRay({point + along * floorRadius + worldUp * floorFlatness, -worldUp}, 2 * floorFlatness)
                .has_value();
        };
        // At a corner of a floor, two of the four sides are off it.
        constexpr std::array sides{glm::dvec3(1, 0, 0), glm::dvec3(-1, 0, 0), glm::dvec3(0, 0, 1),
                                   glm::dvec3(0, 0, -1)};
        return normal.y >= floorNormalY && std::ranges::count_if(sides, isFlatTowards) >= 2;
    }

    /// Whether a slope can be walked onto from its foot, as a ramp can. A roof or a treetop ends in the air.
    bool isGrounded(const Contact& contact, glm::dvec3 point, const Mover& mover) const
    {
        glm::dvec3 normal = contact.normal;
        for (int step = 0; step < mostStepsDownhill && std::abs(normal.y) < levelNormalY; ++step) {
            const glm::dvec3 downhill = glm::normalize(normal * glm::dvec3(1, 0, 1)) * glm::sign(normal.y);
            const Ray down{point + (downhill + worldUp) * floorRadius, -worldUp};
            const auto next = contact.obstacle->castRay(down, 2 * floorRadius + floorFlatness);
            if (!next || std::abs(next->normal.y) < floorNormalY)
                return m_scene.solids().castRay(down, floorRadius + leastFall, stopping(mover)).has_value();
            point = down.at(next->distance);
            normal = next->normal;
        }
        return true;
    }

    /// The rain lands on much that nobody stands on, while a body or a single probe has been put where it is.
    bool shouldHold(const Contact& contact, const glm::dvec3& point, const Mover& mover) const
    {
        return isFloor(contact, point) &&
               (!isRain() || !m_setup.isProbe(mover.body) || isGrounded(contact, point, mover));
    }

    /// The first visible floor that the body passed on its way down, with nothing just beneath to stop it. For one that
    /// left the level, any surface that could be stood on counts.
    std::optional<BodyResult::Fall> fallThrough(const Observer& observer, bool isOut) const
    {
        const Mover& mover = observer.mover();
        btVector3 low;
        btVector3 high;
        mover.collider.shape->getAabb(mover.object->getWorldTransform(), low, high);
        const double lowest = isOut ? -anyDepth : low.y() + leastFall;

        const Obstacle* last = nullptr;
        for (const auto& [from, to] : observer.path() | std::views::pairwise) {
            const double length = glm::distance(from.position, to.position);
            if (!(to.position.y < from.position.y && from.position.y > lowest && length < anyDepth))
                continue;
            const Ray ray{from.position, (to.position - from.position) / length};
            for (double passed = 0;
                 const auto contact = m_scene.scenery().castRay({ray.at(passed), ray.direction}, length - passed);) {
                const glm::dvec3 point = ray.at(passed + contact->distance);
                passed += contact->distance + 0.01;
                const bool isUnderside =
                    std::exchange(last, contact->obstacle) == contact->obstacle && contact->normal.y < 0;
                if (!isUnderside && point.y > lowest &&
                    (isOut ? std::abs(contact->normal.y) >= floorNormalY : shouldHold(*contact, point, mover)) &&
                    !m_scene.solids().castRay({point + worldUp * skin, -worldUp}, leastFall, stopping(mover)))
                    return BodyResult::Fall{contact->obstacle->object(), point,
                                            std::lerp(from.time, to.time, std::min(1.0, passed / length)),
                                            isOut ? std::nullopt : std::optional(point.y - low.y())};
            }
        }
        return std::nullopt;
    }

    void noteFall(BodyResult& body, const Observer& observer)
    {
        body.fails = true;
        if (body.isProbe && !m_hasCollision)
            return;
        Falls& falls = m_falls[body.fellThrough->floor];
        if (body.isProbe)
            ++falls.probes;
        else
            falls.bodies.push_back(m_prefab.objects[body.object].path);
        if (!falls.worst || body.fellThrough->depth.value_or(anyDepth) > falls.worst->depth.value_or(anyDepth)) {
            falls.worst = body.fellThrough;
            falls.path = pointsOf(observer);
        }
    }

    void reportFallOut(BodyResult& body, const Observer& observer)
    {
        body.fails = true;
        if (body.isProbe && !m_hasCollision)
            return;
        std::string how = "only the test's ground plane caught it";
        if (body.fellThrough || (body.left && body.hasTouched))
            how = "it " + verdictDetail(m_prefab, body);
        else if (body.left)
            how = "nothing lies beneath it";
        Finding& finding = reportOn(body, rules::fellOut, formatted("{} fell out of the level: {}.", nameOf(body), how),
                                    "Put it over collision that it meets, or close the way that it left by.");
        finding.position = body.left ? body.left->position : body.position;
        finding.path = pointsOf(observer);
    }

    std::string nameOf(const BodyResult& body) const
    {
        if (!body.isProbe)
            return "It";
        return m_setup.markerOfProbe.contains(body.object) ? "A probe on it" : "A probe";
    }

    /// A probe's finding is on its marker, if it has one.
    Finding& reportOn(BodyResult& body, const Rule& rule, std::string message, std::string fix)
    {
        std::optional<ObjectId> subject = body.object;
        if (body.isProbe) {
            const auto marker = m_setup.markerOfProbe.find(body.object);
            subject = marker == m_setup.markerOfProbe.end() ? std::nullopt : std::optional(marker->second);
        }
        body.fails = body.fails || rule.severity == Severity::Error;
        Finding& finding = report(m_recording.findings, rule, subject, std::move(message), std::move(fix));
        finding.position = body.beganInside ? m_prefab.objects[body.object].position() : body.position;
        return finding;
    }

    Recording& m_recording;
    const DropSetup& m_setup;
    const Prefab& m_prefab;
    CollisionScene m_scene;
    std::vector<bool> m_isSupported;
    bool m_hasCollision; ///< Else that is the one finding, whatever the probes do.
    std::map<ObjectId, Falls> m_falls;
};

} // namespace

void reachVerdicts(std::vector<Observer>& observers, Recording& recording)
{
    VerdictWriter writer(observers, recording);
    for (Observer& observer : observers)
        writer.add(observer);
    writer.finish();
}

} // namespace pfb
