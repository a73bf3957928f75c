#include "core/formats/plain/Proxies.h"

#include "core/model/Measure.h"

namespace pfb::plain {
namespace {

/// Equal for stretches that differ only by the rounding of single precision.
std::array<float, 9> keyOf(const glm::dmat3& stretch)
{
    const double step = std::exp2(std::round(std::log2(glm::length(stretch * glm::dvec3(1)))) - 17);
    std::array<float, 9> key{};
    for (int i = 0; i < 9 && step > 0; ++i)
        key.at(i) = static_cast<float>(std::round(stretch[i / 3][i % 3] / step) * step);
    return key;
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
    const std::array<float, 9> key = keyOf(stretch);
    const auto [entry, isNew] = m_fitted.try_emplace({object.mesh, fitting, key});
    if (isNew)
        entry->second =
            fit(fitting, key == keyOf(glm::dmat3(1)) ? object.mesh
                                                     : std::make_shared<const Mesh>(object.mesh->transformed(stretch)));

    Shape shape{.object = id, .solid = entry->second.solid, .pose = pose * entry->second.pose};
    object.shape = nextId(m_prefab.shapes);
    if (owner) {
        std::optional<BodyId>& bodyId = m_prefab.objects[*owner].body;
        if (!bodyId) {
            bodyId = nextId(m_prefab.bodies);
            m_prefab.bodies.push_back({.object = *owner});
        }
        shape.body = bodyId;
        Body& body = m_prefab.bodies[*bodyId];
        body.shapes.push_back(*object.shape);
        body.mass.add(entry->second.mass.moved(pose));
    }
    m_prefab.shapes.push_back(std::move(shape));
    return &entry->second;
}

void Proxies::stopDrawing(ObjectId id)
{
    Object& object = m_prefab.objects[id];
    if (!object.mesh->isFinite)
        return; // The checks must get to see it.
    object.kind = object.shape ? Kind::Shape : Kind::Group;
    object.type = object.shape ? solidName(m_prefab.shapes[*object.shape].solid) : kindName(object.kind);
    object.mesh = nullptr;
    object.materials.clear();
}

} // namespace pfb::plain
