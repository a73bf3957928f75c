#pragma once

#include "core/model/Prefab.h"
#include "core/model/PrefabBuilder.h"

namespace pfb::test {

/// Builds a prefab in code, for tests that are not about any format.
class SceneBuilder {
public:
    struct Part {
        Solid solid;
        Pose offset;
    };

    /// Adds an object that owns a body, and beneath it an object for each shape.
    ObjectId addBody(const std::string& name, Role role, const Pose& pose, const std::vector<Part>& parts,
                     std::optional<ObjectId> parent = {});
    ObjectId addBody(const std::string& name, Role role, const glm::dvec3& position, const Solid& solid);
    /// A static box whose top is at `top`.
    ObjectId addFloor(double width, double thickness = 1, const glm::dvec3& top = glm::dvec3(0));
    /// An object with a mesh and no collision.
    ObjectId addVisibleBox(const std::string& name, const glm::dvec3& position, const glm::dvec3& size);
    /// Gives an object a box-shaped mesh.
    void setBoxMesh(ObjectId object, const glm::dvec3& size, const glm::vec3& colour = glm::vec3(0.5F));
    ObjectId addObject(const std::string& name, Kind kind, const Pose& pose, std::optional<ObjectId> parent = {});

    Body& bodyOf(ObjectId object) { return m_prefab.bodies[*m_prefab.objects[object].body]; }
    PrefabBuilder& builder() { return m_prefab; }
    Prefab build() const;

private:
    PrefabBuilder m_prefab;
};

/// Wound outwards, without normals.
SharedMesh boxMesh(const glm::dvec3& size);

inline glm::dquat turned(double degrees, const glm::dvec3& axis)
{
    return glm::angleAxis(glm::radians(degrees), glm::normalize(axis));
}

} // namespace pfb::test
