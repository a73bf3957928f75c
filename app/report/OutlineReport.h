#pragma once

#include "core/model/Prefab.h"

namespace pfb {

/// "32 objects, 2 ignored, 17 shapes, 1,234 triangles"
std::string totalsText(const Prefab& prefab);

/// The name and type tree.
std::string outlineText(const Prefab& prefab);
std::string outlineJson(const Prefab& prefab);
/// One sorted, rounded line for each object, which stays the same over a re-export: a textconv for git.
std::string outlineLines(const Prefab& prefab);

/// Where a prefab's outline is saved: "yard.pfb.fbx" gives "yard.pfb.txt".
std::filesystem::path outlineFileFor(const std::filesystem::path& prefabFile);

} // namespace pfb
