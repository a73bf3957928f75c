#include "core/formats/superdex/Bodies.h"

#include "core/model/Primitives.h"
#include "core/model/Text.h"

#include <glm/gtx/matrix_operation.hpp>

namespace pfb::superdex {
namespace {

double readFriction(const Field& contact)
{
    constexpr std::string_view positive =
        "penaltyCoefficient preslidingDisplacement objScale collidingPenaltyLengthScale";
    constexpr std::string_view atLeastZero =
        "viscousFrictionCoefficient normalViscousDampingCoefficient penaltySmoothingHalfDistance "
        "penaltyThresholdExtraPadding collidingPenaltyThresholdPadding frictionFalloffVel alignmentSmoothingFraction";
    static const std::string all = std::string(positive) + ' ' + std::string(atLeastZero) +
                                   " coulombFrictionCoefficient penaltyThresholdDefault distanceErrorBound "
                                   "maxAlignmentNormals frictionWithColliderNormal preferElastoPlasticFriction";
    if (!contact.allow(all))
        return defaultFriction;
    for (const std::string_view key : wordsOf(positive))
        contact[key].positive(1);
    for (const std::string_view key : wordsOf(atLeastZero))
        contact[key].atLeastZero();
    contact["maxAlignmentNormals"].require(std::abs(contact["maxAlignmentNormals"].number()) <= 1, "be from -1 to 1");
    return contact["coulombFrictionCoefficient"].atLeastZero(defaultFriction);
}

glm::dmat3 scaledInertia(const Field& field, const std::vector<double>& n, const glm::dvec3& scale)
{
    const glm::dmat3 inertia(n[0], n[1], n[2], n[1], n[3], n[4], n[2], n[4], n[5]);
    const glm::dmat3 spread = spreadOf(inertia);
    const double slack = 1e-5 * trace(inertia);
    if (std::min({spread[0][0], spread[1][1], spread[2][2]}) < -slack || !(glm::determinant(inertia) > 0))
        field.report(rules::doubtfulInertia, "No body can have this inertia; it is used all the same.",
                     "Each principal moment must be positive, and no more than the other two together.");
    const glm::dmat3 stretch = glm::diagonal3x3(scale);
    const glm::dmat3 scaled = stretch * spread * stretch * std::abs(scale.x * scale.y * scale.z);
    return glm::dmat3(trace(scaled)) - scaled;
}

/// In the actor's frame. `unit` is the shape's at density 1, if it has a volume.
MassProperties readMass(const Field& field, const MassProperties& unit, const glm::dvec3& scale, bool isLink)
{
    const Field mass = field["mass"];
    const Field density = field["density"];
    const Field centre = field["centerOfMass"];
    const Field inertia = field["momentOfInertia"];
    if (mass && density && isLink && field["shape"])
        density.require(false, "not be given beside mass on a link");
    else if (mass && density)
        density.report(rules::valueIgnored, "Both mass and density are given; mass wins.", "Remove one of them.");
    if (static_cast<bool>(centre) != static_cast<bool>(inertia))
        (centre ? centre : inertia)
            .report(rules::doubtfulInertia,
                    "Only one of centerOfMass and momentOfInertia is given; the other comes from the mesh.",
                    "Give both, or neither.");
    if (isLink && !field["shape"] && !(mass && centre && inertia))
        return {};

    const double explicitMass = mass.positive(0) * std::abs(scale.x * scale.y * scale.z);
    MassProperties result =
        unit.withMass(explicitMass > 0 ? explicitMass : unit.mass * density.positive(defaultDensity));
    if (!centre.numbers(3).empty())
        result.centre = centre.vector() * scale;
    if (const std::vector<double> entries = inertia.numbers(6); !entries.empty())
        result.inertia = scaledInertia(inertia, entries, scale);
    return result;
}

/// Returns what is drawn for it.
SharedMesh addImplicit(Scene& scene, const Field& field, BodyId body, const ShapeFile& shape, const glm::dmat4& matrix,
                       const Pose& frame)
{
    const glm::dvec3 origin = transformPoint(matrix, shape.pose.position);
    const glm::dvec3 scale = glm::abs(decompose(matrix).scale);
    if (shape.kind == ShapeFile::Kind::Plane) {
        const glm::dvec3 normal =
            glm::transpose(glm::inverse(glm::dmat3(matrix))) * (shape.pose.rotation * glm::dvec3(0, 1, 0));
        addShape(scene, body, Plane{}, frame * Pose{origin, turnBetween({0, 1, 0}, normal)});
        scene.planeNormal = scene.planeNormal.value_or(frame.rotation * normal);
        return nullptr;
    }
    if (shape.kind == ShapeFile::Kind::Box) {
        const glm::dmat4 box = glm::scale(matrix * shape.pose.matrix(), shape.size);
        addShape(scene, body, Box{glm::abs(decompose(box).scale)}, frame * decompose(box).pose);
        return std::make_shared<const Mesh>(Mesh({unitBox()}).transformed(box));
    }
    requireShape(field, isUniform(scale), "be scaled equally along all axes, as it is a sphere");
    const double diameter = shape.size.x * largest(scale);
    addShape(scene, body, Sphere{diameter / 2}, frame * Pose{origin});
    return std::make_shared<const Mesh>(Mesh({capsulePart(diameter / 2, diameter)}).transformed(Pose{origin}.matrix()));
}

void addMeshCollider(Scene& scene, const Field& type, BodyId body, const SharedMesh& surface, const Pose& frame)
{
    const std::string_view name = type.choice("Auto Sdf Mesh Box Sphere Plane None PointCloud", "Auto");
    type.require(name != "Plane" && name != "PointCloud", "suit a mesh: Auto, Sdf, Mesh, Box, Sphere or None");
    const Pose centred = frame * Pose{surface->bounds.centre()};
    if (name == "Box")
        addShape(scene, body, Box{surface->bounds.size()}, centred);
    else if (name == "Sphere")
        addShape(scene, body, Sphere{smallest(surface->bounds.size()) / 2}, centred);
    else
        addShape(scene, body, TriangleMesh{surface}, frame);
    scene.prefab.bodies[body].isCollidable = name != "None";
}

} // namespace

bool isUniform(const glm::dvec3& scale)
{
    return largest(glm::abs(scale)) - smallest(glm::abs(scale)) <= 1e-4 * largest(glm::abs(scale));
}

bool requireShape(const Field& field, bool holds, const std::string& expectation)
{
    if (!holds)
        field["shape"].report(rules::unsuitableShape, "The shape must " + expectation + '.',
                              "Use another shape file, or another kind of actor.");
    return holds;
}

glm::dmat4 shapeMatrix(const Field& field, const Scales& scales)
{
    const Pose offset{field["shapeTranslation"].vector() * scales.outer, field["shapeRotation"].rotation()};
    return glm::scale(offset.matrix(), scales.own * scales.outer);
}

BodyId addBody(Scene& scene, const Field& field, ObjectId object, Role role)
{
    scene.layerOfBody.push_back(scene.prefab.layerNamed(field["layer"].text()));
    return scene.prefab.bodyFor({.object = object,
                                 .role = role,
                                 .friction = readFriction(field["contact"]),
                                 .gravity = field["hasGravity"].flag(true) ? std::nullopt : std::optional(0.0)});
}

void addShape(Scene& scene, BodyId body, Solid solid, const Pose& pose)
{
    scene.prefab.addShape({scene.prefab.bodies[body].object, body, std::move(solid), pose, scene.layerOfBody[body]});
}

void addVisual(Scene& scene, const Field& field, ObjectId object, const glm::dvec3& scale, const SharedMesh& fallback,
               bool isStatic)
{
    scene.looksAuthoredInStudio = scene.looksAuthoredInStudio || !field["renderModel"].text().empty();
    Object& target = scene.prefab.objects[object];
    if (const RenderModel* model = scene.assets.renderModel(field["renderModel"])) {
        const Pose offset{field["renderModelTranslation"].vector(), field["renderModelRotation"].rotation()};
        const glm::dmat4 matrix = glm::scale(glm::dmat4(glm::diagonal3x3(scale)) * offset.matrix(),
                                             field["renderModelScale"].vector(glm::dvec3(1)));
        target.mesh = scene.assets.baked(model->mesh, matrix);
        target.materials = model->materials;
    } else if (fallback) {
        target.mesh = fallback;
        target.materials.assign(fallback->parts.size(), scene.plainMaterial(isStatic));
    }
}

BodyId addRigidBody(Scene& scene, const Field& field, ObjectId object, const Pose& frame, const Scales& scales,
                    bool isStatic, bool isLink)
{
    const BodyId body = addBody(scene, field, object, isStatic ? Role::Static : Role::Dynamic);
    const Field density = field["boundarySubsampling"]["subsamplingDensity"];
    density.require(density.atLeastZero() <= 1, "be from 0 to 1");
    const bool hasPath = !field["shape"].text().empty();
    field["shape"].require(hasPath || isLink, "be given");

    const glm::dmat4 matrix = shapeMatrix(field, scales);
    const ShapeFile* shape = scene.assets.shape(field["shape"]);
    SharedMesh drawn;
    MassProperties unit;
    if (shape && shape->isMesh()) {
        const SharedMesh surface = scene.assets.baked(shape->surface, matrix);
        drawn = shape->visual ? scene.assets.baked(shape->visual, matrix) : surface;
        unit = enclosedMass(*surface, 1);
        if (!(unit.mass > 0))
            unit = {0, surface->bounds.centre()};
        requireShape(field, isStatic || unit.mass > 0,
                     "enclose a volume, with its faces pointing outwards, as the body moves");
        addMeshCollider(scene, field["colliderType"], body, surface, frame);
    } else if (shape && requireShape(field, shape->kind != ShapeFile::Kind::Polyline, "not be a polyline")) {
        const bool isUsable = requireShape(field, shape->kind != ShapeFile::Kind::Box, "not be an implicit box") &&
                              requireShape(field, isStatic, "be a mesh, as the body moves");
        if (isUsable || shape->kind != ShapeFile::Kind::Plane) {
            drawn = addImplicit(scene, field, body, *shape, matrix, frame);
            unit = solidMass(scene.prefab.shapes.back().solid, frame.inverse() * scene.prefab.shapes.back().pose, 1);
        }
    }
    scene.prefab.bodies[body].mass =
        readMass(field, unit, (hasPath ? scales.own : glm::dvec3(1)) * scales.outer, isLink).moved(frame);
    addVisual(scene, field, object, scales.render, drawn, isStatic);
    return body;
}

void readRigid(Scene& scene, const Instance& instance, const Field& entry)
{
    static const std::string keys =
        rigidKeys + "_comment scale rotation translation isStatic linearVelocity angularVelocity";
    const Field field = entry.about(nextId(scene.prefab.objects)).allow(keys);
    const std::string name = field["name"].text();
    const Pose frame = instance.place(field.pose(1));
    const bool isStatic = field["isStatic"].flag(false);
    const glm::dvec3 scale = field["scale"].scale();

    const ObjectId object = scene.addObject(field, name.empty() ? instance.nameForUnnamed : name, "rigid", Kind::Body,
                                            instance.parent, frame);
    const BodyId body =
        addRigidBody(scene, field, object, frame, {instance.scale, scale, scale * instance.scale}, isStatic, false);
    scene.prefab.bodies[body].velocity = field["linearVelocity"].vector();
    scene.prefab.bodies[body].spin = field["angularVelocity"].vector();
    scene.addActor(instance.fullName(name),
                   {isStatic ? Actor::Kind::StaticRigid : Actor::Kind::Rigid, object, frame, instance.scale, body});
}

} // namespace pfb::superdex
