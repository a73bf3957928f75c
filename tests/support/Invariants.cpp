#include "tests/support/Invariants.h"

#include <unordered_set>

namespace pfb::test {

void checkInvariants(const Prefab& prefab)
{
    std::unordered_set<std::string> paths;
    for (ObjectId id = 0; id < prefab.objects.size(); ++id) {
        const Object& object = prefab.objects[id];
        require(paths.insert(object.path).second, "a path is repeated: " + object.path);
        require(!object.parent || (*object.parent < id && prefab.objects[*object.parent].kind != Kind::Ignored),
                "the parent is ignored or comes later: " + object.path);
        require(object.materials.size() == (object.mesh ? object.mesh->parts.size() : 0),
                "parts and materials differ in number: " + object.path);
        for (const MaterialId material : object.materials)
            require(material < prefab.materials.size(), "a stray material: " + object.path);
        for (const ShapeId shape : object.shapes)
            require(prefab.shapes.at(shape).object == id, "a stray shape: " + object.path);
        require(!object.body || prefab.bodies.at(*object.body).object == id, "a stray body: " + object.path);
    }
    for (BodyId id = 0; id < prefab.bodies.size(); ++id)
        for (const ShapeId shape : prefab.bodies[id].shapes)
            require(prefab.shapes.at(shape).body == id, "a shape does not know its body");
}

} // namespace pfb::test
