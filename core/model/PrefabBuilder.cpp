#include "core/model/PrefabBuilder.h"

#include "core/model/Hierarchy.h"

#include <utility>

namespace pfb {

ObjectId PrefabBuilder::addObject(Object object)
{
    const ObjectId id = objects.add(std::move(object));
    attach(id);
    return id;
}

void PrefabBuilder::ignore(ObjectId id, std::string reason)
{
    Object& object = objects[id];
    object.kind = Kind::Ignored;
    object.ignoredReason = std::move(reason);
    object.mesh = nullptr;
    object.materials.clear();
    object.light.reset();
    object.camera.reset();
}

void PrefabBuilder::attach(ObjectId id)
{
    Object& object = objects[id];
    if (object.parent && objects.at(*object.parent).kind == Kind::Ignored)
        object.ignoredParent = std::exchange(object.parent, objects[*object.parent].parent);
}

BodyId PrefabBuilder::bodyFor(Body body)
{
    std::optional<BodyId>& owned = objects.at(body.object).body;
    if (!owned)
        owned = bodies.add(std::move(body));
    return *owned;
}

ShapeId PrefabBuilder::addShape(Shape shape, const MassProperties& mass)
{
    Object& object = objects.at(shape.object);
    object.shapes.push_back(nextId(shapes));
    if (!object.isActive)
        shape.body.reset();
    if (shape.body) {
        Body& body = bodies.at(*shape.body);
        body.shapes.push_back(nextId(shapes));
        if (!shape.isTrigger)
            body.mass.add(mass);
        shape.isTrigger = shape.isTrigger || body.role == Role::Sensor;
    }
    return shapes.add(std::move(shape));
}

void PrefabBuilder::weld(BodyId from, BodyId into)
{
    for (const ShapeId shape : std::exchange(bodies[from].shapes, {})) {
        shapes[shape].body = into;
        bodies[into].shapes.push_back(shape);
    }
    bodies[into].mass.add(bodies[from].mass);
}

void PrefabBuilder::deactivateShapes(BodyId id)
{
    for (const ShapeId shape : std::exchange(bodies[id].shapes, {}))
        shapes[shape].body.reset();
}

LayerId PrefabBuilder::layerNamed(const std::string& name)
{
    if (name == layers[defaultLayer].name)
        return defaultLayer;
    const auto [entry, isNew] = m_layersByName.try_emplace(name, nextId(layers));
    if (isNew)
        layers.add({name});
    return entry->second;
}

Imported PrefabBuilder::finish() &&
{
    assignPaths(*this);
    return {std::move(static_cast<Prefab&>(*this)), std::move(findings)};
}

} // namespace pfb
