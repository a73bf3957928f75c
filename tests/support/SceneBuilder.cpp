#include "tests/support/SceneBuilder.h"

#include "core/model/Hierarchy.h"

namespace pfb::test {

SharedMesh boxMesh(const glm::dvec3& size)
{
    MeshPart part;
    for (int axis = 0; axis < 3; ++axis) {
        for (const double side : {-1, 1}) {
            const std::uint32_t first = nextId(part.vertices);
            for (const glm::dvec2 corner :
                 {glm::dvec2(-1, -1), glm::dvec2(1, -1), glm::dvec2(1, 1), glm::dvec2(-1, 1)}) {
                glm::dvec3 point;
                point[axis] = side;
                point[(axis + 1) % 3] = corner.x * side;
                point[(axis + 2) % 3] = corner.y;
                part.vertices.push_back({.position = point * size / 2.0, .uv = (corner + 1.0) / 2.0});
            }
            for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3})
                part.indices.push_back(first + corner);
        }
    }
    return std::make_shared<const Mesh>(std::vector{part}, true);
}

ObjectId SceneBuilder::addObject(const std::string& name, Kind kind, const Pose& pose, std::optional<ObjectId> parent)
{
    return m_prefab.addObject({.node = name, .name = name, .kind = kind, .parent = parent, .world = pose.matrix()});
}

ObjectId SceneBuilder::addBody(const std::string& name, Role role, const Pose& pose, const std::vector<Part>& parts,
                               std::optional<ObjectId> parent)
{
    const bool isField = role == Role::Barrier || role == Role::Sensor;
    const ObjectId owner = addObject(name, isField ? Kind::Field : Kind::Mesh, pose, parent);
    const BodyId body = m_prefab.bodyFor({owner, role});
    for (const Part& part : parts) {
        const ObjectId object = addObject(name + "_col", Kind::Shape, pose * part.offset, owner);
        m_prefab.addShape({object, body, part.solid, pose * part.offset},
                          solidMass(part.solid, pose * part.offset, defaultDensity));
    }
    return owner;
}

ObjectId SceneBuilder::addBody(const std::string& name, Role role, const glm::dvec3& position, const Solid& solid)
{
    return addBody(name, role, Pose{position}, {{solid}});
}

ObjectId SceneBuilder::addFloor(double width, double thickness, const glm::dvec3& top)
{
    return addBody("floor", Role::Static, top - glm::dvec3(0, thickness / 2, 0), Box{{width, thickness, width}});
}

ObjectId SceneBuilder::addVisibleBox(const std::string& name, const glm::dvec3& position, const glm::dvec3& size)
{
    const ObjectId object = addObject(name, Kind::Mesh, {position});
    setBoxMesh(object, size);
    return object;
}

void SceneBuilder::setBoxMesh(ObjectId object, const glm::dvec3& size, const glm::vec3& colour)
{
    m_prefab.objects[object].mesh = boxMesh(size);
    m_prefab.objects[object].materials = {nextId(m_prefab.materials)};
    m_prefab.materials.push_back({"paint", colour});
}

Prefab SceneBuilder::build() const
{
    return PrefabBuilder(m_prefab).finish().prefab;
}

} // namespace pfb::test
