#include "core/formats/plain/DrawnMeshes.h"

#include "core/formats/ModelFile.h"
#include "core/formats/plain/Proxies.h"

namespace pfb::plain {

void DrawnMeshes::apply(const RawScene& scene, PrefabBuilder& prefab) const
{
    hideLowerDetail(scene, prefab);
    Proxies proxies(prefab);
    // What the file itself makes a moving body has its own shapes.
    std::vector<bool> moves(prefab.objects.size());
    for (ObjectId id = 0; id < prefab.objects.size(); ++id) {
        const Object& object = prefab.objects[id];
        moves[id] = (object.parent && moves[*object.parent]) ||
                    (object.body && prefab.bodies[*object.body].role == Role::Dynamic);
        if (object.isDrawn() && !object.hasShapes() && !moves[id])
            proxies.addShape(id, Fitting::Triangles, id);
    }
}

} // namespace pfb::plain
