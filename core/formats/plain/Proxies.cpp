#include "core/formats/plain/Proxies.h"

#include "core/model/Fingerprint.h"
#include "core/model/Measure.h"

namespace pfb::plain {
namespace {

/// Equal for stretches that differ only by the rounding of single precision.
std::uint64_t keyOf(const glm::dmat3& stretch)
{
    const double size = std::round(std::log2(glm::length(stretch * glm::dvec3(1))));
    return Fingerprint().add(size, 1).add(glm::dmat4(stretch), std::exp2(size - 17)).value();
}

} // namespace

const Fitted* Proxies::fitted(ObjectId id, const SharedMesh& mesh, Fitting fitting)
{
    const Object& object = m_prefab.objects[id];
    if (!isFinite(object.world) || !mesh->isFinite || mesh->triangleCount() == 0)
        return nullptr;

    // A shape has no scale, so its mesh takes whatever part of the transform is not rigid.
    const Pose pose = decompose(object.world).pose;
    const glm::dmat3 stretch = glm::transpose(glm::mat3_cast(pose.rotation)) * glm::dmat3(object.world);
    const std::uint64_t key = keyOf(stretch);
    const auto [entry, isNew] = m_fitted.try_emplace({mesh, fitting, key});
    if (isNew)
        entry->second =
            fit(fitting, key == keyOf(glm::dmat3(1)) ? mesh : std::make_shared<const Mesh>(mesh->transformed(stretch)));

    return &entry->second;
}

void Proxies::add(ObjectId id, const Fitted& fitted, std::optional<BodyId> body, bool isTrigger)
{
    const Pose pose = decompose(m_prefab.objects[id].world).pose;
    m_prefab.addShape({id, body, fitted.solid, pose * fitted.pose, defaultLayer, isTrigger}, fitted.mass.moved(pose));
}

void Proxies::addShape(ObjectId id, Fitting fitting, ObjectId owner)
{
    if (const Fitted* solid = fitted(id, m_prefab.objects[id].mesh, fitting))
        add(id, *solid, m_prefab.bodyFor({.object = owner}));
}

void Proxies::stopDrawing(ObjectId id)
{
    Object& object = m_prefab.objects[id];
    if (!object.mesh->isFinite)
        return; // The checks must get to see it.
    object.kind = object.hasShapes() ? Kind::Shape : Kind::Group;
    object.type = object.hasShapes() ? solidName(m_prefab.shapes[object.shapes.front()].solid) : kindName(object.kind);
    object.mesh = nullptr;
    object.materials.clear();
}

} // namespace pfb::plain
