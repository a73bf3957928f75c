#pragma once

#include "core/model/Prefab.h"
#include "tests/support/Files.h"

#include <string>

namespace pfb::test {

/// Writes a small ASCII FBX file, for what only Maya and 3ds Max export and for names that Blender would change.
class TextFbx {
public:
    using Id = int;

    // Each takes the node's "P:" lines, which the functions below make. Parent 0 is the scene.
    Id addNull(const std::string& name, const std::string& properties = {}, Id parent = 0);
    Id addLodGroup(const std::string& name);
    /// A cube from -size/2 to size/2, about `centre`.
    Id addCube(const std::string& name, const std::string& properties = {}, Id parent = 0, double size = 1,
               double centre = 0);
    void addMaterial(Id node, const std::string& name, const std::string& textureFile = {});

    std::string text() const;

    bool withUvs = true;      ///< For the cubes added from now on.
    std::string geometryName; ///< Likewise.
    std::string settings;     ///< "P:" lines of the header. Without any: Y up, centimetres.
    std::string application = "Maya";
    int version = 7500;

private:
    Id addModel(const std::string& name, const char* type, const std::string& properties, Id parent);

    std::string m_objects;
    std::string m_connections;
    Id m_lastId = 100;
};

/// Loads the file as a Rayve prefab, or under another name, with the given prefab.toml.
Opened loadText(const TextFbx& fbx, const std::string& config = {}, const std::string& name = "scene.pfb.fbx");

std::string vectorProperty(const std::string& name, const glm::dvec3& value);
std::string integerProperty(const std::string& name, int value);
std::string numberProperty(const std::string& name, double value);
std::string flagProperty(const std::string& name);

inline std::string moved(const glm::dvec3& by)
{
    return vectorProperty("Lcl Translation", by);
}

inline std::string rotated(const glm::dvec3& degrees)
{
    return vectorProperty("Lcl Rotation", degrees);
}

inline std::string scaled(const glm::dvec3& by)
{
    return vectorProperty("Lcl Scaling", by);
}

} // namespace pfb::test
