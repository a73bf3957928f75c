#pragma once

#include "core/formats/plain/Convention.h"

namespace pfb::plain {

/// Suffixes such as -col give a node its type. They match as in Godot 4's scene importer.
class Godot final : public Convention {
public:
    std::string_view name() const override { return "Godot"; }
    std::vector<std::string> collisionNames(const RawScene& scene) const override;
    std::optional<std::string> nearMissFix(const std::string& node, bool isInUse) const override;
    void apply(const RawScene& scene, PrefabBuilder& prefab) const override;
};

} // namespace pfb::plain
