#pragma once

#include <QString>

#include <assimp/scene.h>
#include <glm/glm.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <string>

namespace pfb {

inline glm::vec3 toGlm(const aiVector3D& vector)
{
    return {vector.x, vector.y, vector.z};
}

inline glm::dmat4 toGlm(const aiMatrix4x4& matrix)
{
    return glm::transpose(glm::make_mat4(&matrix.a1));
}

/// Always valid UTF-8: other bytes become U+FFFD.
inline std::string toText(const aiString& text)
{
    return QString::fromUtf8(text.data, text.length).toStdString();
}

} // namespace pfb
