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

const Fitted* Proxies::addShape(ObjectId id, Fitting fitting, std::optional<ObjectId> owner)
{
    Object& object = m_prefab.objects[id];
    if (!isFinite(object.world) || !object.mesh->isFinite || object.mesh->triangleCount() == 0)
        return nullptr;

    // A shape has no scale, so its mesh takes whatever part of the transform is not rigid.
    const Pose pose = decompose(object.world).pose;
    const glm::dmat3 stretch = glm::transpose(glm::mat3_cast(pose.rotation)) * glm::dmat3(object.world);
    const std::uint64_t key = keyOf(stretch);
    const auto [entry, isNew] = m_fitted.try_emplace({object.mesh, fitting, key});
    if (isNew)
        entry->second =
            fit(fitting, key == keyOf(glm::dmat3(1)) ? object.mesh
                                                     : std::make_shared<const Mesh>(object.mesh->transformed(stretch)));

    const auto body = owner.transform([&](ObjectId holder) { return m_prefab.bodyFor({.object = holder}); });
    m_prefab.addShape({id, body, entry->second.solid, pose * entry->second.pose}, entry->second.mass.moved(pose));
    return &entry->second;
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
