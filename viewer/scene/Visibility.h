#pragma once

#include "core/model/Prefab.h"

namespace pfb {

/// What the user has put out of sight. Each object stands for all beneath it too.
struct Visibility {
    std::vector<ObjectId> hidden;
    std::vector<ObjectId> isolated; ///< If there are any, all else is hidden.

    /// For each object, whether it is hidden; null if none is.
    std::shared_ptr<const std::vector<bool>> hiddenObjects(const Prefab& prefab) const;
    /// Undoes whatever hides an object.
    void reveal(const Prefab& prefab, ObjectId object);
};

} // namespace pfb
