#pragma once

#include "core/model/Property.h"

#include <glm/glm.hpp>

#include <memory>
#include <string>
#include <vector>

namespace pfb {

/// An image as its file has it; only the viewer decodes it.
struct Texture {
    std::string name;
    std::vector<char> bytes;
    std::shared_ptr<const Texture> overlay; ///< Another image that is mixed in.
    float overlayShare = 0;
};

using SharedTexture = std::shared_ptr<const Texture>;

/// A texture that is not drawn here, such as a normal map.
struct TextureMap {
    std::string role;
    std::string name;
    std::uint64_t digest = 0; ///< Of the image; of its name if it is missing.
};

enum class Wrap { Repeat, Clamp, Mirror };

/// How a texture is looked up.
struct Sampler {
    Wrap across = Wrap::Repeat;
    Wrap down = Wrap::Repeat;
    bool isNearest = false; ///< Its pixels are not smoothed.

    auto operator<=>(const Sampler&) const = default;
};

/// "repeat", "clamp across, mirror down, nearest"
std::string samplerText(const Sampler& sampler);

/// What the alpha of the colour, the texture and the vertices does.
enum class AlphaMode { Opaque, Mask, Blend };

std::string_view alphaModeName(AlphaMode mode);

struct Material {
    std::string name;
    glm::vec3 colour{0.36F}; ///< Linear RGB. Multiplies the texture and the vertex colours.
    SharedTexture texture;   ///< The base colour, if any.
    bool isDoubleSided = false;
    std::vector<TextureMap> maps; ///< All but the base colour.
    Properties properties;        ///< Its other values, such as roughness.
    Sampler sampler;              ///< Of `texture`.
    AlphaMode alphaMode = AlphaMode::Opaque;
    float opacity = 1;
    float alphaCutoff = 0.5F; ///< A mask cuts away what has less.
};

} // namespace pfb
