#include "core/formats/superdex/Skeleton.h"

#include "core/formats/superdex/Bodies.h"
#include "core/model/Text.h"

#include <algorithm>

namespace pfb::superdex {
namespace {

constexpr std::string_view jointKeys =
    "name type parentLinkFromJoint axis minLimit maxLimit limitStiffness limitDamping inertia friction";
constexpr std::string_view frictionKeys = "viscous coulomb stictionExtra stribeckVel falloffVel preslidingDisplacement";

struct JointType {
    std::string_view name;
    Articulated type;
    std::size_t freedoms;
};

constexpr std::array<JointType, 5> jointTypes{{{"Hard", Articulated::Fixed, 0},
                                               {"Revolute", Articulated::Hinge, 1},
                                               {"Prismatic", Articulated::Slider, 1},
                                               {"Spherical", Articulated::Ball, 3},
                                               {"Free", Articulated::Free, 6}}};

JointType readType(const Field& joint)
{
    const std::string given = lowerCase(joint["type"].text());
    const auto* found =
        std::ranges::find(jointTypes, given, [](const JointType& type) { return lowerCase(type.name); });
    return joint["type"].require(found != jointTypes.end(), "be Hard, Revolute, Prismatic, Spherical or Free")
               ? *found
               : jointTypes[0];
}

/// Splits a flat list into each joint's values; all zeros if it is absent or of the wrong length.
std::vector<std::vector<double>> valuesByJoint(const Field& list, const std::vector<JointType>& types)
{
    std::size_t total = 0;
    for (const JointType& type : types)
        total += type.freedoms;
    std::vector<double> flat = list.numbers();
    if (flat.empty() ||
        !list.require(flat.size() == total, formatted("have {} values, one for each degree of freedom", total)))
        flat.assign(total, 0);
    std::vector<std::vector<double>> values;
    auto next = flat.begin();
    for (const JointType& type : types) {
        values.emplace_back(next, next + static_cast<std::ptrdiff_t>(type.freedoms));
        next += static_cast<std::ptrdiff_t>(type.freedoms);
    }
    return values;
}

/// A joint's values as a translation and a rotation vector, in its frame. A one-axis joint's go along `axis`.
std::pair<glm::dvec3, glm::dvec3> spread(Articulated type, const std::vector<double>& v, const glm::dvec3& axis)
{
    const glm::dvec3 none(0);
    switch (type) {
    case Articulated::Hinge: return {none, axis * v[0]};
    case Articulated::Slider: return {axis * v[0], none};
    case Articulated::Ball: return {none, {v[0], v[1], v[2]}};
    case Articulated::Free: return {{v[0], v[1], v[2]}, {v[3], v[4], v[5]}};
    case Articulated::Fixed: break;
    }
    return {none, none};
}

/// The limits along a direction, measured from `start`. A missing or huge limit is none.
Range readLimits(const Field& joint, const glm::dvec3& direction, double start, double scale)
{
    const auto limit = [&](const char* key, double unbounded) {
        const double value = joint[key].numbers(3).empty() ? unbounded : glm::dot(direction, joint[key].vector());
        return std::abs(value) > 1e30 ? std::copysign(Range::unbounded, value) : (value - start) * scale;
    };
    const auto [low, high] = std::minmax({limit("minLimit", -Range::unbounded), limit("maxLimit", Range::unbounded)});
    return {low, high};
}

class SkeletonReader {
public:
    SkeletonReader(Scene& scene, const Instance& instance, const Field& field) : m_scene(scene), m_field(field)
    {
        const std::string name = field["name"].text();
        const std::string shown = name.empty() ? instance.nameForUnnamed : name;
        m_scale = instance.scale * field["scale"].positive(1);
        m_frame = instance.place(field.pose(1));
        m_skeleton.fullName = instance.fullName(name);
        const ObjectId object = scene.addObject(field, shown.empty() ? "unnamed_articulation" : shown, "articulated",
                                                Kind::Group, instance.parent, m_frame);
        m_skeleton.actor = &scene.addActor(m_skeleton.fullName, {Actor::Kind::Articulation, object, m_frame, m_scale});
    }

    Skeleton read() &&
    {
        const std::vector<Field> links = m_field["links"].items();
        std::vector<Field> joints = m_field["joints"].items();
        m_field["links"].require(!links.empty(), "have at least one link");
        m_field["joints"].require(joints.size() == links.size(),
                                  formatted("have one joint for each of the {} links", links.size()));
        std::vector<JointType> types(links.size(), jointTypes[0]);
        for (std::size_t i = 0; i < std::min(links.size(), joints.size()); ++i)
            types[i] = readType(joints[i].allow(jointKeys));
        joints.resize(links.size(), m_field[""]);

        const std::vector<std::string> linkNames = readNames(links, "link");
        const std::vector<std::string> jointNames = readNames(joints, "joint");
        const auto poses = valuesByJoint(m_field["jointPose"], types);
        const auto velocities = valuesByJoint(m_field["jointVelocities"], types);
        for (std::size_t i = 0; i < links.size(); ++i)
            addLink(links[i].about(nextId(m_scene.prefab.objects)), linkNames[i], joints[i], types[i].type, poses[i],
                    velocities[i]);

        // Joints come after all links, so that a link keeps its plain path when its joint has the same name.
        for (std::size_t i = 0; i < links.size(); ++i) {
            Joint& joint = m_scene.prefab.joints[*m_skeleton.actor->joints[i].joint];
            joint.object = m_scene.addObject(joints[i], jointNames[i], lowerCase(types[i].name), Kind::Joint,
                                             m_skeleton.actor->object, joint.childFrame);
        }
        return std::move(m_skeleton);
    }

private:
    void addLink(const Field& field, const std::string& name, const Field& jointField, Articulated type,
                 const std::vector<double>& pose, const std::vector<double>& velocity)
    {
        static const std::string keys = rigidKeys + "parentLink parentJointFromLink shapeScale";
        field.allow(keys)["name"].require(name.find_first_of(std::string_view("/\\\0", 3)) == std::string::npos,
                                          "not contain a slash");
        std::vector<Link>& links = m_skeleton.links;
        const int index = field["parentLink"].integer(-1);
        const bool hasParent = field["parentLink"].require(index >= -1 && index < std::ssize(links),
                                                           "be -1 or the index of an earlier link") &&
                               index >= 0;
        const Link* parent = hasParent ? &links[index] : nullptr;

        glm::dvec3 axis = jointField["axis"].vector();
        const bool needsAxis = type == Articulated::Hinge || type == Articulated::Slider;
        axis = needsAxis && jointField["axis"].require(glm::length(axis) > 0, "be given, and not be zero")
                   ? glm::normalize(axis)
                   : glm::dvec3(1, 0, 0);
        const auto [slide, turn] = spread(type, pose, axis);
        const Pose toJoint = jointField["parentLinkFromJoint"].allow("rotation translation").pose(m_scale);
        const Pose toLink = field["parentJointFromLink"].allow("rotation translation").pose(m_scale);
        const Pose jointFrame = (parent ? parent->start : m_frame) * toJoint;
        const Pose moved = jointFrame * Pose{slide * m_scale, fromRotationVector(turn)};

        Link link{.name = name,
                  .parent = hasParent ? std::optional<std::size_t>(index) : std::nullopt,
                  .type = type,
                  .hasShape = !field["shape"].text().empty(),
                  .rest = (parent ? parent->rest : m_frame) * toJoint * toLink,
                  .start = moved * toLink};
        const bool isStatic =
            type == Articulated::Fixed && (!parent || m_scene.prefab.bodies[parent->body].role == Role::Static);
        link.object = m_scene.addObject(field, name, "link", Kind::Body, m_skeleton.actor->object, link.start);
        link.body = addRigidBody(m_scene, field, link.object, link.start,
                                 {m_scale, field["shapeScale"].scale(), glm::dvec3(m_scale)}, isStatic, true);
        m_scene.addActor(m_skeleton.memberName(name), {Actor::Kind::Link, link.object, link.start, m_scale, link.body});
        m_skeleton.actor->members.push_back(link.body);

        const Pose alongX{glm::dvec3(0), turnBetween({1, 0, 0}, axis)};
        Joint joint{.parent = parent ? std::optional(parent->body) : std::nullopt,
                    .child = link.body,
                    .parentFrame = (type == Articulated::Free ? jointFrame : moved) * alongX,
                    .childFrame = moved * alongX,
                    .articulated = type};
        std::tie(joint.velocity, joint.spin) = spread(type, velocity, {1, 0, 0});
        readJoint(jointField, joint, axis, pose, link.object);
        m_skeleton.actor->joints.push_back({type, m_scene.prefab.joints.size(), pose});
        m_scene.prefab.joints.push_back(joint);
        links.push_back(std::move(link));
    }

    void readJoint(const Field& field, Joint& joint, const glm::dvec3& axis, const std::vector<double>& pose,
                   ObjectId link)
    {
        if (joint.articulated == Articulated::Free)
            joint.slide = joint.turn = freeRanges;
        if (joint.articulated == Articulated::Free || joint.articulated == Articulated::Fixed)
            return;
        if (joint.articulated == Articulated::Slider)
            joint.slide[0] = readLimits(field, axis, pose[0], m_scale);
        else if (joint.articulated == Articulated::Hinge)
            joint.turn[0] = readLimits(field, axis, pose[0], 1);
        else
            for (int i = 0; i < 3; ++i)
                joint.turn.at(i) = readLimits(field, glm::dmat3(1)[i], pose[i], 1);

        const Field friction = field["friction"].allow(frictionKeys);
        for (const std::string_view key : wordsOf(frictionKeys))
            friction[key].atLeastZero();
        joint.damping = friction["viscous"].atLeastZero();
        joint.friction = friction["coulomb"].atLeastZero();
        field["limitStiffness"].atLeastZero();
        field["limitDamping"].atLeastZero();

        const bool isLimited = field["minLimit"] || field["maxLimit"];
        if (isLimited)
            m_scene.simplify("Joint limits are hard stops here, not springs", link);
        if (field["inertia"].atLeastZero() > 0)
            m_scene.simplify("A joint's own inertia is left out", link);
        if (joint.articulated == Articulated::Ball && !isLimited && joint.damping + joint.friction > 0)
            m_scene.simplify("Friction in a ball joint is left out", link);
    }

    Scene& m_scene;
    const Field& m_field;
    double m_scale;
    Pose m_frame;
    Skeleton m_skeleton;
};

} // namespace

std::vector<std::string> readNames(const std::vector<Field>& entries, const std::string& prefix,
                                   std::set<std::string> taken)
{
    std::vector<std::string> names;
    for (const Field& entry : entries) {
        names.push_back(entry["name"].text());
        entry["name"].require(names.back().empty() || taken.insert(names.back()).second,
                              "be unique in its articulation");
    }
    int counter = 0;
    for (std::string& name : names)
        while (name.empty())
            if (const std::string candidate = formatted("{}_{}", prefix, counter++); taken.insert(candidate).second)
                name = candidate;
    return names;
}

Skeleton readSkeleton(Scene& scene, const Instance& instance, const Field& entry)
{
    const Field field =
        entry.about(nextId(scene.prefab.objects))
            .allow("_comment name scale rotation translation joints links cycles skin jointVelocities jointPose");
    Skeleton skeleton = SkeletonReader(scene, instance, field).read();
    readCycles(scene, skeleton, field["cycles"]);
    if (field["skin"] && !skeleton.links.empty())
        readSkin(scene, skeleton, field["skin"]);
    return skeleton;
}

void readArticulated(Scene& scene, const Instance& instance, const Field& field)
{
    readSkeleton(scene, instance, field);
}

} // namespace pfb::superdex
