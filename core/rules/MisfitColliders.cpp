#include "core/model/Text.h"
#include "core/rules/Catalogue.h"
#include "core/rules/ColliderFaults.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <map>

namespace pfb {

namespace {

/// Metres. A mesh that is thinner along an axis says nothing about scale there.
constexpr double flatness = 0.001;
/// Metres. A smaller misfit is within what the audit tolerates.
constexpr double leastMisfit = 0.05;
/// A tenth too large or too small, with some slack.
constexpr double leastFactor = 1.09;

/// The collision of one drawn mesh.
struct Pairing {
    std::vector<BodyId> bodies;
    bool isCertain = true; ///< Else only the tree or a name suggests that they belong together.
};

/// The drawn mesh that a body without one stands for: its parent, its only drawn child, or its namesake.
class MeshFinder {
public:
    explicit MeshFinder(const Prefab& prefab) : m_prefab(prefab)
    {
        for (ObjectId id = 0; id < prefab.objects.size(); ++id) {
            const Object& object = prefab.objects[id];
            if (!object.isDrawn() || object.body)
                continue;
            addUnlessTaken(m_byName, {object.parent, object.name}, id);
            if (object.parent)
                addUnlessTaken(m_onlyChildren, *object.parent, id);
        }
    }

    std::optional<ObjectId> meshFor(ObjectId id) const
    {
        const Object& object = m_prefab.objects[id];
        if (const auto namesake = m_byName.find({object.parent, object.name}); namesake != m_byName.end())
            return namesake->second;
        if (const auto child = m_onlyChildren.find(id); child != m_onlyChildren.end())
            return child->second;
        const bool suits =
            object.parent && m_prefab.objects[*object.parent].isDrawn() && !m_prefab.objects[*object.parent].body;
        return suits ? object.parent : std::nullopt;
    }

private:
    template <typename Key>
    static void addUnlessTaken(std::map<Key, std::optional<ObjectId>>& map, const Key& key, ObjectId id)
    {
        if (const auto [entry, isNew] = map.try_emplace(key, id); !isNew)
            entry->second.reset();
    }

    const Prefab& m_prefab;
    std::map<std::pair<std::optional<ObjectId>, std::string_view>, std::optional<ObjectId>> m_byName;
    std::map<ObjectId, std::optional<ObjectId>> m_onlyChildren;
};

std::map<ObjectId, Pairing> pairingsOf(const Prefab& prefab)
{
    std::map<ObjectId, Pairing> pairings;
    std::optional<MeshFinder> finder;
    for (BodyId id = 0; id < prefab.bodies.size(); ++id) {
        const Body& body = prefab.bodies[id];
        if (body.shapes.empty() || (body.role != Role::Static && body.role != Role::Dynamic))
            continue;
        const bool isCertain = prefab.objects[body.object].isDrawn();
        if (!isCertain && !finder)
            finder.emplace(prefab);
        if (const auto mesh = isCertain ? body.object : finder->meshFor(body.object)) {
            pairings[*mesh].bodies.push_back(id);
            pairings[*mesh].isCertain = isCertain;
        }
    }
    return pairings;
}

/// How many times as large the collision is, if it has the mesh's proportions. The further that is from 1, the less
/// closely these need agree.
std::optional<double> scaleBetween(const glm::dvec3& mesh, const glm::dvec3& collision)
{
    std::vector<double> factors;
    for (int axis = 0; axis < 3; ++axis)
        if (mesh[axis] > flatness)
            factors.push_back(collision[axis] / mesh[axis]);
    if (factors.size() < 2)
        return std::nullopt;
    const auto [least, most] = std::ranges::minmax(factors);
    const double factor = std::sqrt(least * most);
    const double misfit = std::max(factor, 1 / factor);
    const bool agrees = most / least <= (misfit < 5 ? 1.01 : misfit / 5 + 0.25);
    return least > 0 && agrees ? std::optional(factor) : std::nullopt;
}

std::string factorText(double factor)
{
    if (factor < 0.21)
        return formatted("1/{} of the size", numberText(std::round(1 / factor)));
    return factor < 2 ? formatted("{:.0f}% of the size", 100 * factor)
                      : numberText(std::round(10 * factor) / 10) + " times the size";
}

/// Its bounds in the mesh's frame, and its objects. Empty if it is the mesh itself.
std::pair<Bounds, std::vector<ObjectId>> collisionOf(const Prefab& prefab, ObjectId id, const Pairing& pairing,
                                                     const Pose& toMesh)
{
    Bounds collision;
    std::vector<ObjectId> colliders;
    for (const BodyId body : pairing.bodies) {
        for (const ShapeId index : prefab.bodies[body].shapes) {
            const Shape& shape = prefab.shapes[index];
            if (meshOf(shape.solid) == prefab.objects[id].mesh && shape.object == id)
                return {};
            if (!shape.isTrigger) {
                collision.add(solidBounds(shape.solid, toMesh * shape.pose));
                colliders.push_back(shape.object);
            }
        }
    }
    return {collision, colliders};
}

std::optional<ColliderFault> misfitOf(const Prefab& prefab, ObjectId id, const Pairing& pairing)
{
    // Both are measured along the mesh's own axes.
    const Object& object = prefab.objects[id];
    const auto [pose, scale] = decompose(object.world);
    const Bounds mesh = object.mesh->bounds.transformed(glm::scale(glm::dmat4(1), scale));
    const auto [collision, colliders] = collisionOf(prefab, id, pairing, pose.inverse());
    if (mesh.isEmpty() || collision.isEmpty() || !isFinite(object.world))
        return std::nullopt;

    const ObjectId subject = colliders.size() == 1 ? colliders.front() : id;
    const std::string owner = subject == id ? "its mesh" : object.path;
    const glm::dvec3 centre = transformPoint(pose.matrix(), collision.centre());
    const glm::dvec3 offset = collision.centre() - mesh.centre();
    const std::optional<double> factor = scaleBetween(mesh.size(), collision.size());
    const bool hasSize = factor && std::max(*factor, 1 / *factor) < leastFactor;
    const bool isApart = mesh.distanceTo(collision) > leastMisfit;
    // As a thick box does a plane that lies on top of it.
    const bool holdsMesh = largest(glm::max(collision.min - mesh.min, mesh.max - collision.max)) < leastMisfit;
    Findings findings;
    if (factor && !hasSize && largest(glm::abs(mesh.size() - collision.size())) > leastMisfit)
        report(findings, rules::colliderScale, subject,
               formatted("{} is {} of {}: {} m against {} m.", subject == id ? "Its collision" : "It",
                         factorText(*factor), owner, sizeText(collision.size()), sizeText(mesh.size())),
               "Give both the same scale. If one has had its scale applied, or was made in other units, do likewise to "
               "the other.");
    else if ((isApart && (pairing.isCertain || hasSize)) ||
             (hasSize && !holdsMesh && largest(glm::abs(offset) - mesh.size() / 2.0) > leastMisfit))
        report(findings, rules::colliderDisplaced, subject,
               formatted("{} lies {}{} m from {}.", subject == id ? "Its collision" : "It",
                         glm::length(centre) < glm::length(collision.size()) / 2 && isApart ? "at the origin, " : "",
                         numberText(std::round(100 * glm::length(offset)) / 100), owner),
               "Move it onto the mesh. If the mesh was moved by its vertices, or had its position applied, its "
               "collision was left behind.");
    if (findings.empty())
        return std::nullopt;

    ColliderFault fault{std::move(findings.front()), {id}};
    fault.finding.position = centre;
    for (const BodyId body : pairing.bodies)
        fault.affected.push_back(prefab.bodies[body].object);
    return fault;
}

} // namespace

std::vector<ColliderFault> misfitColliders(const Prefab& prefab)
{
    std::vector<ColliderFault> faults;
    for (const auto& [mesh, pairing] : pairingsOf(prefab))
        if (std::optional<ColliderFault> fault = misfitOf(prefab, mesh, pairing))
            faults.push_back(std::move(*fault));
    return faults;
}

} // namespace pfb
