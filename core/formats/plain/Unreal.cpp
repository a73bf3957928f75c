#include "core/formats/plain/Unreal.h"

#include "core/formats/plain/Catalogue.h"
#include "core/formats/plain/Proxies.h"
#include "core/model/Text.h"

#include <QRegularExpression>

#include <unordered_map>

namespace pfb::plain {
namespace {

constexpr std::string_view socketPrefix = "SOCKET_";

struct Prefix {
    std::string_view text;
    Fitting fitting;
};

constexpr std::array prefixes{Prefix{"UBX_", Fitting::Box}, Prefix{"USP_", Fitting::Sphere},
                              Prefix{"UCP_", Fitting::Capsule}, Prefix{"UCX_", Fitting::Hull},
                              Prefix{"MCDCX_", Fitting::Hull}};

/// What a proxy may fall short of its solid by, as a share, before it is reported.
constexpr double volumeTolerance = 0.01;
/// Unreal discards a sphere that is less round.
constexpr double leastRoundness = 0.95;
/// A coarse capsule still fills more of its solid than this.
constexpr double leastCapsuleFill = 0.6;

/// Unreal passes over Maya's namespaces.
std::string_view withoutNamespace(std::string_view node)
{
    return node.substr(node.rfind(':') + 1);
}

const Prefix* prefixOf(std::string_view node)
{
    const auto* found = std::ranges::find_if(
        prefixes, [&](const Prefix& prefix) { return withoutNamespace(node).starts_with(prefix.text); });
    return found == prefixes.end() ? nullptr : found;
}

std::string_view beforeLast(char separator, std::string_view text)
{
    return text.substr(0, text.rfind(separator));
}

class PrefixReader {
public:
    PrefixReader(const RawScene& scene, PrefabBuilder& prefab) : m_prefab(prefab), m_proxies(prefab)
    {
        std::vector<std::optional<ObjectId>> lodGroups(scene.nodes.size());
        for (ObjectId id = 0; id < prefab.objects.size(); ++id) {
            const RawNode& node = scene.nodes[id];
            if (node.parent)
                lodGroups[id] = scene.nodes[*node.parent].isLodGroup ? node.parent : lodGroups[*node.parent];
            if (!node.mesh || prefixOf(node.name))
                continue;
            ++m_drawnCount;
            // A LOD group's name stands for its first mesh.
            for (const std::string& name : {node.name, scene.nodes[lodGroups[id].value_or(id)].name}) {
                m_drawn.try_emplace(name, id);
                m_drawnInAnyCase.try_emplace(lowerCase(withoutNamespace(name)), id);
            }
        }
    }

    void add(ObjectId id)
    {
        Object& object = m_prefab.objects[id];
        const Prefix* prefix = prefixOf(object.node);
        if (prefix && object.mesh) {
            addCollider(id, *prefix);
        } else if (prefix) {
            report(m_prefab.findings, rules::colliderOnNull, id, "It has no mesh, so it gives no collision.",
                   "Give the name to a mesh of the collider's shape.");
        } else if (object.kind == Kind::Group && withoutNamespace(object.node).starts_with(socketPrefix)) {
            object.kind = Kind::Marker;
            object.type = "socket";
            object.isSocket = true;
            object.name = withoutNamespace(object.node).substr(socketPrefix.size());
        }
    }

private:
    /// One of exactly that name, in the collider's own namespace, comes first.
    std::optional<ObjectId> meshNamed(std::string_view space, std::string_view name) const
    {
        if (const auto exact = m_drawn.find(std::string(space).append(name)); exact != m_drawn.end())
            return exact->second;
        const auto found = m_drawnInAnyCase.find(lowerCase(name));
        return found == m_drawnInAnyCase.end() ? std::nullopt : std::optional(found->second);
    }

    std::optional<ObjectId> ownerOf(ObjectId id, const Prefix& prefix)
    {
        const std::string_view node = m_prefab.objects[id].node;
        const std::string_view space = node.substr(0, node.size() - withoutNamespace(node).size());
        const std::string_view wanted = withoutNamespace(node).substr(prefix.text.size());
        const std::optional<ObjectId> whole = meshNamed(space, wanted);
        const std::optional<ObjectId> cut = meshNamed(space, beforeLast('_', wanted));
        if (!whole && !cut)
            reportOrphan(id, prefix, wanted);
        if (whole && cut && whole != cut)
            report(m_prefab.findings, rules::colliderAmbiguous, id,
                   formatted("Its name fits both {0} and {1}. Unreal's classic importer gives it to both, and "
                             "Interchange to one; "
                             "here it goes to {0}.",
                             m_prefab.objects[*whole].node, m_prefab.objects[*cut].node),
                   formatted("Rename it to {}_00 if it is for the first; else rename one of the meshes.", node));
        return whole ? whole : cut;
    }

    void addCollider(ObjectId id, const Prefix& prefix)
    {
        const std::optional<ObjectId> owner = ownerOf(id, prefix);
        if (const Fitted* fitted = m_proxies.fitted(id, m_prefab.objects[id].mesh, prefix.fitting)) {
            const bool isKept = checkForm(id, prefix.fitting, *fitted);
            m_proxies.add(id, *fitted,
                          owner && isKept ? std::optional(m_prefab.bodyFor({.object = *owner})) : std::nullopt);
        }
        m_proxies.stopDrawing(id);
    }

    void reportOrphan(ObjectId id, const Prefix& prefix, std::string_view wanted)
    {
        std::optional<ObjectId> meant;
        for (const std::string_view guess : {beforeLast('.', wanted), withoutNumber(wanted)})
            if (const auto found = m_drawnInAnyCase.find(lowerCase(guess)); !meant && found != m_drawnInAnyCase.end())
                meant = found->second;
        if (!meant && m_drawnCount == 1)
            meant = m_drawn.begin()->second;
        report(m_prefab.findings, rules::colliderWithoutMesh, id,
               formatted("No drawn mesh is named {}, so it collides for nothing.", wanted),
               meant ? formatted("Rename it to {}{}_NN, with any number for NN.", prefix.text,
                                 m_prefab.objects[*meant].node)
                     : formatted("Rename it to {} followed by the exact name of its mesh.", prefix.text));
    }

    /// Returns whether Unreal keeps it.
    bool checkForm(ObjectId id, Fitting fitting, const Fitted& fitted)
    {
        const auto [entry, isNew] = m_likenesses.try_emplace(&fitted);
        const Likeness& likeness = isNew ? entry->second = likenessOf(fitted) : entry->second;
        Findings& findings = m_prefab.findings;
        const double percent = std::floor(100 * likeness.filled);
        if (!likeness.hasSixPlanes)
            report(findings, rules::colliderDeformed, id,
                   "It is not a true box: its faces are not three pairs of parallel planes, so Unreal discards it.",
                   "Make it a plain box again, without bevels or holes, or rename it to UCX_.");
        else if (fitting == Fitting::Box && likeness.filled < 1 - volumeTolerance)
            report(findings, rules::colliderDeformed, id,
                   formatted("It is not a true box: it fills {}% of the box that is shown.", percent),
                   "Make it a box again, with right angles, or rename it to UCX_.");
        else if (likeness.roundness < leastRoundness)
            report(findings, rules::colliderDeformed, id,
                   formatted("It is not round: it is {:.0f}% as wide one way as another, so Unreal discards it.",
                             100 * likeness.roundness),
                   "Scale it evenly, or rename it to UCX_.");
        else if (fitting == Fitting::Capsule && likeness.filled < leastCapsuleFill)
            report(findings, rules::colliderDeformed, id,
                   formatted(
                       "It is no capsule: it fills {}% of the one that Unreal lays between its two furthest vertices.",
                       percent),
                   "Give it round ends, each with a vertex at its tip, or rename it to UCX_.")
                .severity = Severity::Warning;
        else if (fitting == Fitting::Hull && likeness.openEdges > 0)
            report(findings, rules::colliderOpen, id,
                   formatted("It is not closed: {} border a hole.", countText(likeness.openEdges, "edge")),
                   "Fill the holes, and merge vertices that lie together.");
        else if (fitting == Fitting::Hull && likeness.filled < 1 - volumeTolerance)
            report(findings, rules::colliderConcave, id,
                   formatted("It is concave: it fills {}% of its convex hull, all of which will block.", percent),
                   "Cut it into convex pieces, each a UCX_ mesh with a number of its own.");
        return likeness.hasSixPlanes && likeness.roundness >= leastRoundness;
    }

    PrefabBuilder& m_prefab;
    Proxies m_proxies;
    std::unordered_map<const Fitted*, Likeness> m_likenesses;
    std::size_t m_drawnCount = 0;
    std::unordered_map<std::string, ObjectId> m_drawn;
    std::unordered_map<std::string, ObjectId> m_drawnInAnyCase;
};

} // namespace

std::vector<std::string> Unreal::collisionNames(const RawScene& scene) const
{
    std::vector<std::string> names;
    for (const RawNode& node : scene.nodes)
        if (prefixOf(node.name) ||
            (node.kind == NodeKind::Null && withoutNamespace(node.name).starts_with(socketPrefix)))
            names.push_back(node.name);
    return names;
}

std::optional<std::string> Unreal::nearMissFix(const std::string& node, bool /*isInUse*/) const
{
    // In other letter case or with another separator; run together; with two letters swapped; at the end.
    static const QRegularExpression nearMiss(R"(^\s*(?i:UBX|USP|UCP|UCX)[-_. ]|^(?:UBX|USP|UCP|UCX)[A-Z][a-z])"
                                             R"(|^U(?:XB|XC)_|[-_. ](?i:UBX|UCP|UCX)[\d._]*$)");
    if (!nearMiss.match(QString::fromStdString(node)).hasMatch())
        return std::nullopt;
    return "Begin the name with exactly UCX_, UBX_, USP_ or UCP_, then the name of its mesh.";
}

void Unreal::apply(const RawScene& scene, PrefabBuilder& prefab) const
{
    prefab.settings.collisionGenerator = name();
    PrefixReader builder(scene, prefab);
    for (ObjectId id = 0; id < prefab.objects.size(); ++id)
        builder.add(id);
}

} // namespace pfb::plain
