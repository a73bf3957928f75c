#pragma once

#include "core/assets/RawScene.h"
#include "core/config/ImportOption.h"
#include "core/model/Prefab.h"
#include "core/model/PrefabBuilder.h"

namespace pfb::plain {

/// How one engine marks collision in a model file's names.
class Convention {
public:
    virtual ~Convention() = default;

    /// For people. In lower case it is what settings call the convention.
    virtual std::string_view name() const = 0;
    /// The names that were surely chosen for this engine.
    virtual std::vector<std::string> collisionNames(const RawScene& scene) const = 0;
    /// How to correct a name that nearly marks collision; nothing for any other. `isInUse` widens the suspicion.
    virtual std::optional<std::string> nearMissFix(const std::string& node, bool isInUse) const = 0;
    /// Gives the names their meaning. The prefab has one object for each of the scene's nodes.
    virtual void apply(const RawScene& scene, PrefabBuilder& prefab) const = 0;
};

inline constexpr std::array<ImportOption::Choice, 5> conventionChoices{{{"auto", "From the names"},
                                                                        {"none", "None"},
                                                                        {"unreal", "Unreal"},
                                                                        {"godot", "Godot"},
                                                                        {"meshes", "Drawn meshes"}}};
inline constexpr ImportOption conventionOption{"convention", ImportOption::Type::Choice, conventionChoices,
                                               "Convention", "Whose collision names a plain model has"};

/// Applies the convention that `wanted` names, or else the one that the names speak for, and records why.
void applyConvention(const std::string& wanted, const RawScene& scene, PrefabBuilder& prefab);

} // namespace pfb::plain
