#include "app/report/OutlineReport.h"

#include "app/report/Json.h"
#include "app/report/Terminal.h"
#include "core/files/FileSource.h"
#include "core/model/Hierarchy.h"
#include "core/model/Measure.h"
#include "core/model/Text.h"

#include <unordered_map>

namespace pfb {
namespace {

std::string remarkOn(const Prefab& prefab, const Object& object)
{
    if (object.kind == Kind::Ignored)
        return "ignored: " + object.ignoredReason;
    if (object.body && prefab.bodies[*object.body].role == Role::Dynamic)
        return prefab.bodies[*object.body].mass.mass > 0 ? massText(prefab.bodies[*object.body].mass.mass) : "";
    if (object.mesh && !object.isActive)
        return "not drawn";
    if (object.shapes.size() != 1)
        return object.hasShapes() ? countText(object.shapes.size(), "shape") : "";
    const Shape& shape = prefab.shapes[object.shapes.front()];
    const std::string size =
        std::holds_alternative<Plane>(shape.solid) ? "plane" : sizeText(solidSize(shape.solid)) + " m";
    return shape.body ? size : size + ", inactive";
}

Json shapeJson(const Prefab& prefab, const Shape& shape)
{
    const bool isSensor = shape.body && prefab.bodies[*shape.body].role == Role::Sensor;
    return {{"shape", solidName(shape.solid)},
            {"trigger", shape.isTrigger || isSensor},
            {"active", shape.body.has_value()}};
}

Json objectJson(const Prefab& prefab, const Object& object)
{
    const Decomposition parts = decompose(object.world);
    Json json{{"path", object.path},
              {"node", object.node},
              {"name", object.name},
              {"type", object.type},
              {"parent", pathJson(prefab, object.parent)},
              {"kind", kindName(object.kind)},
              {"active", object.isActive},
              {"position", toJson(parts.pose.position)},
              {"rotation", toJson(parts.pose.rotation)},
              {"scale", toJson(parts.scale)}};
    if (const Bounds bounds = tightBounds(prefab, object); !bounds.isEmpty())
        json["bounds"] = {{"min", toJson(bounds.min)}, {"max", toJson(bounds.max)}};
    if (object.mesh && !object.mesh->bounds.isEmpty())
        json["mesh_bounds"] = {{"min", toJson(object.mesh->bounds.min)}, {"max", toJson(object.mesh->bounds.max)}};
    if (const auto direction = object.direction())
        json["direction"] = toJson(*direction);
    json["shapes"] = Json::array();
    for (const ShapeId id : object.shapes)
        json["shapes"].push_back(shapeJson(prefab, prefab.shapes[id]));
    if (object.hasShapes()) {
        const Shape& shape = prefab.shapes[object.shapes.front()];
        json["shape"] = solidName(shape.solid);
        json["size"] = toJson(solidSize(shape.solid));
        json["active"] = shape.body.has_value();
    }
    if (object.body) {
        const Body& body = prefab.bodies[*object.body];
        json["body"] = roleName(body.role);
        if (body.role == Role::Dynamic || (object.kind == Kind::Body && body.mass.mass > 0)) {
            const glm::dmat3& i = body.mass.inertia;
            json["mass"] = body.mass.mass;
            json["centreOfMass"] = toJson(body.mass.centre);
            json["inertia"] = {i[0][0], i[0][1], i[0][2], i[1][1], i[1][2], i[2][2]};
        }
    }
    if (!object.origin.prefab.empty())
        json["instance_of"] = shownPath(object.origin.prefab).string();
    if (!object.origin.overrides.empty())
        json["overrides"] = std::set(std::from_range, object.origin.overrides);
    addSource(json, object.source);
    for (const Property& property : object.properties)
        json["properties"][property.name] = property.text();
    return json;
}

} // namespace

std::string totalsText(const Prefab& prefab)
{
    const Totals totals = totalsOf(prefab);
    return formatted("{}, {}{}, {}", countText(totals.objects, "object"),
                     totals.ignored > 0 ? countText(totals.ignored, "ignored node") + ", " : "",
                     countText(totals.shapes, "shape"), countText(totals.triangles, "triangle"));
}

std::string outlineText(const Prefab& prefab)
{
    struct Pending {
        ObjectId object;
        std::string indent;
        bool isLast;
    };
    const Hierarchy hierarchy(prefab);
    std::vector<Pending> pending;
    const auto pushChildren = [&](std::optional<ObjectId> parent, const std::string& indent) {
        const std::vector<ObjectId>& children = hierarchy.children(parent);
        for (auto child = children.rbegin(); child != children.rend(); ++child)
            pending.push_back({*child, indent, child == children.rbegin()});
    };

    TextTable table;
    pushChildren(std::nullopt, "");
    while (!pending.empty()) {
        const Pending next = std::move(pending.back());
        pending.pop_back();
        const Object& object = prefab.objects[next.object];
        table.addRow({next.indent + (next.isLast ? "└─ " : "├─ ") + object.name,
                      object.type.empty() ? "-" : object.type, remarkOn(prefab, object)});
        pushChildren(next.object, next.indent + (next.isLast ? "   " : "│  "));
    }
    std::string choices;
    for (const Property& choice : prefab.choices)
        choices += printable(choice.name + ": " + choice.text()) + '\n';
    return formatted("{} ({}: {})\n{}{}", printable(prefab.file.filename().string()), prefab.format, totalsText(prefab),
                     choices, table.text());
}

std::string outlineJson(const Prefab& prefab)
{
    Json objects = Json::array();
    Json ignored = Json::array();
    std::unordered_map<const Mesh*, std::size_t> meshNumbers;
    for (const Object& object : prefab.objects) {
        if (object.kind == Kind::Ignored) {
            ignored.push_back(
                {{"node", object.node}, {"reason", object.ignoredReason}, {"parent", pathJson(prefab, object.parent)}});
            continue;
        }
        Json& json = objects.emplace_back(objectJson(prefab, object));
        if (object.mesh) {
            json["mesh"] = meshNumbers.try_emplace(object.mesh.get(), meshNumbers.size()).first->second;
            json["triangles"] = object.mesh->triangleCount();
        }
    }
    Json document{{"file", prefab.file.string()}, {"format", prefab.format}, {"properties", Json::object()}};
    for (const auto* list : {&prefab.choices, &prefab.properties})
        for (const Property& property : *list)
            document["properties"][property.name] = property.text();
    if (prefab.settings.gravity)
        document["gravity"] = toJson(*prefab.settings.gravity);
    document["objects"] = std::move(objects);
    document["ignored"] = std::move(ignored);
    return jsonText(document);
}

std::filesystem::path outlineFileFor(const std::filesystem::path& prefabFile)
{
    // Any other file keeps its ending, so that "crate.fbx" and "crate.pfb.fbx" do not share an outline.
    std::filesystem::path file = prefabFile;
    return endsWithAnyCase(file.stem().string(), ".pfb") ? file.replace_extension(".txt") : file += ".pfb.txt";
}

} // namespace pfb
