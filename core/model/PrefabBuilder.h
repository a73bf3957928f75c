#pragma once

#include "core/model/Finding.h"
#include "core/model/Prefab.h"

#include <map>

namespace pfb {

/// A prefab, and what its reader has against the file.
struct Imported {
    Prefab prefab;
    Findings findings;
};

/// A prefab in the making. Its values may be set directly, but all that links objects, shapes and bodies is made here,
/// so that both ends of each link agree.
class PrefabBuilder : public Prefab {
public:
    PrefabBuilder() = default;
    /// To go on from a finished prefab.
    explicit PrefabBuilder(Prefab prefab) : Prefab(std::move(prefab)) {}

    /// Its `parent` is that in the file, which may be an ignored one.
    ObjectId addObject(Object object);
    /// Takes an object's components away, and leaves it out of the tree. Call attach() for the children that it has.
    void ignore(ObjectId id, std::string reason);
    /// Hangs an object whose parent has been ignored since it was added beneath the nearest one that has not.
    void attach(ObjectId id);

    /// The body of `body.object`, which is added unless that has one.
    BodyId bodyFor(Body body);
    /// Adds a shape to its object, and to its body, whose mass grows by that of the shape unless it is a trigger.
    ShapeId addShape(Shape shape, const MassProperties& mass = {});
    /// Makes a body's shapes and mass part of another.
    void weld(BodyId from, BodyId into);
    void deactivateShapes(BodyId id);

    /// The layer of this name, which is added if need be.
    LayerId layerNamed(const std::string& name);

    /// Gives the objects their paths. Throws std::length_error for a prefab that is past the limits.
    Imported finish() &&;

    Findings findings;

private:
    std::map<std::string, LayerId> m_layersByName;
};

} // namespace pfb
