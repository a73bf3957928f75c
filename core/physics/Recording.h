#pragma once

#include "core/physics/Setup.h"

namespace pfb {

enum class Verdict { Resting, Moving, FellOut, Ejected };

std::string_view verdictName(Verdict verdict);

/// Where a body was over time. It has keys only while the body is awake.
class Track {
public:
    Track() = default;
    explicit Track(const Pose& start) : m_start(start) {}

    void add(double time, const Pose& pose);
    /// The rigid motion that takes the body from its start to where it is at `time`.
    Pose motionAt(double time) const;
    /// Where its centre of mass has been up to `time`, in at most `most` points.
    std::vector<glm::dvec3> trailUntil(double time, std::size_t most) const;

private:
    struct Key {
        float time;
        glm::vec3 offset; ///< From the start, so that single precision serves far from the origin too.
        glm::quat rotation;
    };

    Pose m_start;
    std::vector<Key> m_keys;
};

/// Where bodies pressed on something, over time.
class ContactLog {
public:
    /// Keeps an even choice of at most `most` points.
    void add(double time, const std::vector<glm::dvec3>& points, std::size_t most);
    std::vector<glm::dvec3> pointsAt(double time) const;

private:
    struct Moment {
        double time;
        glm::dvec3 origin;
        std::vector<glm::vec3> offsets;
    };

    std::vector<Moment> m_moments;
};

struct BodyResult {
    struct Departure {
        glm::dvec3 position;
        double time;
    };
    struct Intrusion {
        ObjectId other;
        double depth; ///< m
    };

    /// Through visible floor.
    struct Fall {
        ObjectId floor;
        glm::dvec3 position;
        double time;
        std::optional<double> depth; ///< Metres; nothing if it was not caught.
    };

    BodyId body = 0;
    ObjectId object = 0;
    bool isProbe = false;
    bool fails = false; ///< Whether some error of the drop is about it.
    bool hasTouched = false;
    Verdict verdict = Verdict::Moving;
    glm::dvec3 position{0}; ///< Of its object, at the end or when it fell out.
    double time = 0;        ///< Seconds until it came to rest or fell out, or the test ended.
    bool isToppled = false;
    std::optional<Departure> left;        ///< Where one that fell out lost its footing.
    std::optional<Intrusion> beganInside; ///< Why one was ejected.
    std::optional<Fall> fellThrough;
    Track track;
};

/// Where it left, or what it began inside; empty if there is no more to say.
std::string verdictDetail(const Prefab& scene, const BodyResult& body);

enum class Crossing { Enter, Exit };

std::string_view crossingName(Crossing crossing);

struct SensorEvent {
    double time = 0;
    Crossing crossing = Crossing::Enter;
    ObjectId object = 0;
    ObjectId field = 0;
};

/// Everything that happened in one drop test.
struct Recording {
    DropSetup setup;
    std::vector<BodyResult> bodies;
    std::vector<SensorEvent> events; ///< In order of time.
    ContactLog contacts;
    std::vector<std::string> notes; ///< What was added, approximated or left out.
    Findings findings;              ///< Their objects are the prefab's own.
    double duration = 0;
    std::uint64_t hash = 0; ///< Of the end state and the events; equal for equal runs of one build.

    /// For each object of the setup, its rigid motion since the start; nothing for those that stay.
    std::vector<std::optional<Pose>> motionsAt(double time) const;
};

using SharedRecording = std::shared_ptr<const Recording>;

} // namespace pfb
