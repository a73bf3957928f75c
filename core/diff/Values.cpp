#include "core/diff/Values.h"

#include "core/model/Text.h"

#include <algorithm>

namespace pfb {
namespace {

Pose frameOf(const Prefab& prefab, ObjectId object)
{
    return decompose(prefab.objects[object].world).pose;
}

/// The rigid motion that an object has made. What only went along with it has not changed.
Pose motionOf(const Pose& was, const Pose& is)
{
    return is * was.inverse();
}

void addDirection(const char* name, const glm::dvec3& was, const glm::dvec3& is, const Pose& motion, Differences& list)
{
    constexpr double leastAngle = 0.001; // rad
    if (glm::distance(was, is) > leastAngle && glm::distance(motion.rotation * was, is) > leastAngle)
        list.addNear(name, was, is);
}

void addLight(const std::optional<Light>& was, const std::optional<Light>& is, const Pose& motion, Differences& list)
{
    if (!was || !is)
        return list.add("light", was.has_value(), is.has_value());
    const auto& [direction] = *is;
    addDirection("light's direction", was->direction, direction, motion, list);
}

void addCamera(const std::optional<Lens>& was, const std::optional<Lens>& is, const Pose& motion, Differences& list)
{
    if (!was || !is)
        return list.add("camera", was.has_value(), is.has_value());
    const auto& [direction, fieldOfView] = *is;
    addDirection("camera's direction", was->direction, direction, motion, list);
    list.addNear("field of view", was->fieldOfView, fieldOfView);
}

void addRanges(const char* name, const Ranges& was, const Ranges& is, Differences& list)
{
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto& [low, high] = is.at(axis);
        list.addNear(formatted("least {} in {}", name, "XYZ"[axis]), was.at(axis).low, low);
        list.addNear(formatted("greatest {} in {}", name, "XYZ"[axis]), was.at(axis).high, high);
    }
}

/// At density 1.
MassProperties massOfShapes(const Prefab& prefab, const Body& body)
{
    MassProperties sum;
    for (const ShapeId id : body.shapes)
        if (const MassProperties own = solidMass(prefab.shapes[id].solid, prefab.shapes[id].pose, 1); own.mass > 0)
            sum.add(own);
    return sum;
}

bool isSameInertia(const glm::dmat3& a, const glm::dmat3& b, double size)
{
    const glm::dmat3 gap = a - b;
    return !(largest(glm::abs(gap[0]) + glm::abs(gap[1]) + glm::abs(gap[2])) > 0.001 * size + 1e-15);
}

std::string nameOf(const Prefab& prefab, LayerId layer)
{
    const auto& [name] = prefab.layers[layer];
    return name.empty() ? "the default" : name;
}

std::string nameOf(const Prefab& prefab, BodyId body)
{
    return prefab.objects[prefab.bodies[body].object].path;
}

} // namespace

ValueComparison::ValueComparison(const Prefab& before, const Prefab& after, const Matching& matching)
    : m_before(before), m_after(after), m_matching(matching)
{
    for (const Joint& joint : before.joints)
        m_oldJoints.emplace(joint.object, &joint);
    for (const Joint& joint : after.joints)
        m_newJoints.emplace(joint.object, &joint);
}

Differences ValueComparison::ofObject(ObjectId oldId, ObjectId newId, bool isRetyped) const
{
    const Object& was = m_before.objects[oldId];
    // The differ compares the names, kind, parents, transform and solids, and LookComparison all that is drawn. The
    // path, the reason for being ignored and the place in the file are not the engine's.
    const auto& [node, name, type, path, kind, hasCustomType, isSpatial, isActive, isSocket, parent, ignoredParent,
                 world, mesh, materials, lods, shapes, body, light, camera, colour, ignoredReason, source, origin,
                 properties] = m_after.objects[newId];
    // Objects are matched by the first, and the others say only how a value came to be.
    [[maybe_unused]] const auto& [sourceId, instance, overrides, prefab] = origin;

    Differences list;
    list.add(was.properties, properties);
    list.add("active", was.isActive, isActive);
    for (std::size_t i = 0; i < std::min(was.shapes.size(), shapes.size()); ++i)
        addShape(m_before.shapes[was.shapes[i]], m_after.shapes[shapes[i]], isRetyped, list);

    auto [oldJoint, oldEnd] = m_oldJoints.equal_range(oldId);
    auto [newJoint, newEnd] = m_newJoints.equal_range(newId);
    list.add("joints", std::int64_t{std::distance(oldJoint, oldEnd)}, std::int64_t{std::distance(newJoint, newEnd)});
    for (; oldJoint != oldEnd && newJoint != newEnd; ++oldJoint, ++newJoint)
        addJoint(*oldJoint->second, *newJoint->second, list);
    if (isRetyped)
        return list;

    list.add("custom type", was.hasCustomType, hasCustomType);
    list.add("3D", was.isSpatial, isSpatial);
    list.add("socket", was.isSocket, isSocket);
    if (was.light || light || was.camera || camera) {
        const Pose motion = motionOf(frameOf(m_before, oldId), frameOf(m_after, newId));
        addLight(was.light, light, motion, list);
        addCamera(was.camera, camera, motion, list);
    }
    // A body that comes or goes with its shapes shows in those.
    if (was.body && body)
        addBody(m_before.bodies[*was.body], m_after.bodies[*body], list);
    return list;
}

void ValueComparison::addOwner(const char* name, std::optional<BodyId> was, std::optional<BodyId> is,
                               Differences& list) const
{
    if (was && is ? m_matching.newOfOld[m_before.bodies[*was].object] != m_after.bodies[*is].object : was != is)
        list.addText(formatted("{}: {} → {}", name, was ? nameOf(m_before, *was) : "nothing",
                               is ? nameOf(m_after, *is) : "nothing"));
}

void ValueComparison::addShape(const Shape& was, const Shape& is, bool isRetyped, Differences& list) const
{
    const auto& [object, body, solid, pose, layer, isTrigger] = is;
    const auto isReparented = [&] {
        const auto parent = m_before.objects[was.object].parent;
        return (parent ? m_matching.newOfOld[*parent] : std::nullopt) != m_after.objects[object].parent;
    };
    if (!was.body || !body)
        list.add("collision", was.body ? "active" : "inactive", body ? "active" : "inactive");
    else if (!isReparented())
        addOwner("part of", was.body, body, list);
    list.add("layer", nameOf(m_before, was.layer), nameOf(m_after, layer));
    list.add("one-sided", isOneSided(was.solid), isOneSided(solid));
    const bool followsBody = was.body && body && m_before.bodies[*was.body].role != m_after.bodies[*body].role;
    if (!isRetyped && !followsBody && was.body.has_value() == body.has_value())
        list.add("trigger", was.isTrigger, isTrigger);
}

void ValueComparison::addBody(const Body& was, const Body& is, Differences& list) const
{
    const auto& [object, role, shapes, mass, friction, velocity, spin, gravity, detectsContacts, isCollidable,
                 isPlayer] = is;
    list.add("body", std::string(roleName(was.role)), std::string(roleName(role)));
    list.addNear("friction", was.friction, friction);
    list.addNear("velocity", was.velocity, velocity);
    list.addNear("spin", was.spin, spin);
    list.addNear("its gravity", was.gravity, gravity);
    list.add("runs into others", was.detectsContacts, detectsContacts);
    list.add("others run into it", was.isCollidable, isCollidable);
    list.add("player", was.isPlayer, isPlayer);
    addMass(was, is, list);
}

/// A mass that only follows its shapes is no change of its own.
void ValueComparison::addMass(const Body& was, const Body& is, Differences& list) const
{
    const auto& [kilograms, centre, inertia] = is.mass;
    const auto isLike = [&](const MassProperties& other) {
        return !differ(glm::dvec3(other.mass), glm::dvec3(kilograms)) && isSamePlace(other.centre, centre) &&
               isSameInertia(other.inertia, inertia, trace(inertia));
    };
    if (isLike(was.mass))
        return;
    const MassProperties carried = was.mass.moved(motionOf(frameOf(m_before, was.object), frameOf(m_after, is.object)));
    if (isLike(carried))
        return;

    const MassProperties oldShapes = massOfShapes(m_before, was);
    const MassProperties newShapes = massOfShapes(m_after, is);
    const bool hasOtherVolume = differ(glm::dvec3(oldShapes.mass), glm::dvec3(newShapes.mass));
    if (differ(glm::dvec3(was.mass.mass), glm::dvec3(kilograms)) &&
        (!hasOtherVolume || differ(glm::dvec3(was.mass.mass / oldShapes.mass), glm::dvec3(kilograms / newShapes.mass))))
        list.addText(formatted("its mass: {} → {}", massText(was.mass.mass), massText(kilograms)));
    if (hasOtherVolume || !(kilograms > 0))
        return;

    const MassProperties oldExpected = oldShapes.withMass(kilograms);
    const MassProperties newExpected = newShapes.withMass(kilograms);
    const MassProperties old = was.mass.withMass(kilograms);
    if (!isSamePlace(carried.centre, centre) &&
        !isSamePlace(old.centre - oldExpected.centre + newExpected.centre, centre))
        list.addText(formatted("centre of mass: {} → {}", pointText(old.centre), pointText(centre)));
    if (!isSameInertia(carried.withMass(kilograms).inertia, inertia, trace(inertia)) &&
        !isSameInertia(old.inertia - oldExpected.inertia + newExpected.inertia, inertia, trace(inertia)))
        list.addText("its inertia changed");
}

void ValueComparison::addJoint(const Joint& was, const Joint& is, Differences& list) const
{
    const auto& [object, parent, child, parentFrame, childFrame, slide, turn, articulated, stiffness, damping, friction,
                 velocity, spin] = is;
    addOwner("holds", was.child, child, list);
    addOwner("holds it to", was.parent, parent, list);

    const auto addFrame = [&](const char* name, const Pose& from, const Pose& to, ObjectId oldHolder,
                              ObjectId newHolder) {
        const Pose carried = motionOf(frameOf(m_before, oldHolder), frameOf(m_after, newHolder)) * from;
        if (!motionText(from, to).empty() && !motionText(carried, to).empty())
            list.addText(formatted("{} moved {}", name, motionText(carried, to)));
    };
    addFrame("its anchor on the child", was.childFrame, childFrame, m_before.bodies[was.child].object,
             m_after.bodies[child].object);
    addFrame("its anchor on the parent", was.parentFrame, parentFrame,
             was.parent ? m_before.bodies[*was.parent].object : was.object,
             parent ? m_after.bodies[*parent].object : object);

    addRanges("slide", was.slide, slide, list);
    addRanges("turn", was.turn, turn, list);
    const auto kindOf = [](std::optional<Articulated> kind) {
        constexpr std::array names{"fixed", "hinge", "slider", "ball", "free"};
        return kind ? names.at(std::to_underlying(*kind)) : "spring";
    };
    list.add("joint", kindOf(was.articulated), kindOf(articulated));
    list.addNear("its stiffness", was.stiffness, stiffness);
    list.addNear("its damping", was.damping, damping);
    list.addNear("joint friction", was.friction, friction);
    list.addNear("joint velocity", was.velocity, velocity);
    list.addNear("joint spin", was.spin, spin);
}

Differences ValueComparison::ofScene() const
{
    // The first two and the choices say how it was read, and the simplifications follow from the objects.
    const auto& [file, format, properties, choices, settings, pathPrefix, objects, shapes, bodies, joints, layers,
                 contacts, materials, simplifications] = m_after;
    const auto& [gravity, collisionGenerator] = settings; // The second follows from the choices.

    Differences list;
    list.add(m_before.properties, properties);
    if (m_before.settings.gravity && gravity)
        list.addNear("gravity", *m_before.settings.gravity, *gravity);
    else
        list.add("gravity", m_before.settings.gravity.transform(pointText).value_or("not set"),
                 gravity.transform(pointText).value_or("not set"));
    return list;
}

Differences ValueComparison::ofContacts() const
{
    const auto& [ignoredLayers, ignoredBodies] = m_after.contacts;
    // For each pair, whether it is ignored before and after.
    std::map<std::string, std::array<bool, 2>> pairs;
    const auto note = [&](const char* what, const std::string& own, const std::string& other, std::size_t side) {
        pairs[formatted("{0}{1} collides with {2}", what, own, other)].at(side) = true;
    };
    for (const auto& [own, other] : m_before.contacts.ignoredLayers)
        note("collision group ", nameOf(m_before, own), nameOf(m_before, other), 0);
    for (const auto& [own, other] : ignoredLayers)
        note("collision group ", nameOf(m_after, own), nameOf(m_after, other), 1);

    // Pairs come and go with their bodies.
    const auto partnerOf = [&](BodyId body) { return m_matching.newOfOld[m_before.bodies[body].object]; };
    for (const auto& [own, other] : m_before.contacts.ignoredBodies)
        if (partnerOf(own) && partnerOf(other))
            note("", m_after.objects[*partnerOf(own)].path, m_after.objects[*partnerOf(other)].path, 0);
    for (const auto& [own, other] : ignoredBodies)
        if (m_matching.oldOfNew[m_after.bodies[own].object] && m_matching.oldOfNew[m_after.bodies[other].object])
            note("", nameOf(m_after, own), nameOf(m_after, other), 1);

    Differences list;
    for (const auto& [name, isIgnored] : pairs)
        list.add(name, isIgnored[0] ? "no" : "yes", isIgnored[1] ? "no" : "yes");
    return list;
}

} // namespace pfb
