#include "core/formats/mukia/Reader.h"

#include "core/assets/Json.h"
#include "core/formats/mukia/Resources.h"
#include "core/formats/mukia/SceneText.h"
#include "core/model/Text.h"

#include <glm/gtx/matrix_operation.hpp>

#include <algorithm>

namespace pfb::mukia {
namespace {

/// Metres. A collider is a grid of these, and each count is rounded down.
constexpr double voxelSize = 0.1;

/// Not a matrix: positions and angles add up along the tree, and scales multiply, each by itself.
struct Transform {
    glm::dvec3 position{0};
    glm::dvec3 rotation{0};
    glm::dvec3 scale{1};

    /// A vertex is rotated, then scaled along the world's axes.
    glm::dmat4 matrix() const
    {
        const auto about = [&](int axis) { return glm::angleAxis(glm::radians(rotation[axis]), glm::dmat3(1)[axis]); };
        return Pose{position}.matrix() *
               glm::dmat4(glm::diagonal3x3(scale) * glm::mat3_cast(about(0) * about(1) * about(2)));
    }
};

glm::dvec3 vectorOr(const Node& node, const char* name, double fallback)
{
    const Value* value = node.find(name);
    return value ? *vectorOf(value->json) : glm::dvec3(fallback);
}

class Builder {
public:
    Builder(const LoadContext& context, SceneText scene) : m_scene(std::move(scene)), m_resources(context, m_prefab) {}

    Imported build() &&
    {
        m_prefab.findings = std::move(m_scene.findings);
        m_prefab.properties = std::move(m_scene.properties);
        addGroups();
        for (const Node& node : m_scene.nodes)
            addObject(node);
        for (Body& body : m_prefab.bodies)
            if (body.role == Role::Dynamic)
                body.mass = body.mass.withMass(number(body.object, "Mass", 1));
        return std::move(m_prefab).finish();
    }

private:
    /// A number that is not finite is reported, and reads as the default.
    double number(ObjectId id, const char* name, double fallback)
    {
        const Value* value = m_scene.nodes[id].find(name);
        if (value && !std::isfinite(*numberOf(value->json)))
            reportNonFinite(id, name, value->line);
        return value && std::isfinite(*numberOf(value->json)) ? *numberOf(value->json) : fallback;
    }

    void reportNonFinite(ObjectId id, const char* name, int line)
    {
        report(m_prefab.findings, pfb::rules::nonFinite, id, formatted("Its {} is infinite or not a number.", name),
               "Give it a finite value.")
            .source.line = line;
    }

    Transform transformOf(ObjectId id)
    {
        const Node& node = m_scene.nodes[id];
        const auto own = [&](const char* name, double fallback) {
            const glm::dvec3 value = vectorOr(node, name, fallback);
            if (!isFinite(value))
                reportNonFinite(id, name, node.find(name)->line);
            return isFinite(value) ? value : glm::dvec3(fallback);
        };
        const Transform outer = node.parent ? m_transforms[*node.parent] : Transform{};
        return {outer.position + own("Position", 0), outer.rotation + own("Rotation", 0),
                outer.scale * own("Scale", 1)};
    }

    void addObject(const Node& node)
    {
        const ObjectId id = nextId(m_prefab.objects);
        const std::string type = node.isCustom() ? node.kind : node.kind.substr(std::string_view("engine.").size());
        const auto given = node.get<std::string>("Name", "");
        const std::string name = given.empty() ? type : given;
        m_transforms.push_back(transformOf(id));
        m_carriers.push_back(node.parent ? m_carriers[*node.parent] : std::nullopt);
        m_prefab.addObject({.node = name,
                            .name = name,
                            .type = type,
                            .hasCustomType = node.isCustom(),
                            .isActive = node.get("Enabled", true),
                            .parent = node.parent,
                            .world = m_transforms.back().matrix(),
                            .source = {.line = node.line}});
        Object& object = m_prefab.objects[id];
        for (const auto& [key, value] : node.values) {
            const bool isRepeated = hasWord("Position Rotation Scale CollisionShape", key);
            if (key != "Name" && (key != "Mesh" || value.json.is_string()))
                object.properties.push_back(
                    {key, propertyValueOf(value.json), isRepeated ? Property::Use::Repeated : Property::Use::Engine});
        }

        if (node.kind == "engine.mesh-container" || node.find("Mesh"))
            addMesh(id);
        else if (node.kind == "engine.collider")
            addCollider(id);
        else if (node.kind == "engine.rigid-body")
            addRigidBody(id);
        else if (node.kind == "engine.camera" || node.kind == "engine.hovering-camera")
            addCamera(id);
        else if (node.isCustom() && node.find("Position"))
            object.kind = Kind::Marker;
    }

    void addMesh(ObjectId id)
    {
        const Node& node = m_scene.nodes[id];
        Object& object = m_prefab.objects[id];
        object.kind = Kind::Mesh;
        if (const Value* mesh = node.find("Mesh"))
            object.mesh = mesh->json.is_string() ? m_resources.meshFile(mesh->json.get<std::string>(), id, mesh->line)
                                                 : m_resources.inlineMesh(mesh->json, id, mesh->line);
        const Value* texture = node.find("Texture0");
        const MaterialId material =
            m_resources.material(node.get<std::string>("Texture0", ""), node.get<std::string>("Texture1", ""), id,
                                 texture ? texture->line : node.line);
        if (object.mesh)
            object.materials = {material};
    }

    /// A camera reads X as yaw and Y as pitch, in radians.
    void addCamera(ObjectId id)
    {
        const glm::dvec3& angles = m_transforms[id].rotation;
        Object& object = m_prefab.objects[id];
        object.kind = Kind::Camera;
        const glm::dvec3 direction(std::cos(angles.y) * std::cos(angles.x), std::sin(angles.y),
                                   std::cos(angles.y) * std::sin(angles.x));
        object.world = Pose{m_transforms[id].position, turnBetween({0, 0, -1}, direction)}.matrix();
        const double fov = number(id, "Fov", 0);
        object.camera = {direction, fov > 0 && fov < 180 ? std::optional(fov) : std::nullopt};
    }

    void addRigidBody(ObjectId id)
    {
        m_prefab.objects[id].kind = Kind::Body;
        m_carriers[id] = m_prefab.bodyFor({.object = id, .role = Role::Dynamic, .gravity = number(id, "Gravity", 9.8)});
        m_prefab.simplifications = {"The engine's own fall is not physical, so Gravity is taken as an acceleration and "
                                    "AirResistance is left out."};
    }

    LayerId groupOf(ObjectId id)
    {
        const Value* value = m_scene.nodes[id].find("CollisionGroup");
        const std::string name = value ? value->json.get<std::string>() : "Default";
        if (!name.empty() && std::ranges::contains(m_scene.groups, name, &CollisionGroup::name))
            return m_prefab.layerNamed(name);
        if (value)
            report(m_prefab.findings, rules::collisionGroup, id,
                   formatted("The collision group \"{}\" is not registered.", name),
                   "Register it in the game and save the scene again, or use \"Default\".")
                .source.line = value->line;
        return 0;
    }

    /// A collider starts at its node, and reaches from there along the world's axes.
    void addCollider(ObjectId id)
    {
        const Node& node = m_scene.nodes[id];
        const bool isTrigger = node.get("IsTrigger", false);
        m_prefab.objects[id].kind = isTrigger ? Kind::Field : Kind::Shape;
        const LayerId group = groupOf(id);
        const Value* value = node.find("CollisionShape");
        if (!value)
            return;
        const glm::dvec3 written =
            m_transforms[id].scale *
            (value->json.contains("Dimensions") ? *vectorOf(value->json.at("Dimensions")) : glm::dvec3(1));
        if (!isFinite(written))
            return reportNonFinite(id, "size", value->line);
        const glm::dvec3 voxels = glm::floor(glm::abs(written) / voxelSize + 1e-4);
        const bool isThin = smallest(voxels) < 1;
        const glm::dvec3 reach = isThin ? written : glm::sign(written) * voxels * voxelSize;
        if (isThin)
            report(m_prefab.findings, rules::colliderThin, id,
                   formatted("It measures {} m. The engine fills it with whole voxels of {} m, so it has no collision.",
                             sizeText(glm::abs(written)), voxelSize),
                   formatted("Make it at least {} m along every axis.", voxelSize))
                .source.line = value->line;

        // The engine's sphere is the largest that fits its dimensions.
        const Solid solid = value->type.ends_with("SphereCollision") ? Solid(Sphere{smallest(glm::abs(reach)) / 2})
                                                                     : Solid(Box{glm::abs(reach)});
        Shape shape{id, std::nullopt, solid, {m_transforms[id].position + reach / 2.0}, group};
        if (m_prefab.objects[id].isActive && !isThin)
            shape.body = m_carriers[id] && !isTrigger ? *m_carriers[id]
                                                      : m_prefab.bodyFor({id, isTrigger ? Role::Sensor : Role::Static});
        m_prefab.addShape(shape, solidMass(solid, shape.pose, defaultDensity));
    }

    void addGroups()
    {
        const std::vector<CollisionGroup>& groups = m_scene.groups;
        if (!groups.empty())
            m_prefab.layers[defaultLayer].name = groups.front().name;
        for (const CollisionGroup& own : groups)
            for (std::size_t other = 0; other < groups.size(); ++other)
                if (!own.name.empty() && !groups[other].name.empty() && (own.collidesWith >> other & 1) == 0)
                    m_prefab.contacts.ignoredLayers.insert(
                        {m_prefab.layerNamed(own.name), m_prefab.layerNamed(groups[other].name)});
    }

    SceneText m_scene;
    PrefabBuilder m_prefab;
    Resources m_resources;
    std::vector<Transform> m_transforms;
    std::vector<std::optional<BodyId>> m_carriers;
};

Imported prefabOfMesh(const std::filesystem::path& file, const ReadMesh& mesh)
{
    const std::string name = file.stem().string();
    PrefabBuilder prefab;
    const ObjectId object = prefab.addObject({.node = name,
                                              .name = name,
                                              .type = "mesh",
                                              .kind = Kind::Mesh,
                                              .mesh = mesh.mesh,
                                              .materials = {prefab.materials.add({})}});
    reportFaults(prefab.findings, mesh, object, 0);
    return std::move(prefab).finish();
}

} // namespace

std::vector<Rule> Reader::rules() const
{
    return {rules::all.begin(), rules::all.end()};
}

Result<Imported> Reader::read(const LoadContext& context)
{
    if (endsWithAnyCase(context.file.string(), ".mesh"))
        return readMeshFile(context.source, context.file).transform([&](const ReadMesh& mesh) {
            return prefabOfMesh(context.file, mesh);
        });
    return context.source.read(context.file)
        .and_then([&](const Bytes& bytes) { return parseScene(context.file, bytes); })
        .transform([&](SceneText scene) { return Builder(context, std::move(scene)).build(); });
}

} // namespace pfb::mukia
