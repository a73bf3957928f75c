#include "core/model/BoundsTree.h"
#include "core/model/Text.h"
#include "core/rules/Checks.h"

#include <algorithm>

namespace pfb {
namespace {

/// Metres. A marker set on a surface by eye may sink in a little.
constexpr double tolerance = 0.02;

} // namespace

void checkMarkers(const Prefab& prefab, Findings& findings)
{
    if (!std::ranges::contains(prefab.objects, Kind::Marker, &Object::kind))
        return;
    std::vector<Bounds> boxes;
    for (const Shape& shape : prefab.shapes) {
        const bool isSolid = shape.body && prefab.bodies[*shape.body].role != Role::Sensor;
        boxes.push_back(isSolid ? solidBounds(shape.solid, shape.pose) : Bounds{});
    }
    const BoundsTree tree(boxes);

    for (ObjectId id = 0; id < prefab.objects.size(); ++id) {
        const Object& marker = prefab.objects[id];
        if (marker.kind != Kind::Marker)
            continue;
        tree.findAny({marker.position(), marker.position()}, [&](ShapeId candidate) {
            const Shape& shape = prefab.shapes[candidate];
            const Body& body = prefab.bodies[*shape.body];
            const double depth = depthInside(shape.solid, (shape.pose.inverse() * Pose{marker.position()}).position);
            // A marker inside the moving body that carries it is a socket or a pivot too.
            if (depth <= tolerance || marker.type == "socket" ||
                (body.role == Role::Dynamic && marker.parent == body.object))
                return false;
            report(findings, rules::markerInCollision, id,
                   formatted("It lies {} m inside {}, so whatever appears there is stuck.", numberText(depth),
                             prefab.objects[shape.object].path),
                   "Move it out into the open.");
            return true;
        });
    }
}

} // namespace pfb
