#include "core/formats/rayve/checks/Checks.h"
#include "core/model/Text.h"

#include <algorithm>

namespace pfb::rayve {
namespace {

/// By the share of its bounds that the proxy fills: all for a box, π/4 for a cylinder, π/6 for a sphere.
std::string_view guessSolid(std::string_view type, const Mesh& proxy)
{
    if (type.contains("cap"))
        return "capsule";
    const glm::dvec3 size = proxy.bounds.size();
    const double share = std::abs(enclosedMass(proxy, 1).mass) / (size.x * size.y * size.z);
    if (share < 0.6)
        return "sphere";
    return share < 0.9 ? "cylinder" : "box";
}

} // namespace

void checkUnknownShapeTypes(Inspection& in)
{
    if (std::ranges::any_of(in.nodes, [](const TypedNode& node) { return node.is(isShape); }))
        return;
    std::vector<bool> hasChildren(in.nodes.size());
    for (const RawNode& node : in.scene.nodes)
        if (node.parent)
            hasChildren[*node.parent] = true;

    std::map<std::string, std::string_view> guesses;
    bool anyHasParent = false;
    for (ObjectId id = 0; id < in.nodes.size(); ++id) {
        const RawNode& raw = in.scene.nodes[id];
        if (!in.nodes[id].isCustom || in.nodes[id].isKnown || in.isMisnamed[id] || hasChildren[id] || !raw.mesh)
            continue;
        const std::string type = in.types.key(in.nodes[id].type);
        if (!guesses.contains(type))
            guesses[type] = guessSolid(type, *in.scene.meshes[*raw.mesh]);
        in.isMisnamed[id] = in.prefab.objects[id].parent.has_value();
        anyHasParent = anyHasParent || in.isMisnamed[id];
    }
    if (guesses.empty())
        return;

    std::vector<std::string> types;
    std::string lines = "[types]";
    for (const auto& [type, solid] : guesses) {
        types.push_back(type);
        lines += formatted("\n\"{}\" = {{ behaves_as = \"{}\" }}", type, solid);
    }
    Finding& finding = report(in.findings, rules::unknownShapeTypes, std::nullopt,
                              formatted("No node has a known shape type, so there is no collision. Unknown types on "
                                        "meshes without children: {}.",
                                        joined(types)),
                              "If those are the project's shapes, say so in prefab.toml:\n" + lines);
    if (!anyHasParent)
        finding.severity = Severity::Note;
}

} // namespace pfb::rayve
