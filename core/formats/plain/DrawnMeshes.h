#pragma once

#include "core/formats/plain/Convention.h"

namespace pfb::plain {

/// Each drawn mesh is its own collision, whatever its name, as when an engine's importer is told to make it so.
class DrawnMeshes final : public Convention {
public:
    std::string_view name() const override { return "Meshes"; }
    std::vector<std::string> collisionNames(const RawScene& /*scene*/) const override { return {}; }
    std::optional<std::string> nearMissFix(const std::string& /*node*/, bool /*isInUse*/) const override { return {}; }
    void apply(const RawScene& scene, PrefabBuilder& prefab) const override;
};

} // namespace pfb::plain
