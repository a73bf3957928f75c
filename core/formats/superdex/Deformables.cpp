#include "core/formats/superdex/Bodies.h"
#include "core/formats/superdex/Skeleton.h"
#include "core/model/Primitives.h"
#include "core/model/Text.h"

#include <algorithm>

namespace pfb::superdex {
namespace {

const std::string deformableKeys = shapeKeys + "_comment scale rotation translation material useContactSkin ";

/// Returns the density.
double readSoftMaterial(const Field& material)
{
    material.allow(
        "type density massDampingCoefficient stiffnessDampingCoefficient neoHookean stVenantKirchhoff linearElastic "
        "activeNeoHookean activeShapeTargetingArap arap stableNeoHookean activeStableNeoHookean");
    for (const std::string_view law : wordsOf("neoHookean stVenantKirchhoff linearElastic stableNeoHookean")) {
        material[law]["youngsModulus"].positive(1);
        const Field ratio = material[law]["poissonRatio"];
        ratio.require(ratio.number() > -1 && ratio.number() < 0.5, "lie between -1 and 0.5");
    }
    return material["density"].positive(defaultDensity);
}

/// The nodes, each moved by three numbers of the list.
std::vector<glm::dvec3> displaced(std::vector<glm::dvec3> nodes, const Field& list)
{
    const std::vector<double> n = list.numbers();
    if (!n.empty() &&
        list.require(n.size() == 3 * nodes.size(), formatted("have {} numbers, three for each node", 3 * nodes.size())))
        for (std::size_t i = 0; i < nodes.size(); ++i)
            nodes[i] += glm::dvec3(n[3 * i], n[3 * i + 1], n[3 * i + 2]);
    return nodes;
}

/// Adds the object, the body and the actor, which are alike for soft bodies and rods.
Actor& addDeformable(Scene& scene, const Field& field, Actor actor, const std::string& name,
                     const std::string& fullName, std::optional<ObjectId> parent)
{
    const bool isRod = actor.kind == Actor::Kind::Rod;
    actor.object = scene.addObject(field, name, isRod ? "rod" : "soft", Kind::Body, parent, actor.frame);
    actor.body = addBody(scene, field, actor.object, Role::Dynamic);

    const std::string_view collider =
        field["colliderType"].choice("Auto Sdf Mesh Box Sphere Plane None PointCloud", "None");
    const std::string_view special = isRod ? "PointCloud" : "Sdf";
    field["colliderType"].require(collider == "None" || collider == "Auto" || collider == special,
                                  formatted("be None, Auto or {}", special));
    scene.prefab.bodies[*actor.body].isCollidable = collider != "None";

    field["shape"].require(!field["shape"].text().empty(), "be given");
    const ShapeFile* shape = scene.assets.shape(field["shape"]);
    const ShapeFile::Kind wanted = isRod ? ShapeFile::Kind::Polyline : ShapeFile::Kind::Tetrahedra;
    if (shape && requireShape(field, shape->kind == wanted, isRod ? "be a polyline" : "be a mesh of tetrahedra")) {
        actor.shape = shape;
        requireShape(field, !shape->hasUnusedNodes, "use all its nodes");
        // Where an HDF5 file keeps its contact skin is not known.
        requireShape(field,
                     !field["useContactSkin"].flag(false) || shape->hasContactSkin ||
                         field["shape"].text().ends_with(".h5"),
                     "have a contact skin, as useContactSkin is set");
        scene.simplify(isRod ? "Rods fall as rigid bodies" : "Soft bodies fall as rigid bodies", actor.object);
    }
    return scene.addActor(fullName, std::move(actor));
}

Actor& addSoft(Scene& scene, const Field& entry, const Pose& frame, double outerScale, const std::string& name,
               const std::string& fullName, std::optional<ObjectId> parent)
{
    static const std::string keys =
        deformableKeys + "boundaryElementType hasInertia hasStress sdf flow useRecentering nodeDisplacements";
    const Field field = entry.about(nextId(scene.prefab.objects)).allow(keys);
    const glm::dvec3 scale = field["scale"].scale();
    field["scale"].require(field["flow"].text().empty() || scale == glm::dvec3(1), "be 1 while flow is set");
    const glm::dmat4 matrix = shapeMatrix(field, {outerScale, scale});
    const double density = readSoftMaterial(field["material"]);
    Actor& actor = addDeformable(
        scene, field,
        {.kind = Actor::Kind::Soft, .frame = frame, .scale = outerScale, .nodesToWorld = frame.matrix() * matrix}, name,
        fullName, parent);

    SharedMesh drawn;
    if (actor.shape) {
        SharedMesh surface = actor.shape->surface;
        if (field["nodeDisplacements"]) {
            MeshPart part = surface->parts.front();
            std::ranges::transform(displaced(actor.shape->nodes, field["nodeDisplacements"]), part.vertices.begin(),
                                   [](const glm::dvec3& node) { return Vertex{node}; });
            surface = sharedMesh(std::move(part));
        }
        surface = scene.assets.baked(surface, matrix);
        drawn = actor.shape->visual ? scene.assets.baked(actor.shape->visual, matrix) : surface;
        addShape(scene, *actor.body, TriangleMesh{surface}, frame);
        scene.prefab.bodies[*actor.body].mass = enclosedMass(*surface, density).moved(frame);
    }
    addVisual(scene, field, actor.object, glm::dvec3(outerScale), drawn, false);
    return actor;
}

/// Reports what a soft body may not have when a skeleton carries it.
void checkSkinnedSoft(const Field& soft, const Field& whole)
{
    soft["name"].require(soft["name"].text().find_first_of("/\\") == std::string::npos, "not contain a slash");
    soft["hasGravity"].require(!soft["hasGravity"].flag(true), "be false on a skinned soft body");
    const glm::dvec3 scale = soft["scale"].scale();
    soft["scale"].require(isUniform(scale) && smallest(scale) > 0, "be uniform and positive on a skinned soft body");
    soft["colliderType"].require(!soft["colliderType"] || lowerCase(soft["colliderType"].text()) == "none",
                                 "be None on a skinned soft body");
    bool hasAnyTerm = whole["hasGravity"].flag(false);
    for (const char* term : {"hasInertia", "hasStress"}) {
        soft[term].require(!(soft[term].flag(true) && whole[term].flag(false)), "not be true at both levels");
        hasAnyTerm = hasAnyTerm || soft[term].flag(true) || whole[term].flag(false);
    }
    soft.require(hasAnyTerm, "have gravity, inertia or stress");
}

/// One capsule for each segment. Returns them as a mesh.
SharedMesh addCapsules(Scene& scene, const Actor& actor, const std::vector<glm::dvec3>& nodes, double radius)
{
    std::vector<MeshPart> parts;
    for (std::size_t i = 0; i + (actor.shape->isClosedLine ? 0 : 1) < nodes.size(); ++i) {
        const glm::dvec3 step = nodes[(i + 1) % nodes.size()] - nodes[i];
        const Pose pose{nodes[i] + step / 2.0, turnBetween({0, 1, 0}, step)};
        const Capsule capsule{radius, glm::length(step) + 2 * radius};
        addShape(scene, *actor.body, capsule, actor.frame * pose);
        scene.prefab.bodies[*actor.body].mass.add(
            solidMass(Cylinder{radius, glm::length(step)}, actor.frame * pose, 1));
        parts.push_back(Mesh({capsulePart(radius, capsule.length)}).transformed(pose.matrix()).parts.front());
    }
    return std::make_shared<const Mesh>(std::move(parts));
}

} // namespace

void readSoft(Scene& scene, const Instance& instance, const Field& field)
{
    const std::string name = field["name"].text();
    const Field own = field.about(nextId(scene.prefab.objects));
    addSoft(scene, field, instance.place(own.pose(1)), instance.scale, name.empty() ? instance.nameForUnnamed : name,
            instance.fullName(name), instance.parent);
    own.require(own["hasGravity"].flag(true) || own["hasInertia"].flag(true) || own["hasStress"].flag(true),
                "have gravity, inertia or stress");
}

void readSoftSkinned(Scene& scene, const Instance& instance, const Field& entry)
{
    const Field field = entry.about(nextId(scene.prefab.objects))
                            .allow("_comment skeletonParams softParams softAttachLinks enableCollidingLinks hasGravity "
                                   "hasInertia hasStress");
    const Skeleton skeleton = readSkeleton(scene, instance, field["skeletonParams"]);
    scene.prefab.objects[skeleton.actor->object].type = "softSkinned";
    scene.prefab.objects[skeleton.actor->object].properties.append_range(field.properties("skeletonParams softParams"));
    if (skeleton.links.empty())
        return;
    std::set<std::string> linkNames;
    for (const Link& link : skeleton.links) {
        linkNames.insert(link.name);
        scene.prefab.bodies[link.body].detectsContacts = field["enableCollidingLinks"].flag(false);
    }

    const std::vector<Field> softs = field["softParams"].items();
    const std::vector<Field> attachments = field["softAttachLinks"].items();
    field["softAttachLinks"].require(attachments.empty() || attachments.size() == softs.size(),
                                     "be empty, or name one link for each soft body");
    const std::vector<std::string> names = readNames(softs, "soft", linkNames);
    for (std::size_t i = 0; i < softs.size(); ++i) {
        checkSkinnedSoft(softs[i].about(nextId(scene.prefab.objects)), field);
        auto link = skeleton.links.begin();
        if (i < attachments.size())
            link = std::ranges::find(skeleton.links, attachments[i].text(), &Link::name);
        if (link == skeleton.links.end() && !attachments[i].require(false, "name a link"))
            link = skeleton.links.begin();

        const Pose frame = link->start * link->rest.inverse() * skeleton.links[0].rest;
        const Actor soft = addSoft(scene, softs[i], frame, instance.scale, names[i], skeleton.memberName(names[i]),
                                   skeleton.actor->object);
        scene.prefab.bodies[*soft.body].gravity = field["hasGravity"].flag(false) ? std::nullopt : std::optional(0.0);
        scene.prefab.joints.push_back({.object = soft.object,
                                       .parent = link->body,
                                       .child = *soft.body,
                                       .parentFrame = frame,
                                       .childFrame = frame,
                                       .articulated = Articulated::Fixed});
        scene.prefab.contacts.ignoredBodies.insert({{link->body, *soft.body}, {*soft.body, link->body}});
        skeleton.actor->members.push_back(*soft.body);
    }
}

void readRod(Scene& scene, const Instance& instance, const Field& entry)
{
    static const std::string keys =
        deformableKeys + "pointCloudCollider contactElementType contactSkinElementType pose";
    const Field field = entry.about(nextId(scene.prefab.objects)).allow(keys);
    const std::string name = field["name"].text();
    const Pose frame = instance.place(field.pose(1));
    const glm::dvec3 scale = field["scale"].scale();
    const glm::dmat4 matrix = shapeMatrix(field, {instance.scale, scale});
    const Actor actor = addDeformable(
        scene, field,
        {.kind = Actor::Kind::Rod, .frame = frame, .scale = instance.scale, .nodesToWorld = frame.matrix() * matrix},
        name.empty() ? instance.nameForUnnamed : name, instance.fullName(name), instance.parent);
    const bool hasCollider = scene.prefab.bodies[*actor.body].isCollidable;
    field["scale"].require(!hasCollider || isUniform(scale), "be uniform on a rod with a collider");

    SharedMesh drawn;
    if (actor.shape) {
        std::vector<glm::dvec3> nodes = displaced(actor.shape->nodes, field["pose"]["nodeDisplacements"]);
        double length = 0;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            nodes[i] = transformPoint(matrix, nodes[i]);
            length += i > 0 ? glm::distance(nodes[i - 1], nodes[i]) : 0;
        }
        length += actor.shape->isClosedLine ? glm::distance(nodes.back(), nodes.front()) : 0;
        const SharedMesh visual = actor.shape->visual ? scene.assets.baked(actor.shape->visual, matrix) : nullptr;
        // Without a collider a rod has no radius of its own, so that of its visible tube stands in.
        const double radius = visual && !hasCollider
                                  ? visual->area() / (glm::two_pi<double>() * length)
                                  : field["pointCloudCollider"]["radius"].positive(hasCollider ? 0.01 : 0.002) *
                                        largest(glm::abs(scale)) * instance.scale;
        const SharedMesh capsules = addCapsules(scene, actor, nodes, radius);
        drawn = visual ? visual : capsules;
        MassProperties& mass = scene.prefab.bodies[*actor.body].mass;
        mass = mass.withMass(field["material"]["linearDensity"].positive(0.1) * length);
    }
    addVisual(scene, field, actor.object, glm::dvec3(instance.scale), drawn, false);
}

} // namespace pfb::superdex
