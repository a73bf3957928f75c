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
constexpr double leastRoundness = 0.8;

const Prefix* prefixOf(std::string_view node)
{
    const auto* found =
        std::ranges::find_if(prefixes, [&](const Prefix& prefix) { return node.starts_with(prefix.text); });
    return found == prefixes.end() ? nullptr : found;
}

std::string_view beforeLast(char separator, std::string_view text)
{
    return text.substr(0, text.rfind(separator));
}

class PrefixReader {
public:
    explicit PrefixReader(PrefabBuilder& prefab) : m_prefab(prefab), m_proxies(prefab)
    {
        for (ObjectId id = 0; id < prefab.objects.size(); ++id) {
            if (const Object& object = prefab.objects[id]; object.mesh && !prefixOf(object.node)) {
                m_drawn.try_emplace(object.node, id);
                m_drawnInAnyCase.try_emplace(lowerCase(object.node), id);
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
        } else if (object.kind == Kind::Group && object.node.starts_with(socketPrefix)) {
            object.kind = Kind::Marker;
            object.type = "socket";
            object.isSocket = true;
            object.name = object.node.substr(socketPrefix.size());
        }
    }

private:
    void addCollider(ObjectId id, const Prefix& prefix)
    {
        const std::string_view wanted = std::string_view(m_prefab.objects[id].node).substr(prefix.text.size());
        auto owner = m_drawn.find(wanted);
        if (owner == m_drawn.end())
            owner = m_drawn.find(beforeLast('_', wanted));
        if (owner == m_drawn.end())
            reportOrphan(id, prefix, wanted);

        const Fitted* fitted = m_proxies.addShape(id, prefix.fitting,
                                                  owner == m_drawn.end() ? std::nullopt : std::optional(owner->second));
        m_proxies.stopDrawing(id);
        if (fitted)
            checkForm(id, prefix.fitting, *fitted);
    }

    void reportOrphan(ObjectId id, const Prefix& prefix, std::string_view wanted)
    {
        std::optional<ObjectId> meant;
        for (const std::string_view guess :
             {wanted, beforeLast('.', wanted), withoutNumber(wanted), beforeLast('_', wanted)})
            if (const auto found = m_drawnInAnyCase.find(lowerCase(guess)); !meant && found != m_drawnInAnyCase.end())
                meant = found->second;
        if (!meant && m_drawn.size() == 1)
            meant = m_drawn.begin()->second;
        report(m_prefab.findings, rules::colliderWithoutMesh, id,
               formatted("No drawn mesh is named {}, so it collides for nothing.", wanted),
               meant ? formatted("Rename it to {}{}_NN, with any number for NN.", prefix.text,
                                 m_prefab.objects[*meant].node)
                     : formatted("Rename it to {} followed by the exact name of its mesh.", prefix.text));
    }

    void checkForm(ObjectId id, Fitting fitting, const Fitted& fitted)
    {
        const auto [entry, isNew] = m_likenesses.try_emplace(&fitted);
        const Likeness& likeness = isNew ? entry->second = likenessOf(fitted) : entry->second;
        Findings& findings = m_prefab.findings;
        const double percent = std::floor(100 * likeness.filled);
        if (fitting == Fitting::Box && likeness.filled < 1 - volumeTolerance)
            report(findings, rules::colliderDeformed, id,
                   formatted("It is not a true box: it fills {}% of the box that is shown.", percent),
                   "Make it a box again, with right angles, or rename it to UCX_.");
        else if (fitting == Fitting::Sphere && likeness.roundness < leastRoundness)
            report(findings, rules::colliderDeformed, id, "It is not round, but its collision is a sphere around it.",
                   "Scale it evenly, or rename it to UCX_.")
                .severity = Severity::Warning;
        else if (fitting == Fitting::Hull && likeness.openEdges > 0)
            report(findings, rules::colliderOpen, id,
                   formatted("It is not closed: {} border a hole.", countText(likeness.openEdges, "edge")),
                   "Fill the holes, and merge vertices that lie together.");
        else if (fitting == Fitting::Hull && likeness.filled < 1 - volumeTolerance)
            report(findings, rules::colliderConcave, id,
                   formatted("It is concave: it fills {}% of its convex hull, all of which will block.", percent),
                   "Cut it into convex pieces, each a UCX_ mesh with a number of its own.");
    }

    PrefabBuilder& m_prefab;
    Proxies m_proxies;
    std::unordered_map<const Fitted*, Likeness> m_likenesses;
    std::unordered_map<std::string_view, ObjectId> m_drawn;
    std::unordered_map<std::string, ObjectId> m_drawnInAnyCase;
};

} // namespace

std::vector<std::string> Unreal::collisionNames(const RawScene& scene) const
{
    std::vector<std::string> names;
    for (const RawNode& node : scene.nodes)
        if (prefixOf(node.name) || (node.kind == NodeKind::Null && node.name.starts_with(socketPrefix)))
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

void Unreal::apply(const RawScene& /*scene*/, PrefabBuilder& prefab) const
{
    PrefixReader builder(prefab);
    for (ObjectId id = 0; id < prefab.objects.size(); ++id)
        builder.add(id);
}

} // namespace pfb::plain
