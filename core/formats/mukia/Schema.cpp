#include "core/formats/mukia/Schema.h"

#include "core/assets/Json.h"
#include "core/formats/mukia/MeshJson.h"
#include "core/model/Text.h"

#include <algorithm>

namespace pfb::mukia {
namespace {

const std::map<std::string_view, std::string_view> propertiesByKind{
    {"engine.node", ""},
    {"engine.node3d", "Position Rotation Scale"},
    {"engine.mesh-container", "Position Rotation Scale Mesh Texture0 Texture1"},
    {"engine.collider", "Position Rotation Scale CollisionShape IsTrigger CollisionGroup ChangeShapeTransform"},
    {"engine.rigid-body", "Position Rotation Scale Mass Gravity AirResistance Collider"},
    {"engine.camera", "Position Rotation Scale Fov IsCurrentCamera SkyColor"},
    {"engine.hovering-camera", "Position Rotation Scale Fov IsCurrentCamera SkyColor CameraSpeed Sensitivity"},
};

struct Type {
    std::string_view names; ///< The first is the usual one.
    std::string_view properties;
    bool (*accepts)(const Value&);
};

bool isJson(const Value& value)
{
    return value.form == Value::Form::Json;
}

const std::array<Type, 7> types{{
    {"System.Single System.Int32", "Mass Gravity AirResistance Fov CameraSpeed Sensitivity",
     [](const Value& v) { return isJson(v) && numberOf(v.json).has_value(); }},
    {"System.Boolean", "Enabled IsTrigger ChangeShapeTransform IsCurrentCamera",
     [](const Value& v) { return v.json.is_boolean(); }},
    {"System.String", "Name Texture0 Texture1 CollisionGroup",
     [](const Value& v) { return isJson(v) && v.json.is_string(); }},
    {"MukiaEngine.Vector3", "Position Rotation Scale", [](const Value& v) { return vectorOf(v.json).has_value(); }},
    {"MukiaEngine.Mesh", "Mesh",
     [](const Value& v) { return v.form == Value::Form::ResourcePath || v.json.is_object(); }},
    {"MukiaEngine.Physics.CubeCollision MukiaEngine.Physics.SphereCollision", "CollisionShape",
     [](const Value& v) {
         return v.json.is_object() && (!v.json.contains("Dimensions") || vectorOf(v.json.at("Dimensions")));
     }},
    {"MukiaEngine.Physics.Collider", "Collider", [](const Value& v) { return v.form == Value::Form::NodeReference; }},
}};

std::string suggest(std::string_view word, const std::vector<std::string_view>& known)
{
    const auto meant = closestWord(word, known);
    return meant ? formatted("Did you mean {}?", *meant) : formatted("Use one of: {}.", joined(known));
}

} // namespace

std::optional<Objection> judgeKind(const Node& node)
{
    if (node.isCustom() || propertiesByKind.contains(node.kind))
        return std::nullopt;
    std::vector<std::string_view> kinds;
    kinds.reserve(propertiesByKind.size());
    for (const auto& kind : propertiesByKind)
        kinds.push_back(kind.first);
    return Objection{rules::sceneUnknownName, formatted("The engine has no node kind {}.", node.kind),
                     suggest(node.kind, kinds)};
}

std::optional<Objection> judgeProperty(const Node& node, const std::string& name, const Value& value)
{
    if (const auto kind = propertiesByKind.find(node.kind); kind != propertiesByKind.end()) {
        std::vector<std::string_view> known = wordsOf(kind->second);
        known.insert(known.begin(), {"Name", "Enabled"});
        if (!std::ranges::contains(known, name))
            return Objection{rules::sceneUnknownName, formatted("{} has no property {}.", node.kind, name),
                             suggest(name, known)};
    }

    const auto* expected =
        std::ranges::find_if(types, [&](const Type& type) { return hasWord(type.properties, name); });
    if (expected == types.end() || value.json.is_null())
        return std::nullopt;
    const std::string_view usual = wordsOf(expected->names).front();
    if (!hasWord(expected->names, value.type)) {
        const bool isKnown =
            hasWord("System.Double System.Int64 System.UInt32", value.type) ||
            std::ranges::any_of(types, [&](const Type& type) { return hasWord(type.names, value.type); });
        return isKnown ? Objection{rules::sceneValue, formatted("{} is a {}, not a {}.", name, usual, value.type),
                                   formatted("Write its type as {}.", usual)}
                       : Objection{rules::sceneUnknownName,
                                   formatted("The engine has no type {} for {}.", value.type, name),
                                   suggest(value.type, wordsOf(expected->names))};
    }
    if (!expected->accepts(value))
        return Objection{rules::sceneValue, formatted("{} is no valid {}.", briefText(value.json), usual),
                         formatted("Give {} a value of that type.", name)};
    return std::nullopt;
}

} // namespace pfb::mukia
