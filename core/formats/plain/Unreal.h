#pragma once

#include "core/formats/plain/Convention.h"

namespace pfb::plain {

/// A mesh named PREFIX_RenderMesh or PREFIX_RenderMesh_NN is collision for RenderMesh, wherever it stands.
class Unreal final : public Convention {
public:
    std::string_view name() const override { return "Unreal"; }
    std::vector<std::string> collisionNames(const RawScene& scene) const override;
    std::optional<std::string> nearMissFix(const std::string& node, bool isInUse) const override;
    void apply(const RawScene& scene, PrefabBuilder& prefab) const override;
};

} // namespace pfb::plain
