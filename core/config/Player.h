#pragma once

#include "core/model/Result.h"

#include <array>
#include <bitset>
#include <optional>
#include <vector>

namespace pfb {

/// An upright capsule that walks and jumps. Heights and distances are in metres, between the points that it stands on.
struct Player {
    double radius = 0.3;
    double height = 1.8;
    double step = 0.35;
    double slope = 45; ///< Degrees.
    double jumpHeight = 1;
    double jumpDistance = 2; ///< On the flat.

    bool operator==(const Player&) const = default;
};

/// From each of these come a key under [player] in prefab.toml, a flag, and a row in the window.
struct PlayerMeasure {
    std::string_view key;
    double Player::* value;
    std::string_view label;
    double least;
    double most;
};

inline constexpr std::array<PlayerMeasure, 6> playerMeasures{
    {{"radius", &Player::radius, "Radius", 0.05, 10},
     {"height", &Player::height, "Height", 0.1, 50},
     {"step", &Player::step, "Step", 0, 10},
     {"slope", &Player::slope, "Slope", 1, 85},
     {"jump_height", &Player::jumpHeight, "Jump height", 0, 20},
     {"jump_distance", &Player::jumpDistance, "Jump distance", 0, 30}}};

Result<void> validate(const Player& player);

/// A promise that a level must keep. All are patterns; an empty `file` matches every one.
struct Route {
    std::string file;
    std::vector<std::string> from; ///< Empty for the usual starts.
    std::vector<std::string> to;
    std::vector<std::string> avoiding;
    bool isPossible = true;
};

struct PlayerSettings {
    Player player;
    std::vector<std::string> starts; ///< Patterns of objects.
    std::vector<std::string> layers; ///< Those that block it; empty for all that block anything.
    std::vector<Route> routes;
    std::bitset<playerMeasures.size()> isSet; ///< What is not may be taken from the level's own player object.
};

/// What the user has said for one run, in place of the project's settings.
struct PlayerOverrides {
    std::array<std::optional<double>, playerMeasures.size()> measures;
    std::vector<std::string> layers;

    PlayerSettings over(PlayerSettings settings) const
    {
        for (std::size_t i = 0; i < measures.size(); ++i) {
            settings.player.*playerMeasures.at(i).value =
                measures.at(i).value_or(settings.player.*playerMeasures.at(i).value);
            settings.isSet[i] = settings.isSet[i] || measures.at(i);
        }
        settings.layers = layers.empty() ? settings.layers : layers;
        return settings;
    }
};

} // namespace pfb
