#include "core/formats/superdex/Scene.h"
#include "core/model/Text.h"

#include <algorithm>

namespace pfb::superdex {
namespace {

using ActorKind = Actor::Kind;

/// Reads one constraint. Each function gives the joint that stands for it, unless it is faulty or has none.
class ConstraintReader {
public:
    using Made = std::optional<Joint>;

    ConstraintReader(Scene& scene, const Instance& instance, Field field)
        : m_scene(scene), m_instance(instance), m_field(std::move(field))
    {
    }

    Made sphericalJoint()
    {
        const auto [a, b] = rigidPair();
        return a ? pin(a, local(*a, "localPosA"), b, local(*b, "localPosB")) : Made();
    }

    Made prismaticJoint()
    {
        const auto [a, b] = rigidPair();
        const glm::dvec3 axis = m_field["freeAxis"].vector();
        const Range range{m_field["min"].number(-Range::unbounded) * m_instance.scale,
                          m_field["max"].number(Range::unbounded) * m_instance.scale};
        if (!a || !m_field["freeAxis"].require(glm::length(axis) > 0, "not be zero") ||
            !m_field["max"].require(range.high >= range.low, "not be below min"))
            return {};
        const Pose frame{centreOf(*b), m_instance.pose.rotation * turnBetween({1, 0, 0}, axis)};
        return Joint{.parent = a->body,
                     .child = *b->body,
                     .parentFrame = frame,
                     .childFrame = frame,
                     .slide = {range},
                     .turn = freeRanges};
    }

    Made rotationRange()
    {
        Made joint = rotationTracking();
        if (!joint)
            return {};
        for (int axis = 0; axis < 3; ++axis) {
            const std::vector<double> limits = m_field[std::string("angleRange") + "XYZ"[axis]].numbers(2);
            const bool isBound = !limits.empty() && (limits[0] > -glm::pi<double>() || limits[1] < glm::pi<double>());
            joint->turn.at(axis) = isBound ? Range{limits[0], limits[1]} : Range::free();
        }
        if (const auto [a, b] = rigidPair(); a && b && !m_field["rangeAroundRest"].flag(true))
            joint->childFrame.rotation =
                b->frame.rotation * glm::conjugate(a->frame.rotation) * joint->parentFrame.rotation;
        return joint;
    }

    Made rotationTracking()
    {
        const auto [a, b] = rigidPair();
        return a ? align(a, reference(), b, reference()) : Made();
    }

    Made pivotPosition()
    {
        const Actor* actor = rigid("actor");
        return actor ? pin(nullptr, placed("targetPosition"), actor, local(*actor, "localPosition")) : Made();
    }

    Made pivotRotation()
    {
        const Actor* actor = rigid("actor");
        return actor ? align(nullptr, m_instance.pose.rotation * m_field["targetRotation"].rotationVector(), actor,
                             actor->frame.rotation * m_field["localRotation"].rotationVector())
                     : Made();
    }

    Made pivotToTarget()
    {
        const Actor* actor = rigid("actor");
        if (!actor)
            return {};
        const glm::dvec3 point = local(*actor, "localPosition");
        const Pose fromCentre = Pose{centreOf(*actor), actor->frame.rotation}.inverse() * Pose{point};
        return pin(nullptr, (m_instance.place(m_field["targetTransform"].pose(1)) * fromCentre).position, actor, point);
    }

    Made singleTarget() { return driven(articulatedJoint(false)); }

    Made rotationTarget()
    {
        m_field["target"].rotation();
        return driven(articulatedJoint(true));
    }

    Made singleRange()
    {
        if (const Actor::Hinge* hinge = articulatedJoint(false); hinge && hinge->type != Articulated::Free) {
            Joint& joint = m_scene.prefab.joints[*hinge->joint];
            const bool slides = hinge->type == Articulated::Slider;
            narrow(slides ? joint.slide[0] : joint.turn[0], m_field["minValue"].number() - hinge->start[0],
                   m_field["maxValue"].number() - hinge->start[0], slides ? m_subject->scale : 1);
        } else {
            driven(hinge);
        }
        return {};
    }

    Made rotationLimits()
    {
        const Actor::Hinge* hinge = articulatedJoint(true);
        if (!hinge || hinge->type == Articulated::Free)
            return driven(hinge);
        for (int axis = 0; axis < 3; ++axis)
            narrow(m_scene.prefab.joints[*hinge->joint].turn.at(axis),
                   m_field["minValues"].vector()[axis] - hinge->start[axis],
                   m_field["maxValues"].vector()[axis] - hinge->start[axis], 1);
        return {};
    }

    Made nodePosition()
    {
        const Actor* actor = deformable("actor");
        const auto point = node(actor, "nodeIndex", std::nullopt);
        return point ? pin(nullptr, placed("position"), actor, *point) : Made();
    }

    Made nodeToRigid()
    {
        const Actor* body = rigid("rigidActor");
        const Actor* soft = deformable("deformableActor");
        const glm::dvec3 wanted = body ? local(*body, "rigidLocalPos") : glm::dvec3(0);
        const auto point = node(soft, "deformableNodeIndex", wanted);
        return body && point ? pin(body, m_field["fixToDeformablePos"].flag(true) ? *point : wanted, soft, *point)
                             : Made();
    }

    Made nodeToNode()
    {
        const Actor* a = deformable("actorA");
        const Actor* b = deformable("actorB");
        const glm::dvec3 middle = a && b ? (a->frame.position + b->frame.position) / 2.0 : glm::dvec3(0);
        const auto onA = node(a, "nodeIndexA", middle);
        const auto onB = node(b, "nodeIndexB", middle);
        return onA && onB && a != b ? pin(a, *onA, b, *onB) : Made();
    }

    Made elementRotation()
    {
        const Actor* rod = rodWithElement("actor");
        return rod ? align(nullptr, rod->frame.rotation, rod, rod->frame.rotation) : Made();
    }

    Made elementRotationToRigid()
    {
        const Actor* body = rigid("rigidActor");
        const Actor* rod = rodWithElement("rodActor");
        return body && rod ? align(body, reference(), rod, reference()) : Made();
    }

    /// The last actor that was named, if any was found.
    const Actor* subject() const { return m_subject; }

private:
    const Actor* find(const char* key, std::initializer_list<ActorKind> kinds)
    {
        const Actor* actor = m_scene.findActor(m_field[key], m_instance, kinds);
        m_subject = actor ? actor : m_subject;
        return actor;
    }

    const Actor* rigid(const char* key) { return find(key, {ActorKind::Rigid, ActorKind::Link}); }
    const Actor* deformable(const char* key) { return find(key, {ActorKind::Soft, ActorKind::Rod}); }

    /// Both null unless both are sound.
    std::pair<const Actor*, const Actor*> rigidPair()
    {
        const Actor* a = rigid("actorA");
        const Actor* b = rigid("actorB");
        if (a && b && m_field["actorB"].require(a != b, "differ from actorA"))
            return {a, b};
        return {};
    }

    const Actor* rodWithElement(const char* key)
    {
        const Actor* rod = find(key, {ActorKind::Rod});
        if (!rod || !rod->shape)
            return nullptr;
        return isIndex("elementIndex", rod->shape->nodes.size() - (rod->shape->isClosedLine ? 0 : 1), 0) ? rod
                                                                                                         : nullptr;
    }

    const Actor::Hinge* articulatedJoint(bool turnsIn3d)
    {
        const Actor* actor = find("actor", {ActorKind::Articulation});
        if (!actor || !isIndex("jointIndex", actor->joints.size(), 0))
            return nullptr;
        const Actor::Hinge& hinge = actor->joints[m_field["jointIndex"].integer()];
        const bool has3d = hinge.type == Articulated::Ball || hinge.type == Articulated::Free;
        if (turnsIn3d)
            return m_field["jointIndex"].require(has3d, "be that of a Spherical or Free joint") ? &hinge : nullptr;
        const std::size_t singles = hinge.start.size() - (has3d ? 3 : 0);
        return m_field["jointIndex"].require(singles > 0, "be that of a joint that has a single degree of freedom") &&
                       isIndex("dofIndex", singles, 0)
                   ? &hinge
                   : nullptr;
    }

    /// Where a node starts; nothing if its shape is missing.
    std::optional<glm::dvec3> node(const Actor* actor, const char* key, std::optional<glm::dvec3> nearTo)
    {
        const bool searches = nearTo && m_field["findClosest"].flag(false);
        if (!actor ||
            !m_field["findClosest"].require(!searches || actor->kind != ActorKind::Rod, "be false on a rod") ||
            !actor->shape)
            return std::nullopt;
        const auto at = [&](std::uint32_t index) {
            return transformPoint(actor->nodesToWorld, actor->shape->nodes[index]);
        };
        if (searches && actor->shape->surface->triangleCount() > 0)
            return at(std::ranges::min(actor->shape->surface->parts[0].indices, {},
                                       [&](std::uint32_t i) { return glm::distance(at(i), *nearTo); }));
        return isIndex(key, actor->shape->nodes.size(), -1) ? std::optional(at(m_field[key].integer())) : std::nullopt;
    }

    bool isIndex(const char* key, std::size_t count, int fallback) const
    {
        const int index = m_field[key].integer(fallback);
        return m_field[key].require(index >= 0 && std::cmp_less(index, count),
                                    formatted("be at least 0 and below {}", count));
    }

    glm::dvec3 local(const Actor& actor, const char* key) const
    {
        return (actor.frame * Pose{m_field[key].vector() * actor.scale}).position;
    }
    glm::dvec3 placed(const char* key) const { return m_instance.place({m_field[key].vector()}).position; }
    glm::dvec3 centreOf(const Actor& actor) const { return m_scene.prefab.bodies[*actor.body].mass.centre; }
    glm::dquat reference() const { return m_instance.pose.rotation * m_field["refFrameRotVec"].rotationVector(); }

    static Joint pin(const Actor* parent, const glm::dvec3& onParent, const Actor* child, const glm::dvec3& onChild)
    {
        return {.parent = parent ? parent->body : std::nullopt,
                .child = *child->body,
                .parentFrame = {onParent},
                .childFrame = {onChild},
                .turn = freeRanges};
    }

    Joint align(const Actor* parent, const glm::dquat& onParent, const Actor* child, const glm::dquat& onChild) const
    {
        return {.parent = parent ? parent->body : std::nullopt,
                .child = *child->body,
                .parentFrame = {centreOf(*child), onParent},
                .childFrame = {centreOf(*child), onChild},
                .slide = freeRanges};
    }

    static void narrow(Range& range, double low, double high, double scale)
    {
        range.low = std::max(range.low, low * scale);
        range.high = std::max(range.low, std::min(range.high, high * scale));
    }

    Made driven(const Actor::Hinge* hinge)
    {
        if (hinge)
            m_scene.simplify("Joint targets, and ranges on free joints, are left out", nextId(m_scene.prefab.objects));
        return {};
    }

    Scene& m_scene;
    const Instance& m_instance;
    Field m_field;
    const Actor* m_subject = nullptr;
};

struct ConstraintKind {
    std::string_view name;
    std::string_view keys;
    ConstraintReader::Made (ConstraintReader::*read)();
};

constexpr std::array<ConstraintKind, 16> kinds{{
    {"rigidSphericalJoint", "actorA actorB localPosA localPosB", &ConstraintReader::sphericalJoint},
    {"rigidPrismaticJoint", "actorA actorB freeAxis min max", &ConstraintReader::prismaticJoint},
    {"jointRotationRange", "actorA actorB refFrameRotVec angleRangeX angleRangeY angleRangeZ rangeAroundRest",
     &ConstraintReader::rotationRange},
    {"jointRotationTracking", "actorA actorB refFrameRotVec", &ConstraintReader::rotationTracking},
    {"rigidPivotPosition", "actor localPosition targetPosition", &ConstraintReader::pivotPosition},
    {"rigidPivotRotation", "actor localRotation targetRotation", &ConstraintReader::pivotRotation},
    {"rigidPivotToRigidTarget", "actor localPosition targetTransform", &ConstraintReader::pivotToTarget},
    {"articulatedSingleDofTarget", "actor jointIndex dofIndex targetValue", &ConstraintReader::singleTarget},
    {"articulatedSingleDofRange", "actor jointIndex dofIndex minValue maxValue", &ConstraintReader::singleRange},
    {"articulated3dRotationTarget", "actor jointIndex target", &ConstraintReader::rotationTarget},
    {"articulated3dRotationRange", "actor jointIndex minValues maxValues", &ConstraintReader::rotationLimits},
    {"deformableNodePosition", "actor nodeIndex position", &ConstraintReader::nodePosition},
    {"deformableNodeToRigid",
     "rigidActor deformableActor deformableNodeIndex rigidLocalPos findClosest fixToDeformablePos",
     &ConstraintReader::nodeToRigid},
    {"deformableNodeToDeformableNode", "actorA actorB nodeIndexA nodeIndexB findClosest",
     &ConstraintReader::nodeToNode},
    {"rodElementRotation", "actor elementIndex refFrameRotVec", &ConstraintReader::elementRotation},
    {"rodElementRotationToRigid", "rigidActor rodActor elementIndex refFrameRotVec",
     &ConstraintReader::elementRotationToRigid},
}};

void readConstraint(Scene& scene, const Instance& instance, const Field& entry, const ConstraintKind& kind)
{
    const Field field =
        entry.about(nextId(scene.prefab.objects)).allow(formatted("{} stiffness damping saturation", kind.keys));
    ConstraintReader reader(scene, instance, field);
    std::optional<Joint> joint = (reader.*kind.read)();
    const double stiffness = field["stiffness"].atLeastZero(1e6);
    const double damping = field["damping"].atLeastZero();
    field["saturation"].require(field["saturation"].number(-1) != 0, "not be zero");

    const Actor* subject = reader.subject();
    const Pose place = subject ? subject->frame : instance.pose;
    const ObjectId object = scene.addObject(field, std::string(kind.name), "constraint", Kind::Joint, instance.parent,
                                            joint ? joint->childFrame : place);
    if (!joint)
        return;
    joint->object = object;
    joint->stiffness = stiffness;
    joint->damping = damping;
    scene.prefab.joints.push_back(*joint);
    if (field["saturation"].number(-1) > 0)
        scene.simplify("A constraint's saturation is left out", object);
}

} // namespace

void readConstraints(Scene& scene, const Instance& instance, const Field& constraints)
{
    if (!constraints)
        return;
    std::string keys = "_comment";
    for (const ConstraintKind& kind : kinds) {
        (keys += ' ') += kind.name;
        for (const Field& entry : constraints[kind.name].items())
            readConstraint(scene, instance, entry, kind);
    }
    constraints.allow(keys);
}

} // namespace pfb::superdex
