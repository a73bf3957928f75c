#include "core/formats/plain/Godot.h"

#include "core/formats/plain/Catalogue.h"
#include "core/formats/plain/GodotSuffix.h"
#include "core/formats/plain/Proxies.h"
#include "core/model/Text.h"

#include <QRegularExpression>

namespace pfb::plain {
namespace {

/// That of a new RigidBody3D, whatever its size.
constexpr double rigidMass = 1; // kg

class SuffixReader {
public:
    SuffixReader(const RawScene& scene, PrefabBuilder& prefab) : m_scene(scene), m_prefab(prefab), m_proxies(prefab) {}

    void add(ObjectId id, const std::optional<Suffix>& suffix)
    {
        Object& object = m_prefab.objects[id];
        m_prefab.attach(id);
        if (object.ignoredParent)
            return ignore(id, "its parent is not imported");
        if (!suffix)
            return;
        const Word& word = *suffix->word;
        checkAccident(id, *suffix);
        if (word.shown == Shown::Dropped)
            return ignore(id, "-noimp");
        if (word.fitting && word.shown == Shown::Undrawn && suffix->rest.empty()) {
            report(m_prefab.findings, rules::suffixWithoutName, id,
                   "Nothing is left of its name without the suffix, so Godot drops it and its children.",
                   formatted("Put a name before the suffix, such as Wall-{}.", word.text));
            return ignore(id, "no name before its suffix");
        }
        if (object.mesh || word.sign == Sign::Never)
            applySuffix(id, *suffix);
        else if (word.fitting)
            report(
                m_prefab.findings, rules::colliderOnNull, id,
                word.shown == Shown::Undrawn
                    ? "It has no mesh, and the file does not say how the empty was displayed, so it gives no collision."
                    : formatted("It has no mesh, so -{} does nothing, for it or for its children.", word.text),
                "Put the suffix on a mesh of the collider's shape.");
    }

private:
    void ignore(ObjectId id, std::string reason)
    {
        m_prefab.ignore(id, std::move(reason));
        m_prefab.objects[id].type.clear();
    }

    void applySuffix(ObjectId id, const Suffix& suffix)
    {
        const Word& word = *suffix.word;
        Object& object = m_prefab.objects[id];
        if (suffix.fitting)
            m_proxies.addShape(id, *suffix.fitting, id);
        if (word.shown == Shown::Undrawn)
            m_proxies.stopDrawing(id);
        if (word.text == "rigid" && object.body) {
            Body& body = m_prefab.bodies[*object.body];
            body.role = Role::Dynamic;
            body.mass = body.mass.withMass(rigidMass);
            checkScale(id);
        }
        object.type = word.text;
        object.name = suffix.rest.empty() ? object.node : suffix.rest;
    }

    void checkScale(ObjectId id)
    {
        // An FBX file's unit may go into the vertices or into the scale.
        const glm::dvec3 scale = decompose(m_scene.nodes[id].world).scale;
        const auto isOne = [](const glm::dvec3& factors) { return largest(glm::abs(factors - 1.0)) < 1e-3; };
        if (!isOne(scale) && !isOne(scale * m_scene.header.metresPerUnit))
            report(m_prefab.findings, rules::rigidScaled, id,
                   formatted("It has a scale of {}. Physics resets a rigid body's scale, so in the game it has another "
                             "size than here.",
                             pointText(scale)),
                   "Apply the scale, so that it is in the vertices.");
    }

    void checkAccident(ObjectId id, const Suffix& suffix)
    {
        if (suffix.isPartOfWord || (suffix.word->sign == Sign::Never && suffix.separator == '_'))
            report(m_prefab.findings, rules::suffixByAccident, id,
                   formatted(R"(Godot takes "{}{}" in its name for the suffix -{}.)", suffix.separator,
                             suffix.word->text, suffix.word->text),
                   formatted("If that is not meant, rename it; if it is, end the name in -{}.", suffix.word->text));
    }

    const RawScene& m_scene;
    PrefabBuilder& m_prefab;
    Proxies m_proxies;
};

} // namespace

/// A single name that may be chance, such as stone_col, is not enough.
std::vector<std::string> Godot::collisionNames(const RawScene& scene) const
{
    std::vector<std::string> names;
    bool hasDeliberate = false;
    for (const RawNode& node : scene.nodes) {
        const std::optional<Suffix> suffix = suffixOf(node);
        if (!suffix || !(suffix->isDeliberate() || (suffix->word->fitting && !suffix->isPartOfWord && node.mesh)))
            continue;
        names.push_back(suffix->rest == node.name ? node.meshName : node.name);
        hasDeliberate = hasDeliberate || suffix->isDeliberate();
    }
    return hasDeliberate || names.size() > 1 ? names : std::vector<std::string>();
}

std::optional<std::string> Godot::nearMissFix(const std::string& node, bool isInUse) const
{
    // A longer or broken word, or the word somewhere but at the end.
    static const QRegularExpression nearMiss(
        R"(([-_. ])(?:(?:conv(?:ex)?[-_ ]?)?col(?:l|l?ision|l?ider)?(?:[-_ ]?only)?|convex)(?![a-z]))",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = nearMiss.match(QString::fromStdString(node));
    if (!match.hasMatch() || (!isInUse && match.captured(1) != "-") || suffixOf(node))
        return std::nullopt;
    const QString word = match.captured().toLower();
    return formatted("End the name in exactly the suffix, as in {}-{}col{}.",
                     QString::fromStdString(node).remove(match.capturedStart(), word.size()).toStdString(),
                     word.contains("conv") ? "conv" : "", word.contains("only") ? "only" : "");
}

void Godot::apply(const RawScene& scene, PrefabBuilder& prefab) const
{
    if (scene.header.needsDraco)
        report(prefab.findings, rules::dracoRefused, std::nullopt,
               "Its meshes are compressed with Draco, so Godot refuses the file.", "Export it without compression.");
    const std::vector<std::optional<Suffix>> suffixes = suffixesOf(scene);
    SuffixReader builder(scene, prefab);
    for (ObjectId id = 0; id < scene.nodes.size(); ++id)
        builder.add(id, suffixes[id]);
}

} // namespace pfb::plain
