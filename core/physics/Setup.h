#pragma once

#include "core/model/Finding.h"
#include "core/model/Prefab.h"
#include "core/model/Result.h"
#include "core/physics/Settings.h"

#include <map>

namespace pfb {

/// A prefab made ready to be dropped.
struct DropSetup {
    /// The prefab's objects under their own ids, followed by any probes and ground.
    SharedPrefab scene;
    DropSettings settings; ///< With the mode that was really used.
    /// For each object, the dynamic body that it moves with.
    std::vector<std::optional<BodyId>> carriers;
    /// For each body, whether only the test has set it loose. Such bodies may overlap without being at fault.
    std::vector<bool> isLoosened;
    ObjectId firstAdded = 0; ///< Objects from this id on are the test's own.
    std::map<ObjectId, ObjectId> markerOfProbe;
    bool isLevel = false;               ///< It has fixed parts, and is too large for a prop.
    bool keepsLevel = true;             ///< Whether what is fixed stays where it is.
    Findings findings;                  ///< What is wrong before anything has moved.
    std::optional<double> groundHeight; ///< Set if a ground plane was added.
    std::vector<std::string> notes;     ///< What was added, approximated or left out.

    bool isProbe(BodyId body) const { return scene->bodies[body].object >= firstAdded; }
};

Result<void> validate(const DropSettings& settings);

/// Chooses what falls, so that a drop always does something. The settings must be valid.
DropSetup setUpDrop(const Prefab& prefab, const DropSettings& settings = {});

} // namespace pfb
