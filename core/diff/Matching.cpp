#include "core/diff/Matching.h"

#include "core/model/Fingerprint.h"
#include "core/model/Text.h"

#include <map>
#include <unordered_map>

namespace pfb {
namespace {

using Hash = std::uint64_t;

Hash hashOf(std::string_view text)
{
    return Fingerprint().add(text).value();
}

constexpr double matchingStep = 0.005;

std::array<Hash, 2> cellsOf(const glm::dmat4& matrix)
{
    return {Fingerprint(0).add(matrix, matchingStep).value(), Fingerprint(1).add(matrix, matchingStep).value()};
}

/// What two objects may have in common.
enum Trait : unsigned {
    Parent = 1,
    Node = 2,
    Name = 4,
    Stem = 8,
    Type = 16,
    Content = 32,
    WorldPose = 64,
    LocalPose = 128,
    SourceId = 256,
};

struct MatchKeys {
    std::optional<ObjectId> parent;
    std::size_t depth = 0;
    bool isIgnored = false;
    Hash node, name, stem, type, content;
    Hash sourceId; ///< Zero if it has none.
    std::array<Hash, 2> worldPose, localPose;
};

std::vector<MatchKeys> keysOf(const Prefab& prefab)
{
    std::vector<MatchKeys> all;
    all.reserve(prefab.objects.size());
    for (const Object& object : prefab.objects) {
        const auto parent = object.parentInFile();
        Fingerprint content;
        if (object.mesh)
            content.add(object.mesh->bounds.size(), matchingStep).add(object.mesh->triangleCount());
        all.push_back({parent, parent ? all[*parent].depth + 1 : 0, object.kind == Kind::Ignored, hashOf(object.node),
                       hashOf(object.name), hashOf(withoutCopyNumber(object.name)), hashOf(lowerCase(object.type)),
                       content.value(), object.origin.id.empty() ? 0 : hashOf(object.origin.id), cellsOf(object.world),
                       cellsOf(parent ? glm::inverse(prefab.objects[*parent].world) * object.world : object.world)});
    }
    return all;
}

struct Pass {
    unsigned traits;
    bool mustBeOnly = false; ///< Matches only where each side has just one such object left.
    int grid = 0;
};

class Matcher {
public:
    Matcher(const Prefab& before, const Prefab& after)
        : m_old(keysOf(before)), m_new(keysOf(after)), m_matching{std::vector<std::optional<ObjectId>>(m_old.size()),
                                                                  std::vector<std::optional<ObjectId>>(m_new.size())}
    {
    }

    Matching match() &&
    {
        const auto everything = [](const std::vector<MatchKeys>& side) {
            std::vector<ObjectId> ids(side.size());
            for (ObjectId id = 0; id < ids.size(); ++id)
                ids[id] = id;
            return ids;
        };
        const std::vector<ObjectId> oldIds = everything(m_old);
        const std::vector<ObjectId> newIds = everything(m_new);

        const auto withSourceId = [](std::vector<ObjectId> ids, const std::vector<MatchKeys>& side) {
            std::erase_if(ids, [&](ObjectId id) { return side[id].sourceId == 0; });
            return ids;
        };
        run({SourceId, true}, withSourceId(oldIds, m_old), withSourceId(newIds, m_new));
        // Copies that only changed numbers are told by their place. What has a name of its own is told by that.
        for (const Pass& pass : {Pass{Node | WorldPose | Content}, Pass{Stem | Type | WorldPose | Content},
                                 Pass{Stem | Type | WorldPose | Content, false, 1}, Pass{Stem | Type, true}})
            run(pass, oldIds, newIds);
        matchFromTheTopDown();
        for (const Pass& pass :
             {Pass{Node, true}, Pass{Name | WorldPose, true}, Pass{Type | Content | WorldPose, true}})
            run(pass, oldIds, newIds);
        return std::move(m_matching);
    }

private:
    /// The rest are told apart within their parent, so parents must be matched first.
    void matchFromTheTopDown()
    {
        std::map<std::optional<ObjectId>, std::vector<ObjectId>> oldChildren;
        for (ObjectId id = 0; id < m_old.size(); ++id)
            if (!m_matching.newOfOld[id])
                oldChildren[m_old[id].parent].push_back(id);
        std::map<std::size_t, std::vector<ObjectId>> levels;
        for (ObjectId id = 0; id < m_new.size(); ++id)
            if (!m_matching.oldOfNew[id])
                levels[m_new[id].depth].push_back(id);

        for (const auto& level : levels) {
            std::vector<ObjectId> candidates;
            for (const ObjectId id : level.second) {
                const auto parent = m_new[id].parent ? m_matching.oldOfNew[*m_new[id].parent] : std::nullopt;
                if (const auto siblings =
                        parent || !m_new[id].parent ? oldChildren.extract(parent) : decltype(oldChildren)::node_type())
                    candidates.insert(candidates.end(), siblings.mapped().begin(), siblings.mapped().end());
            }
            for (const Pass& pass : {Pass{Stem | Type | LocalPose}, Pass{Stem | Type | LocalPose, false, 1}, Pass{Node},
                                     Pass{Name}, Pass{Stem | Type}, Pass{Type | Content | LocalPose},
                                     Pass{Type | Content | LocalPose, false, 1}, Pass{Content | LocalPose, true}})
                run({pass.traits | Parent, pass.mustBeOnly, pass.grid}, candidates, level.second);
        }
    }

    static Hash keyOf(const MatchKeys& object, const Pass& pass, std::optional<ObjectId> oldParent)
    {
        const auto ifAsked = [&](Trait trait, Hash value) { return pass.traits & trait ? value : 0; };
        const std::array values{Hash{object.isIgnored},
                                ifAsked(Parent, oldParent ? *oldParent + 1U : 0),
                                ifAsked(Node, object.node),
                                ifAsked(Name, object.name),
                                ifAsked(Stem, object.stem),
                                ifAsked(Type, object.type),
                                ifAsked(Content, object.content),
                                ifAsked(SourceId, object.sourceId),
                                ifAsked(WorldPose, object.worldPose.at(pass.grid)),
                                ifAsked(LocalPose, object.localPose.at(pass.grid))};
        return hashOf({reinterpret_cast<const char*>(values.data()), sizeof values});
    }

    void run(const Pass& pass, const std::vector<ObjectId>& oldIds, const std::vector<ObjectId>& newIds)
    {
        std::unordered_map<Hash, std::array<std::vector<ObjectId>, 2>> groups;
        for (const ObjectId id : oldIds)
            if (!m_matching.newOfOld[id])
                groups[keyOf(m_old[id], pass, m_old[id].parent)][0].push_back(id);
        for (const ObjectId id : newIds) {
            const auto parent = m_new[id].parent ? m_matching.oldOfNew[*m_new[id].parent] : std::nullopt;
            if (!m_matching.oldOfNew[id] && (parent || !m_new[id].parent || !(pass.traits & Parent)))
                groups[keyOf(m_new[id], pass, parent)][1].push_back(id);
        }
        for (const auto& group : groups) {
            const auto& [olds, news] = group.second;
            for (std::size_t i = 0;
                 i < std::min(olds.size(), news.size()) && !(pass.mustBeOnly && olds.size() + news.size() > 2); ++i) {
                m_matching.newOfOld[olds[i]] = news[i];
                m_matching.oldOfNew[news[i]] = olds[i];
            }
        }
    }

    std::vector<MatchKeys> m_old;
    std::vector<MatchKeys> m_new;
    Matching m_matching;
};

} // namespace

std::string_view withoutCopyNumber(std::string_view name)
{
    const std::string_view stem = withoutNumber(name);
    return stem.size() + 4 <= name.size() && name[stem.size()] == '.' ? stem : name;
}

Matching matchObjects(const Prefab& before, const Prefab& after)
{
    return Matcher(before, after).match();
}

std::vector<ObjectId> carried(const std::vector<ObjectId>& objects,
                              const std::vector<std::optional<ObjectId>>& partners)
{
    std::vector<ObjectId> result;
    for (const ObjectId object : objects)
        if (object < partners.size() && partners[object])
            result.push_back(*partners[object]);
    return result;
}

} // namespace pfb
