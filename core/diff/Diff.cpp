#include "core/diff/Diff.h"

#include "core/diff/Looks.h"
#include "core/model/Text.h"

#include <algorithm>
#include <utility>

namespace pfb {
namespace {

/// Below these, a difference is the noise of single precision.
constexpr double leastShift = 0.0002;   // m, near the origin
constexpr double shiftPerMetre = 2e-6;  // and more further out
constexpr double leastTurn = 0.05;      // degrees
constexpr double leastStretch = 0.0005; // of a size

bool differ(const glm::dvec3& a, const glm::dvec3& b)
{
    return largest(glm::abs(a - b) - leastStretch * glm::max(glm::abs(a), glm::abs(b))) > 1e-9;
}

/// "by 1.5, 0, 0 m and 30°", or nothing.
std::string motionText(const Pose& from, const Pose& to)
{
    const glm::dvec3 shift = to.position - from.position;
    const double degrees = glm::degrees(2 * std::acos(std::min(1.0, std::abs(glm::dot(from.rotation, to.rotation)))));
    std::vector<std::string> parts;
    if (glm::length(shift) > leastShift + shiftPerMetre * glm::length(to.position))
        parts.push_back(formatted("by {} m ({})", numberText(glm::length(shift)), pointText(shift)));
    if (degrees > leastTurn)
        parts.push_back(formatted("turned by {:.3g}°", degrees));
    return joined(parts);
}

/// For each object, whether it or anything beneath it collides or senses.
std::vector<Impact> impactsOf(const Prefab& prefab)
{
    std::vector<Impact> impacts(prefab.objects.size());
    for (const Shape& shape : prefab.shapes) {
        const Role role = shape.body ? prefab.bodies[*shape.body].role : Role::Static;
        impacts[shape.object] = role == Role::Sensor || role == Role::Barrier ? Impact::Field : Impact::Collision;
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
          m_oldImpacts(impactsOf(m_before)), m_newImpacts(impactsOf(m_after)), m_carriesChange(m_after.objects.size())
    {
    }

    void findChanges()
    {
        for (ObjectId id = 0; id < m_after.objects.size(); ++id) {
            const auto old = m_diff.matching.oldOfNew[id];
            if (const auto parent = m_after.objects[id].parentInFile();
                parent && old && !isInSamePlace(m_before.objects[*old].world, m_after.objects[id].world))
                m_carriesChange[*parent] = true;
        }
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

        const auto gravityText = [](const Prefab& prefab) {
            return prefab.settings.gravity ? pointText(*prefab.settings.gravity) : "not set";
        };
        if (gravityText(m_before) != gravityText(m_after))
            m_diff.changes.push_back(
                {.detail = formatted("gravity: {} → {}", gravityText(m_before), gravityText(m_after))});
    }

private:
    static bool isInSamePlace(const glm::dmat4& a, const glm::dmat4& b) { return motionText({a[3]}, {b[3]}).empty(); }

    void add(ChangeKind kind, const std::string& detail, bool reachesShapes)
    {
        if (!detail.empty())
            m_diff.changes.push_back(
                {kind, m_old, m_new, detail,
                 reachesShapes ? std::max(m_oldImpacts[m_old], m_newImpacts[m_new]) : Impact::None});
    }

    void compare(ObjectId oldId, ObjectId newId)
    {
        m_old = oldId;
        m_new = newId;
        const Object& was = m_before.objects[oldId];
        const Object& is = m_after.objects[newId];
        if (is.kind == Kind::Ignored) {
            if (m_carriesChange[newId])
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
                is.shape.has_value());

        m_isStretchedByParent = false;
        if (!looksTheSameInTheWorld(was, is)) {
            compareTransforms(was, is);
            add(ChangeKind::Geometry, m_looks.meshChange(was.mesh, is.mesh), is.shape.has_value());
        }
        if (was.shape && is.shape)
            compareShapes(was, is, isRetyped);
        add(ChangeKind::Material, m_looks.materialChange(was, is), false);
        add(ChangeKind::Property, propertyChange(was, is, isRetyped), is.body || is.shape);
    }

    bool hasSameParent(std::optional<ObjectId> was, std::optional<ObjectId> is) const
    {
        return was && is ? m_diff.matching.newOfOld[*was] == is : was == is;
    }

    /// Export settings can shift scale and rotation between a transform and its vertices, or its children.
    bool looksTheSameInTheWorld(const Object& was, const Object& is) const
    {
        const Decomposition from = decompose(was.world);
        const Decomposition to = decompose(is.world);
        const bool hasSameFrame = motionText(from.pose, to.pose).empty() && !differ(from.scale, to.scale);
        if (hasSameFrame || !isInSamePlace(was.world, is.world) || is.shape)
            return false;
        if (was.mesh && is.mesh)
            return !m_carriesChange[m_new] && !haveSameSurface(*was.mesh, *is.mesh) &&
                   haveSameSurface(was.mesh->transformed(glm::dmat3(was.world)),
                                   is.mesh->transformed(glm::dmat3(is.world)));
        return is.kind == Kind::Group && !m_carriesChange[m_new];
    }

    /// An object that only went along with its parent, or that stayed while its parent went, has not changed.
    void compareTransforms(const Object& was, const Object& is)
    {
        const auto parent = is.parentInFile();
        const glm::dmat4 carried =
            parent && hasSameParent(was.parentInFile(), parent)
                ? m_after.objects[*parent].world * glm::inverse(m_before.objects[*was.parentInFile()].world) * was.world
                : was.world;
        const Decomposition from = decompose(was.world);
        const Decomposition expected = isFinite(carried) ? decompose(carried) : from;
        const Decomposition to = decompose(is.world);
        if (!motionText(from.pose, to.pose).empty())
            add(ChangeKind::Moved, motionText(expected.pose, to.pose), true);
        if (differ(from.scale, to.scale) && differ(expected.scale, to.scale) && !(was.shape && is.shape))
            add(ChangeKind::Resized, formatted("scale {} → {}", pointText(from.scale), pointText(to.scale)), true);
        m_isStretchedByParent = differ(from.scale, to.scale) && !differ(expected.scale, to.scale);
    }

    void compareShapes(const Object& was, const Object& is, bool isRetyped)
    {
        const Shape& from = m_before.shapes[*was.shape];
        const Shape& to = m_after.shapes[*is.shape];
        if (from.solid.index() != to.solid.index() && !isRetyped)
            add(ChangeKind::Geometry, formatted("collider {} → {}", solidName(from.solid), solidName(to.solid)), true);
        else if (differ(solidSize(from.solid), solidSize(to.solid)) && !m_isStretchedByParent)
            add(ChangeKind::Resized,
                formatted("{} → {} m", sizeText(solidSize(from.solid)), sizeText(solidSize(to.solid))), true);
        else if (!meshOf(to.solid))
            add(ChangeKind::Moved, shiftWithinObject(was, is), true);
        else if (meshOf(to.solid) != is.mesh && !m_isStretchedByParent && !hasChanged(ChangeKind::Geometry))
            add(ChangeKind::Geometry, m_looks.meshChange(meshOf(from.solid), meshOf(to.solid)), true);
    }

    bool hasChanged(ChangeKind kind) const
    {
        return !m_diff.changes.empty() && m_diff.changes.back().after == m_new && m_diff.changes.back().kind == kind;
    }

    /// A solid that is fitted to a proxy's vertices moves with those, though its object stays.
    std::string shiftWithinObject(const Object& was, const Object& is) const
    {
        if (!motionText(decompose(was.world).pose, decompose(is.world).pose).empty() || m_isStretchedByParent)
            return {};
        const Shape& from = m_before.shapes[*was.shape];
        const Shape& to = m_after.shapes[*is.shape];
        const bool isTurned = differ(solidBounds(from.solid, from.pose).size(), solidBounds(to.solid, to.pose).size());
        return isTurned ? motionText(from.pose, to.pose) : motionText({from.pose.position}, {to.pose.position});
    }

    static std::map<std::string, std::string> valuesOf(const Prefab& prefab, const Object& object, bool withRole)
    {
        std::map<std::string, std::string> values;
        for (const Property& property : object.properties)
            if (!property.isSpatial)
                values[property.name] = property.value;
        if (object.shape && !prefab.shapes[*object.shape].body)
            values["collision"] = "inactive";
        if (object.body && withRole && object.properties.empty()) {
            const Body& body = prefab.bodies[*object.body];
            values["body"] = roleName(body.role);
            values["friction"] = numberText(body.friction);
        }
        return values;
    }

    std::string propertyChange(const Object& was, const Object& is, bool isRetyped) const
    {
        const bool hasBothBodies = was.body && is.body && !isRetyped;
        auto from = valuesOf(m_before, was, hasBothBodies);
        auto to = valuesOf(m_after, is, hasBothBodies);
        if (hasBothBodies && is.properties.empty() &&
            hasOtherDensity(m_before.bodies[*was.body], m_after.bodies[*is.body])) {
            from["mass"] = massText(m_before.bodies[*was.body].mass.mass);
            to["mass"] = massText(m_after.bodies[*is.body].mass.mass);
        }
        for (const auto& entry : from)
            to.try_emplace(entry.first, "not set");
        std::vector<std::string> parts;
        for (const auto& [name, value] : to)
            if (const std::string old = from.try_emplace(name, "not set").first->second; old != value)
                parts.push_back(formatted("{}: {} → {}", name, old, value));
        return joined(parts, "; ");
    }

    /// A mass that only follows its shapes is no change of its own.
    bool hasOtherDensity(const Body& was, const Body& is) const
    {
        const auto densityOf = [](const Prefab& prefab, const Body& body) {
            double volume = 0;
            for (const ShapeId shape : body.shapes)
                volume += solidMass(prefab.shapes[shape].solid, {}, 1).mass;
            return glm::dvec3(body.mass.mass / volume);
        };
        return is.role == Role::Dynamic && differ(glm::dvec3(was.mass.mass), glm::dvec3(is.mass.mass)) &&
               differ(densityOf(m_before, was), densityOf(m_after, is));
    }

    Diff& m_diff;
    const Prefab& m_before;
    const Prefab& m_after;
    Looks m_looks;
    std::vector<Impact> m_oldImpacts;
    std::vector<Impact> m_newImpacts;
    std::vector<bool> m_carriesChange; ///< For each new object, whether a child of it is somewhere else now.

    // The pair that is being compared.
    ObjectId m_old = 0;
    ObjectId m_new = 0;
    bool m_isStretchedByParent = false;
};

/// The findings of one side that the other lacks. `counterparts` takes this side's ids to the other's.
std::vector<Finding> findingsOnlyIn(const Prefab& own, const Prefab& other,
                                    const std::vector<std::optional<ObjectId>>& counterparts)
{
    using Key = std::tuple<std::string_view, std::optional<ObjectId>, std::string_view>;
    // Siblings of one name count as one, since it is chance which copy a modelling tool numbers.
    const auto keyOf = [&other](const Finding& finding, std::optional<ObjectId> object) {
        return object ? Key(finding.rule, other.objects[*object].parent, other.objects[*object].name)
                      : Key(finding.rule, std::nullopt, "");
    };
    std::map<Key, int> counts;
    for (const auto* list : {&other.findings, &other.accepted})
        for (const Finding& finding : *list)
            ++counts[keyOf(finding, finding.object)];
    std::vector<Finding> only;
    for (const Finding& finding : own.findings) {
        const auto object = finding.object ? counterparts[*finding.object] : std::nullopt;
        if ((finding.object && !object) || --counts[keyOf(finding, object)] < 0)
            only.push_back(finding);
    }
    return only;
}

} // namespace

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
    diff.newFindings = findingsOnlyIn(*diff.after, *diff.before, diff.matching.oldOfNew);
    diff.fixedFindings = findingsOnlyIn(*diff.before, *diff.after, diff.matching.newOfOld);
    return diff;
}

} // namespace pfb
