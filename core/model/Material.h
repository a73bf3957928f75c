#pragma once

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

struct Material {
    std::string name;
    glm::vec3 colour{0.36F}; ///< Linear RGB. Multiplies the texture and the vertex colours.
    SharedTexture texture;   ///< The base colour, if any.
};

} // namespace pfb
