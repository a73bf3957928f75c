#pragma once

#include "core/formats/Format.h"
#include "core/rules/Rule.h"

#include <map>

namespace pfb {

/// Reads an image once for the whole project.
const Result<SharedTexture>& loadTexture(ProjectFiles& source, const std::filesystem::path& file);

/// Reports a texture that no engine could decode. Returns the finding, if there is one.
std::optional<Finding&> checkTexture(Findings& findings, ObjectId user, const Texture& texture);

/// How an engine finds textures.
struct TextureSearch {
    bool prefersMaterialName = false; ///< To the path that the file gives.
    bool (*skips)(std::string_view name) = [](std::string_view) { return false; };
};

/// Gives a prefab the scene's materials, with the textures of each that its objects use. Reports those that are
/// missing or damaged.
void addMaterials(PrefabBuilder& prefab, const RawScene& scene, const LoadContext& context,
                  const TextureSearch& search);

} // namespace pfb
