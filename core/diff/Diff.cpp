#include "core/diff/Diff.h"

#include "core/diff/Frames.h"
#include "core/diff/Values.h"
#include "core/model/Text.h"

#include <algorithm>
#include <utility>

namespace pfb {
namespace {

/// For each object, whether it or anything beneath it collides or senses.
std::vector<Impact> impactsOf(const Prefab& prefab)
{
    std::vector<Impact> impacts(prefab.objects.size());
    for (const Shape& shape : prefab.shapes) {
        const Role role = shape.body ? prefab.bodies[*shape.body].role : Role::Static;
        impacts[shape.object] = shape.isTrigger || role == Role::Barrier ? Impact::Field : Impact::Collision;
    }
    for (ObjectId id = nextId(prefab.objects); id-- > 0;)
        if (const auto parent = prefab.objects[id].parentInFile(); parent && impacts[*parent] == Impact::None)
            impacts[*parent] = impacts[id];
    return impacts;
}

class Differ {
public:
    explicit Differ(Diff& diff)
        : m_diff(diff), m_before(*diff.before), m_after(*diff.after), m_looks(m_before, m_after),
          m_values(m_before, m_after, diff.matching), m_frames(m_before, m_after, diff.matching),
          m_oldImpacts(impactsOf(m_before)), m_newImpacts(impactsOf(m_after))
    {
    }

    void findChanges()
    {
        for (ObjectId id = 0; id < m_after.objects.size(); ++id) {
            const Object& object = m_after.objects[id];
            if (const auto old = m_diff.matching.oldOfNew[id])
                compare(*old, id);
            else if (object.kind != Kind::Ignored)
                m_diff.changes.push_back(
                    {ChangeKind::Added, std::nullopt, id, "at " + pointText(object.position()), m_newImpacts[id]});
        }
        for (ObjectId id = 0; id < m_before.objects.size(); ++id)
            if (!m_diff.matching.newOfOld[id] && m_before.objects[id].kind != Kind::Ignored)
                m_diff.changes.push_back({ChangeKind::Removed, id, std::nullopt,
                                          "from " + pointText(m_before.objects[id].position()), m_oldImpacts[id]});

        if (const Differences scene = m_values.ofScene(); !scene.isEmpty())
            m_diff.changes.push_back({.detail = scene.text()});
        if (const Differences contacts = m_values.ofContacts(); !contacts.isEmpty())
            m_diff.changes.push_back({.detail = contacts.text(), .impact = Impact::Collision});
    }

private:
    /// One object has at most one change of each kind.
    void add(ChangeKind kind, const std::string& detail, bool reachesShapes)
    {
        if (detail.empty())
            return;
        const Impact impact = reachesShapes ? std::max(m_oldImpacts[m_old], m_newImpacts[m_new]) : Impact::None;
        Change* known = changeOf(kind);
        if (!known)
            return m_diff.changes.push_back({kind, m_old, m_new, detail, impact});
        known->impact = std::max(known->impact, impact);
        constexpr std::size_t longestDetail = 400;
        if (!known->detail.contains(detail) && known->detail.size() < longestDetail)
            known->detail += "; " + detail;
    }

    Change* changeOf(ChangeKind kind)
    {
        for (auto change = m_diff.changes.rbegin(); change != m_diff.changes.rend() && change->after == m_new; ++change)
            if (change->kind == kind)
                return &*change;
        return nullptr;
    }

    void compare(ObjectId oldId, ObjectId newId)
    {
        m_old = oldId;
        m_new = newId;
        m_isStretchedByParent = false;
        const Object& was = m_before.objects[oldId];
        const Object& is = m_after.objects[newId];
        if (is.kind == Kind::Ignored) {
            if (m_frames.carriesChange(newId) && !m_frames.hasSameFrame(newId))
                compareTransforms(was, is);
            return;
        }

        if (withoutCopyNumber(was.name) != withoutCopyNumber(is.name))
            add(ChangeKind::Renamed, "from " + was.node, false);
        const bool isRetyped = lowerCase(was.type) != lowerCase(is.type);
        if (isRetyped || was.kind != is.kind)
            add(ChangeKind::Retyped,
                isRetyped ? formatted("{} → {}", was.type, is.type)
                          : formatted("{} → {}", kindName(was.kind), kindName(is.kind)),
                true);
        if (!hasSameParent(was.parent, is.parent))
            add(ChangeKind::Reparented,
                formatted("{} → {}", was.parent ? m_before.objects[*was.parent].path : "the top",
                          is.parent ? m_after.objects[*is.parent].path : "the top"),
                is.hasShapes());

        const bool isReframed = m_frames.isReframed(newId);
        if (!isReframed && !m_frames.hasSameFrame(newId))
            compareTransforms(was, is);
        const MeshComparison& meshes = isReframed ? m_frames.meshesOf(newId) : m_looks.ofMeshes(was.mesh, is.mesh);
        add(ChangeKind::Geometry, LookComparison::meshChange(was.mesh, is.mesh, meshes),
            is.hasShapes() && !meshes.hasSameSurface());
        add(ChangeKind::Geometry, m_looks.lodChange(was.lods, is.lods), false);
        if (!isReframed)
            compareShapes(was, is, isRetyped);
        add(ChangeKind::Material, m_looks.materialChange(was.materials, is.materials, meshes), false);
        add(ChangeKind::Material, was.colour == is.colour ? "" : "its type has another colour", false);
        add(ChangeKind::Property, m_values.ofObject(oldId, newId, isRetyped).text(), is.body || is.hasShapes());
    }

    bool hasSameParent(std::optional<ObjectId> was, std::optional<ObjectId> is) const
    {
        return was && is ? m_diff.matching.newOfOld[*was] == is : was == is;
    }

    /// An object that only went along with its parent, or that stayed while its parent went, has not changed.
    void compareTransforms(const Object& was, const Object& is)
    {
        const auto parent = is.parentInFile();
        const bool isCarried = parent && hasSameParent(was.parentInFile(), parent) && !m_frames.isReframed(*parent);
        const glm::dmat4 carried = isCarried ? m_after.objects[*parent].world *
                                                   glm::inverse(m_before.objects[*was.parentInFile()].world) * was.world
                                             : was.world;
        const Decomposition from = decompose(was.world);
        const Decomposition expected = isFinite(carried) ? decompose(carried) : from;
        const Decomposition to = decompose(is.world);
        if (!motionText(from.pose, to.pose).empty())
            add(ChangeKind::Moved, motionText(expected.pose, to.pose), true);

        const bool isStretched = differ(from.scale, to.scale);
        m_isStretchedByParent = isStretched && !differ(expected.scale, to.scale);
        // A shape's scale shows in its size.
        const bool isShape = was.hasShapes() && is.hasShapes() && !is.mesh && !m_frames.carriesChange(m_new);
        if (isStretched && !m_isStretchedByParent && !isShape)
            add(ChangeKind::Resized, formatted("scale {} → {}", pointText(from.scale), pointText(to.scale)), true);
        else if (is.mesh && glm::distance(skewOf(isFinite(carried) ? carried : was.world), skewOf(is.world)) > 0.001 &&
                 glm::distance(skewOf(was.world), skewOf(is.world)) > 0.001)
            add(ChangeKind::Resized, "skewed", true);
    }

    static glm::dvec3 skewOf(const glm::dmat3& axes)
    {
        const auto cosine = [&](int a, int b) { return glm::dot(glm::normalize(axes[a]), glm::normalize(axes[b])); };
        return {cosine(0, 1), cosine(1, 2), cosine(2, 0)};
    }

    void compareShapes(const Object& was, const Object& is, bool isRetyped)
    {
        if (was.shapes.size() != is.shapes.size() && !isRetyped)
            add(ChangeKind::Geometry,
                is.hasShapes() ? formatted("{} → {}", was.shapes.size(), countText(is.shapes.size(), "shape"))
                               : "it lost its shape",
                true);
        for (std::size_t i = 0; i < std::min(was.shapes.size(), is.shapes.size()); ++i) {
            const Shape& from = m_before.shapes[was.shapes[i]];
            const Shape& to = m_after.shapes[is.shapes[i]];
            const SharedMesh mesh = meshOf(to.solid);
            if (from.solid.index() != to.solid.index()) {
                if (!isRetyped)
                    add(ChangeKind::Geometry, formatted("collider {} → {}", solidName(from.solid), solidName(to.solid)),
                        true);
            } else if (m_isStretchedByParent || (is.mesh && changeOf(ChangeKind::Resized))) {
                continue;
            } else if (differ(solidSize(from.solid), solidSize(to.solid))) {
                add(ChangeKind::Resized,
                    formatted("{} → {} m", sizeText(solidSize(from.solid)), sizeText(solidSize(to.solid))), true);
            } else if (mesh && !m_looks.ofMeshes(meshOf(from.solid), mesh).hasSameSurface()) {
                if (!fillSameSpace(from, to))
                    add(ChangeKind::Geometry,
                        LookComparison::meshChange(meshOf(from.solid), mesh,
                                                   m_looks.ofMeshes(meshOf(from.solid), mesh)),
                        true);
            } else {
                add(ChangeKind::Moved, shiftWithinObject(from, to), true);
            }
        }
    }

    /// A solid that is fitted to a proxy's vertices moves with those, though its object stays.
    std::string shiftWithinObject(const Shape& from, const Shape& to) const
    {
        if (motionText(from.pose, to.pose).empty())
            return {};
        Shape carried = from;
        carried.pose = decompose(m_after.objects[to.object].world).pose *
                       decompose(m_before.objects[from.object].world).pose.inverse() * from.pose;
        if (motionText(carried.pose, to.pose).empty() || fillSameSpace(carried, to) || fillSameSpace(from, to))
            return {};
        const Shape unturned{.solid = carried.solid, .pose = {to.pose.position, carried.pose.rotation}};
        return motionText(carried.pose, fillSameSpace(unturned, to) ? unturned.pose : to.pose);
    }

    Diff& m_diff;
    const Prefab& m_before;
    const Prefab& m_after;
    LookComparison m_looks;
    ValueComparison m_values;
    FrameComparison m_frames;
    std::vector<Impact> m_oldImpacts;
    std::vector<Impact> m_newImpacts;

    // The pair that is being compared.
    ObjectId m_old = 0;
    ObjectId m_new = 0;
    bool m_isStretchedByParent = false;
};

} // namespace

Findings findingsOnlyIn(const Findings& own, const Report& other, const Prefab& otherPrefab,
                        const std::vector<std::optional<ObjectId>>& counterparts)
{
    using Key = std::tuple<std::string_view, std::string_view, std::optional<ObjectId>, std::string_view>;
    // Siblings of one name count as one, since it is chance which copy a modelling tool numbers.
    const auto keyOf = [&](const Finding& finding, std::optional<ObjectId> object) {
        return object ? Key(finding.rule, finding.detail, otherPrefab.objects[*object].parent,
                            otherPrefab.objects[*object].name)
                      : Key(finding.rule, finding.detail, std::nullopt, "");
    };
    std::multimap<Key, Severity> known;
    for (const Findings* list : {&other.findings, &other.accepted})
        for (const Finding& finding : *list)
            known.emplace(keyOf(finding, finding.object), finding.severity);

    Findings only;
    for (const Finding& finding : own) {
        const auto object = finding.object ? counterparts[*finding.object] : std::nullopt;
        const Key key = keyOf(finding, object);
        const auto twin = known.lower_bound(key);
        if ((finding.object && !object) || twin == known.end() || twin->first != key || twin->second < finding.severity)
            only.push_back(finding);
        else
            known.erase(twin);
    }
    return only;
}

std::string_view changeName(ChangeKind kind)
{
    constexpr std::array names{"added",      "removed", "moved",    "resized",  "renamed",
                               "reparented", "retyped", "geometry", "material", "property"};
    return names.at(std::to_underlying(kind));
}

const Object* Diff::subjectOf(const Change& change) const
{
    if (change.after)
        return &after->objects[*change.after];
    return change.before ? &before->objects[*change.before] : nullptr;
}

Diff diffPrefabs(SharedPrefab before, SharedPrefab after)
{
    Diff diff{std::move(before), std::move(after)};
    diff.matching = matchObjects(*diff.before, *diff.after);
    Differ(diff).findChanges();
    return diff;
}

Diff diffPrefabs(SharedPrefab before, const Report& oldReport, SharedPrefab after, const Report& newReport)
{
    Diff diff = diffPrefabs(std::move(before), std::move(after));
    diff.newFindings = findingsOnlyIn(newReport.findings, oldReport, *diff.before, diff.matching.oldOfNew);
    diff.fixedFindings = findingsOnlyIn(oldReport.findings, newReport, *diff.after, diff.matching.newOfOld);
    return diff;
}

} // namespace pfb
