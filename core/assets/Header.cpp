#include "core/assets/Header.h"

#include "core/assets/AssimpValues.h"

#include <assimp/commonMetaData.h>
#include <assimp/scene.h>

namespace pfb {
namespace {

glm::dmat3 readAxes(const aiMetadata* metadata)
{
    const auto axis = [&](const std::string& key, int fallback) {
        glm::dvec3 direction(0);
        const int sign = metadataOr(metadata, (key + "Sign").c_str(), 1);
        direction[glm::clamp(metadataOr(metadata, key.c_str(), fallback), 0, 2)] = sign < 0 ? -1 : 1;
        return direction;
    };
    const glm::dmat3 fromYUp(axis("CoordAxis", 0), axis("UpAxis", 1), axis("FrontAxis", 2));
    return glm::determinant(fromYUp) == 0 ? glm::dmat3(1) : glm::transpose(fromYUp);
}

/// Maya and 3ds Max both sign as "FBX SDK". Their own name is in the file's scene info, which Assimp does not pass on.
Tool recogniseTool(std::string_view exporter, std::string_view contents)
{
    if (exporter.contains("Blender"))
        return Tool::Blender;
    constexpr std::size_t headerBytes = 1 << 20; // Leaves room for a thumbnail.
    constexpr std::size_t propertyBytes = 80;
    const std::size_t key = contents.substr(0, headerBytes).find("Original|ApplicationName");
    const std::string_view application = key == std::string_view::npos ? "" : contents.substr(key, propertyBytes);
    if (application.contains("Maya"))
        return Tool::Maya;
    if (application.contains("3ds Max"))
        return Tool::Max;
    return Tool::Unknown;
}

} // namespace

RawHeader readHeader(const aiScene& scene, std::string_view contents)
{
    const aiMetadata* metadata = scene.mMetaData;
    RawHeader header;
    header.toYUp = readAxes(metadata);
    header.metresPerUnit = metadataOr(metadata, "UnitScaleFactor", 100.0F) / 100.0;
    header.exporter = toText(metadataOr(metadata, AI_METADATA_SOURCE_GENERATOR, aiString()));
    header.tool = recogniseTool(header.exporter, contents);

    // Blender writes -1 and means Z. Assimp gives 0 if the value is missing, and no tool has X up.
    const int original = metadataOr(metadata, "OriginalUpAxis", -1);
    const int unconverted = header.tool == Tool::Blender ? 2 : metadataOr(metadata, "UpAxis", 1);
    header.toolUpAxis = glm::clamp(original > 0 ? original : unconverted, 0, 2);
    return header;
}

} // namespace pfb
