#pragma once

#include "core/formats/plain/Fitting.h"
#include "core/model/Prefab.h"
#include "core/model/PrefabBuilder.h"

#include <map>

namespace pfb::plain {

/// Turns a prefab's meshes into collision shapes. Copies of a mesh are fitted once.
class Proxies {
public:
    explicit Proxies(PrefabBuilder& prefab) : m_prefab(prefab) {}

    /// Adds a shape made from an object's mesh to the static body of `owner`; with no owner it is inactive.
    /// Null if the mesh gives no shape.
    const Fitted* addShape(ObjectId id, Fitting fitting, std::optional<ObjectId> owner);
    /// Leaves an object only its shape.
    void stopDrawing(ObjectId id);

private:
    PrefabBuilder& m_prefab;
    std::map<std::tuple<SharedMesh, Fitting, std::uint64_t>, Fitted> m_fitted;
};

} // namespace pfb::plain
