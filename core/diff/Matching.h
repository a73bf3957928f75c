#pragma once

#include "core/model/Prefab.h"

namespace pfb {

/// Which object of one prefab is which of another.
struct Matching {
    std::vector<std::optional<ObjectId>> newOfOld;
    std::vector<std::optional<ObjectId>> oldOfNew;
};

/// Takes time in proportion to the number of objects, and does not depend on their order in the files.
Matching matchObjects(const Prefab& before, const Prefab& after);

/// The same objects on the other side of a matching, without those that it lacks.
std::vector<ObjectId> carried(const std::vector<ObjectId>& objects,
                              const std::vector<std::optional<ObjectId>>& partners);

/// A name without the ".001" that Blender hands out, and hands out anew, to copies.
std::string_view withoutCopyNumber(std::string_view name);

} // namespace pfb
