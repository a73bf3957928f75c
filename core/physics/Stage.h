#pragma once

#include "core/model/Prefab.h"

namespace pfb {

enum class DropMode {
    Authored,  ///< The prefab's dynamic bodies fall on its static ones.
    WholeProp, ///< Nothing is dynamic and the prefab is small: it falls as one body.
    ProbeRain, ///< Nothing is dynamic and the prefab is large: it stays, and balls fall on it.
};

/// A prefab made ready to be dropped.
struct Stage {
    /// The prefab's objects under their own ids, followed by any probes and ground.
    SharedPrefab scene;
    DropMode mode = DropMode::Authored;
    /// For each object, the dynamic body that it moves with.
    std::vector<std::optional<BodyId>> carriers;
    /// Objects from this id on are the test's own, so what happens to them is not the prefab's fault.
    ObjectId firstAdded = 0;
    std::optional<double> groundHeight; ///< Set if a ground plane was added.
    std::vector<std::string> notes;     ///< What was added or approximated.
};

/// Chooses what falls, so that a drop always does something.
Stage stageDrop(const Prefab& prefab);

} // namespace pfb
