#pragma once

#include "core/formats/Load.h"
#include "core/physics/Settings.h"
#include "viewer/scene/View.h"
#include "viewer/scene/Visibility.h"

namespace pfb {

enum class AuditView { Off, Places, Fit };

/// What the window shows of a prefab, in a form that a command line can carry.
struct Snapshot {
    std::optional<Camera> camera; ///< Unless given, the selection or the whole prefab is framed.
    Camera direction;             ///< From where, in that case.
    Display display;
    std::vector<std::string> selection; ///< Paths.
    std::vector<std::string> hidden;
    std::vector<std::string> isolated;
    DropSettings drop;
    std::optional<double> moment; ///< Seconds into the drop.
    AuditView audit = AuditView::Off;
    bool showsWalk = false;
    PlayerOverrides player;
};

/// Beside the drop's flags, the player's need this before them.
constexpr std::string_view snapshotPlayerPrefix = "player-";

/// "jump-height"
std::string playerFlag(const PlayerMeasure& measure, std::string_view prefix);

/// The camera that looks along an axis, without perspective: "front", "side" or "top".
Camera axisView(Camera camera, std::string_view name);

/// The objects with these paths. Fails on a path that the prefab lacks.
Result<std::vector<ObjectId>> objectsAt(const Prefab& prefab, const std::vector<std::string>& paths);

Result<Visibility> visibilityOf(const Prefab& prefab, const Snapshot& snapshot);

/// The flags that ask for these options and this snapshot; those at their default are left out.
std::vector<std::string> flagsFor(const LoadOptions& options, const Snapshot& snapshot);

/// One line for a POSIX shell, in which every word stays one word.
std::string shellLine(const std::vector<std::string>& words);

} // namespace pfb
