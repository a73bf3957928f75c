#include "core/formats/rayve/checks/Checks.h"
#include "core/model/Text.h"

namespace pfb::rayve {
namespace {

bool couldBe(const Inspection& in, ObjectId id, std::string_view type)
{
    const std::optional<Behaviour> behaviour = in.types.behaviourOf(type);
    return in.types.isKnown(type) && (!behaviour || suits(*behaviour, in.scene.nodes[id].kind));
}

void checkNumber(const Inspection& in, ObjectId id)
{
    const TypedNode& node = in.nodes[id];
    std::string digits = node.number;
    std::erase(digits, '.');
    report(in.findings, rules::nameNumbered, id,
           formatted(R"(The engine sees the type "{0}{1}", not "{0}".)", node.type, node.number),
           formatted("Rename it so that the number comes before the type: {}{}__{}.{}", node.name, digits, node.type,
                     in.advise({" Edit > Batch Rename does many at once.",
                                " Modify > Search and Replace Names does many at once.",
                                " Tools > Rename Objects does many at once.", ""})));
}

void checkNearMiss(Inspection& in, ObjectId id)
{
    const std::string_view name = withoutNumber(in.nodes[id].name);
    for (std::size_t at = name.find('_', 1); at != std::string_view::npos; at = name.find('_', at + 1)) {
        const std::string_view type = name.substr(at + 1);
        if (name[at - 1] == '_' || !couldBe(in, id, type))
            continue;
        in.isMisnamed[id] = true;
        in.flag(rules::nameNearMiss, id,
                formatted("It has one underscore before \"{}\", not two, so the engine ignores it.", type),
                formatted("Rename it to {}__{}.", name.substr(0, at), type));
        return;
    }
}

void checkTypo(Inspection& in, ObjectId id, const std::vector<std::string_view>& knownTypes)
{
    const TypedNode& node = in.nodes[id];
    const auto meant = closestWord(node.type, knownTypes);
    if (!meant || !couldBe(in, id, *meant))
        return;
    // A "fox" that stands alone is no misspelt "box".
    if (const auto behaviour = in.types.behaviourOf(*meant);
        behaviour && isShape(*behaviour) && !in.scene.nodes[id].parent)
        return;
    in.isMisnamed[id] = true;
    in.flag(rules::typeTypo, id,
            formatted(R"(The engine takes "{}" for a custom type. Did you mean "{}"?)", node.type, *meant),
            formatted("Rename it to {}__{}, or declare [types.{}] in prefab.toml.", node.name, *meant, node.type));
}

} // namespace

void checkNames(Inspection& in)
{
    const std::vector<std::string_view> knownTypes = in.types.knownTypes();
    for (ObjectId id = 0; id < in.nodes.size(); ++id) {
        const TypedNode& node = in.nodes[id];
        if (!node.number.empty())
            checkNumber(in, id);
        if (node.isIgnored())
            checkNearMiss(in, id);
        else if (!node.isKnown)
            checkTypo(in, id, knownTypes);
    }
}

} // namespace pfb::rayve
