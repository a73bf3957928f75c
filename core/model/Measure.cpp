#include "core/model/Measure.h"

#include <algorithm>
#include <unordered_set>

namespace pfb {
namespace {

Bounds shapeBounds(const Prefab& prefab, const Object& object)
{
    if (!object.shape)
        return {};
    const Shape& shape = prefab.shapes[*object.shape];
    return solidBounds(shape.solid, shape.pose);
}

Bounds roughSolidBounds(const Shape& shape)
{
    const SharedMesh mesh = meshOf(shape.solid);
    return mesh ? mesh->bounds.transformed(shape.pose.matrix()) : solidBounds(shape.solid, shape.pose);
}

} // namespace

Bounds tightBounds(const Prefab& prefab, const Object& object)
{
    return object.mesh ? object.mesh->boundsUnder(object.world) : shapeBounds(prefab, object);
}

Bounds roughBounds(const Prefab& prefab, const Object& object)
{
    Bounds bounds = object.shape ? roughSolidBounds(prefab.shapes[*object.shape]) : Bounds{};
    if (object.mesh)
        bounds.add(object.mesh->bounds.transformed(object.world));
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
            (object.mesh || object.shape ? solid : points).add(roughBounds(prefab, object));
    return solid.isEmpty() ? points : solid;
}

Totals totalsOf(const Prefab& prefab)
{
    Totals totals;
    std::unordered_set<const Mesh*> meshes;
    std::vector<bool> isUsed(prefab.materials.size());
    for (const Object& object : prefab.objects) {
        ++(object.kind == Kind::Ignored ? totals.ignored : totals.objects);
        if (object.mesh) {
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
