#include "core/formats/superdex/Scene.h"
#include "core/model/Text.h"

namespace pfb::superdex {

void readController(Scene& scene, const Instance& instance, const Field& entry)
{
    const Field field = entry.about(nextId(scene.prefab.objects))
                            .allow("_comment articulatedActor jointTracking linkPosTracking linkRotTracking");
    Actor* actor = scene.findActor(field["articulatedActor"], instance, {Actor::Kind::Articulation});
    scene.simplify("Controllers are left out", scene.addObject(field, "", "controller", Kind::Group, instance.parent,
                                                               actor ? actor->frame : instance.pose));
    if (!actor)
        return;
    field["articulatedActor"].require(!std::exchange(actor->hasController, true), "have no other controller");
    for (const char* key : {"jointTracking", "linkPosTracking", "linkRotTracking"}) {
        const std::vector<Field> gains = field[key].items();
        field[key].require(gains.size() <= 1 || gains.size() == actor->joints.size(),
                           formatted("have 0, 1 or {} entries", actor->joints.size()));
        for (const Field& gain : gains) {
            gain.allow("stiffness damping saturation")["stiffness"].atLeastZero();
            gain["damping"].atLeastZero();
            gain["saturation"].require(gain["saturation"].number(-1) != 0, "not be zero");
        }
    }
}

} // namespace pfb::superdex
