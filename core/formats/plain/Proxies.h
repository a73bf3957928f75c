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

    /// The solid that a mesh gives where an object stands; null if it gives none.
    const Fitted* fitted(ObjectId id, const SharedMesh& mesh, Fitting fitting);

    /// Adds it to an object and a body; with no body it is inactive.
    void add(ObjectId id, const Fitted& fitted, std::optional<BodyId> body, bool isTrigger = false);

    /// Does both with the object's own mesh, for the body of `owner`, which is static unless it is there already.
    void addShape(ObjectId id, Fitting fitting, ObjectId owner);

    /// Leaves an object only its shape.
    void stopDrawing(ObjectId id);

private:
    PrefabBuilder& m_prefab;
    std::map<std::tuple<SharedMesh, Fitting, std::uint64_t>, Fitted> m_fitted;
};

} // namespace pfb::plain
