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

struct Material {
    std::string name;
    glm::vec3 colour{0.36F}; ///< Linear RGB. Multiplies the texture and the vertex colours.
    SharedTexture texture;   ///< The base colour, if any.
    bool isDoubleSided = false;
    std::vector<TextureMap> maps; ///< All but the base colour.
    Properties properties;        ///< Its other values, such as roughness.
};

} // namespace pfb
