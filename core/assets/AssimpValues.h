#pragma once

#include "core/assets/Encoding.h"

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

/// Always valid UTF-8: other bytes become U+FFFD. Undoes the escapes of ASCII FBX, which Assimp leaves in.
inline std::string toText(const aiString& text, Encoding encoding = Encoding::Other)
{
    QString decoded = QString::fromUtf8(text.data, text.length);
    if (encoding == Encoding::TextFbx)
        decoded.replace("&quot;", "\"").replace("&cr;", "\r").replace("&lf;", "\n");
    return decoded.toStdString();
}

template <typename Value>
Value metadataOr(const aiMetadata* metadata, const char* key, Value fallback)
{
    if (metadata)
        metadata->Get(key, fallback);
    return fallback;
}

} // namespace pfb
