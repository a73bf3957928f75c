#pragma once

#include "core/diff/Matching.h"
#include "core/model/Finding.h"

namespace pfb {

enum class ChangeKind { Added, Removed, Moved, Resized, Renamed, Reparented, Retyped, Geometry, Material, Property };

std::string_view changeName(ChangeKind kind);

/// What a change does to play.
enum class Impact { None, Collision, Field };

struct Change {
    ChangeKind kind = ChangeKind::Property;
    std::optional<ObjectId> before; ///< Nothing for what was added. With neither, the whole scene is meant.
    std::optional<ObjectId> after;
    std::string detail;
    Impact impact = Impact::None;
};

struct Diff {
    SharedPrefab before;
    SharedPrefab after;
    Matching matching;
    std::vector<Change> changes;        ///< In the order of the new prefab, and then what was removed.
    std::vector<Finding> newFindings;   ///< With the new prefab's ids.
    std::vector<Finding> fixedFindings; ///< With the old prefab's ids.

    /// The changed object as it is now, or as it was if it is gone; null for the whole scene.
    const Object* subjectOf(const Change& change) const;
};

Diff diffPrefabs(SharedPrefab before, SharedPrefab after);
/// With the findings that came and went.
Diff diffPrefabs(SharedPrefab before, const Report& oldReport, SharedPrefab after, const Report& newReport);

/// The findings of one side that the other lacks, or has only in a milder form. `counterparts` takes this side's ids to
/// the other's.
Findings findingsOnlyIn(const Findings& own, const Report& other, const Prefab& otherPrefab,
                        const std::vector<std::optional<ObjectId>>& counterparts);

} // namespace pfb
