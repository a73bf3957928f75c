#include "core/formats/godot/Level.h"
#include "core/rules/Catalogue.h"

#include <algorithm>

namespace pfb::godot {

namespace {

/// In GDScript or C#.
bool mayBuildCollision(std::string_view code)
{
    std::string plain = lowerCase(code);
    std::erase(plain, '_');
    constexpr std::array signs{
        "collisionshape3d.new", "collisionshape.new", "new collisionshape", "staticbody3d.new",     "staticbody.new",
        "new staticbody",       "createtrimesh",      "createconvex",       "createmultipleconvex", "setcellitem",
        "bodyaddshape",         "shapeowneraddshape", ".shape =",           "csgbox3d.new",         "usecollision ="};
    return std::ranges::any_of(signs, [&](const char* sign) { return plain.contains(sign); });
}

bool mayBuildCollision(Library& library, const Value& script)
{
    if (!script.link())
        return mayBuildCollision(script["script/source"].text());
    const Workspace::Target& target = library.workspace().targetOf(*script.link());
    const auto read = [&](ProjectFiles& files) {
        return mayBuildCollision(asText(files.read(target.file).value_or(Bytes())));
    };
    return target.exists && library.workspace().files().asset(target.file, read, "builds collision");
}

} // namespace

void noteScripts(Level& level)
{
    std::set<const void*> seen;
    std::set<std::string> builders;
    for (const NodeId id : level.order) {
        const Node& node = level.tree[id];
        const Value& script = node["script"];
        if (node.type == "InstancePlaceholder")
            builders.emplace(node["instance_placeholder"].text());
        if (!script.isNull() &&
            seen.insert(script.link() ? static_cast<const void*>(script.link()) : script.resource()).second &&
            mayBuildCollision(level.library, script))
            builders.insert(script.link() ? script.link()->path : "the script of " + node.name);
    }
    if (!seen.empty())
        level.prefab.simplifications.emplace_back("Scripts are not run.");
    if (!builders.empty())
        report(level.prefab.findings, pfb::rules::scripted, std::nullopt,
               formatted("Scripts are not run here, and {} may add or change collision.",
                         listText({std::from_range, builders})),
               "Check that part in the game.");
}

} // namespace pfb::godot
