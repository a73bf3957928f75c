#include "core/model/Measure.h"

#include <algorithm>
#include <unordered_set>

namespace pfb {

Bounds roughBounds(const Shape& shape)
{
    const SharedMesh mesh = meshOf(shape.solid);
    return mesh ? mesh->bounds.transformed(shape.matrix()) : solidBounds(shape.solid, shape.pose);
}

Bounds tightBounds(const Prefab& prefab, const Object& object)
{
    if (object.mesh)
        return object.mesh->boundsUnder(object.world);
    Bounds bounds;
    for (const ShapeId id : object.shapes)
        bounds.add(solidBounds(prefab.shapes[id].solid, prefab.shapes[id].pose));
    return bounds;
}

Bounds roughBounds(const Prefab& prefab, const Object& object)
{
    Bounds bounds = object.mesh ? object.mesh->bounds.transformed(object.world) : Bounds{};
    for (const ShapeId id : object.shapes)
        bounds.add(roughBounds(prefab.shapes[id]));
    if (bounds.isEmpty())
        bounds.add(object.position());
    return bounds;
}

Bounds contentBounds(const Prefab& prefab)
{
    Bounds solid;
    Bounds points;
    for (const Object& object : prefab.objects)
        if (object.kind != Kind::Ignored)
            (object.hasExtent() ? solid : points).add(roughBounds(prefab, object));
    return solid.isEmpty() ? points : solid;
}

Totals totalsOf(const Prefab& prefab)
{
    Totals totals;
    std::unordered_set<const Mesh*> meshes;
    std::vector<bool> isUsed(prefab.materials.size());
    for (const Object& object : prefab.objects) {
        ++(object.kind == Kind::Ignored ? totals.ignored : totals.objects);
        if (object.isDrawn()) {
            totals.triangles += object.mesh->triangleCount();
            meshes.insert(object.mesh.get());
        }
        for (const MaterialId material : object.materials)
            isUsed[material] = !prefab.materials[material].name.empty();
    }
    totals.distinctMeshes = meshes.size();
    totals.materials = std::ranges::count(isUsed, true);
    totals.shapes = prefab.shapes.size();
    totals.dynamicBodies = std::ranges::count(prefab.bodies, Role::Dynamic, &Body::role);
    return totals;
}

} // namespace pfb
