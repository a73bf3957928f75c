#pragma once

#include "core/config/Config.h"
#include "core/walk/Crossings.h"

namespace pfb::walk {

/// Where the player is to start or get to.
struct Site {
    std::optional<ObjectId> object;
    glm::dvec3 position{0};
};

struct Request {
    PlayerSettings settings;
    /// Each is an object's path or name, a pattern of them, or "X,Y,Z".
    std::vector<std::string> from;
    std::vector<std::string> to;
    std::vector<std::string> avoid;
};

struct Target : Site {
    bool isReached = false;
    bool isAskedFor = false;                ///< Else it is one of the level's markers and sensors.
    std::optional<Obstruction> obstruction; ///< Given unless it is reached.
    bool isNearFloor = true;
};

/// m². What has no larger floor is a prop.
constexpr double leastFloor = 12;

enum class StartKind { Given, PlayerObject, Named, LargestFloor, None };

/// What a player gets to from its starts. The prefab must outlive it.
class Survey {
public:
    /// Fails if a name in the request matches nothing. Once stopped, it means nothing.
    static Result<std::shared_ptr<const Survey>> of(const Prefab& prefab, const Request& request,
                                                    const TaskControl& control = {});

    Survey(const Prefab& prefab, const PlayerSettings& settings, const std::vector<ObjectId>& avoidedObjects);

    const Prefab& prefab() const { return scene.prefab(); }
    /// Whether the player has stood anywhere.
    bool isWalked() const { return reach && !reach->starts().empty(); }

    Player player;
    CollisionScene scene;
    Level level;
    std::vector<ObjectId> avoided;
    StartKind startKind = StartKind::None;
    std::vector<Site> starts;
    std::optional<Reach> reach; ///< Nothing for a level past the limits.
    double area = 0;            ///< m² of floor that is reached.
    Findings findings;          ///< About the starts and the limits.
};

using SharedSurvey = std::shared_ptr<const Survey>;

struct Walk {
    SharedSurvey survey;
    std::vector<Target> targets;
    Findings findings;
    /// Of the findings' paths, how many the controller could not replay. That would be a fault of ours.
    std::size_t unprovenPaths = 0;
};

/// Walks a level, and checks the promises that its project makes about it. Once stopped, its result means nothing.
Result<Walk> walkLevel(const LoadedPrefab& loaded, const Request& request, const TaskControl& control = {});

/// Of a target that is not: "at 1, 0, 2 there is a doorway 0.50 m wide; the player needs 0.60".
std::string whyNotReached(const Survey& survey, const Target& target);

/// The floor that is reached, in as few pieces as follow it.
std::vector<Quad> reachedFloor(const Reach& reach);

} // namespace pfb::walk
