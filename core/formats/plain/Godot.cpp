#include "core/formats/plain/Godot.h"

#include "core/formats/plain/Catalogue.h"
#include "core/formats/plain/Proxies.h"
#include "core/model/Text.h"

#include <QRegularExpression>

#include <span>
#include <unordered_map>

namespace pfb::plain {
namespace {

/// That of a new RigidBody3D, whatever its size.
constexpr double rigidMass = 1; // kg

/// How much a word says that its file is meant for Godot.
enum class Sign {
    Always,
    AfterHyphen, ///< After "_" it may be chance, as in stone_col.
    Never,
};

enum class Shown { Drawn, Undrawn, Dropped };

struct Word {
    std::string_view text;
    Sign sign;
    Shown shown;
    std::optional<Fitting> fitting;
};

/// In the order in which Godot tries them.
constexpr std::array words{Word{"noimp", Sign::Always, Shown::Dropped},
                           Word{"colonly", Sign::Always, Shown::Undrawn, Fitting::Triangles},
                           Word{"convcolonly", Sign::Always, Shown::Undrawn, Fitting::Hull},
                           Word{"rigid", Sign::AfterHyphen, Shown::Drawn, Fitting::Hull},
                           Word{"col", Sign::AfterHyphen, Shown::Drawn, Fitting::Triangles},
                           Word{"convcol", Sign::Always, Shown::Drawn, Fitting::Hull},
                           Word{"navmesh", Sign::AfterHyphen, Shown::Undrawn},
                           Word{"occ", Sign::AfterHyphen, Shown::Drawn},
                           Word{"occonly", Sign::Always, Shown::Undrawn},
                           Word{"vehicle", Sign::Never, Shown::Drawn},
                           Word{"wheel", Sign::Never, Shown::Drawn}};
/// Those that count in the name of mesh data too.
constexpr std::span<const Word> dataWords = std::span(words).subspan(4, 2);

struct Suffix {
    const Word* word = nullptr;
    char separator = 0;
    std::string rest;          ///< The name without it.
    bool isPartOfWord = false; ///< As in wall$color.
    std::optional<Fitting> fitting = word->fitting;

    bool isDeliberate() const
    {
        return !isPartOfWord && (word->sign == Sign::Always || (word->sign == Sign::AfterHyphen && separator != '_'));
    }
};

std::string_view withoutEnding(std::string_view name)
{
    while (!name.empty() &&
           (static_cast<unsigned char>(name.back()) <= ' ' || std::string_view("0123456789_.").contains(name.back())))
        name.remove_suffix(1);
    return name;
}

std::optional<Suffix> suffixOf(const std::string& name, std::span<const Word> known = words)
{
    const std::string stem = lowerCase(withoutEnding(name));
    const bool hasDollar = stem.contains('$');
    for (const Word& word : known) {
        const std::size_t length = word.text.size() + 1;
        std::size_t at = hasDollar ? stem.find('$' + std::string(word.text)) : std::string::npos;
        if (at == std::string::npos && stem.size() >= length && stem.ends_with(word.text)) {
            const char separator = stem[stem.size() - length];
            at = separator == '-' || separator == '_' ? stem.size() - length : at;
        }
        if (at != std::string::npos) {
            const char next = stem[at + length];
            return Suffix{&word, stem[at], std::string(name).erase(at, length), next >= 'a' && next <= 'z'};
        }
    }
    return std::nullopt;
}

std::optional<Suffix> suffixOf(const RawNode& node)
{
    if (std::optional<Suffix> own = suffixOf(node.name); own || !node.mesh)
        return own;
    std::optional<Suffix> ofData = suffixOf(node.meshName, dataWords);
    if (ofData)
        ofData->rest = node.name;
    return ofData;
}

/// Godot takes children before their parent. Once a mesh has made a shape, each later node that uses it gets that same
/// shape, whatever its own suffix is.
void shareShapes(const RawScene& scene, std::vector<std::optional<Suffix>>& suffixes)
{
    std::vector<ObjectId> order;
    std::vector<ObjectId> open;
    for (ObjectId id = 0; id <= scene.nodes.size(); ++id) {
        while (!open.empty() && (id == scene.nodes.size() || open.back() != scene.nodes[id].parent)) {
            order.push_back(open.back());
            open.pop_back();
        }
        open.push_back(id);
    }

    std::unordered_map<std::uint32_t, Fitting> made;
    for (const ObjectId id : order) {
        const RawNode& node = scene.nodes[id];
        std::optional<Suffix>& suffix = suffixes[id];
        if (!node.mesh || (suffix && !suffix->fitting))
            continue;
        if (const auto shape = made.find(node.meshData); shape != made.end()) {
            if (!suffix)
                suffix = {&dataWords[shape->second == Fitting::Hull ? 1 : 0], '-', node.name};
            suffix->fitting = shape->second;
        } else if (suffix && suffix->word->text != "rigid") {
            made[node.meshData] = *suffix->fitting;
        }
    }
}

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
    std::vector<std::optional<Suffix>> suffixes;
    suffixes.reserve(scene.nodes.size());
    for (const RawNode& node : scene.nodes)
        suffixes.push_back(suffixOf(node));
    shareShapes(scene, suffixes);
    SuffixReader builder(scene, prefab);
    for (ObjectId id = 0; id < scene.nodes.size(); ++id)
        builder.add(id, suffixes[id]);
}

} // namespace pfb::plain
