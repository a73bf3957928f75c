#include "core/rules/Checks.h"

#include <unordered_set>

namespace pfb {

void checkFinite(const Prefab& prefab, Findings& findings)
{
    std::unordered_set<const Mesh*> reported;
    for (ObjectId id = 0; id < prefab.objects.size(); ++id) {
        const Object& object = prefab.objects[id];
        const bool isInherited = object.parent && !isFinite(prefab.objects[*object.parent].world);
        if (object.kind != Kind::Ignored && !isFinite(object.world) && !isInherited)
            report(findings, rules::nonFinite, id,
                   "Its transform is infinite or not a number, so it and all beneath it have no place.",
                   "Type in its position, rotation and scale again.");
        if (object.mesh && !object.mesh->isFinite && reported.insert(object.mesh.get()).second)
            report(findings, rules::nonFinite, id, "Its mesh has vertices that are infinite or not a number.",
                   "Delete those vertices, or undo the modifier that made them.");
    }
}

} // namespace pfb
