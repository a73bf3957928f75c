#include "core/formats/superdex/Reader.h"

#include "core/formats/superdex/Scene.h"
#include "core/model/Placement.h"
#include "core/model/Text.h"

#include <algorithm>
#include <ranges>

namespace pfb::superdex {
namespace {

/// A few small files that each use the next twice would otherwise fill any memory.
constexpr std::size_t mostObjects = 200'000;
constexpr std::size_t deepestNesting = 64;

using ActorReader = void (*)(Scene&, const Instance&, const Field&);

constexpr std::array<std::pair<std::string_view, ActorReader>, 5> actorKinds{{{"articulated", readArticulated},
                                                                              {"rigid", readRigid},
                                                                              {"soft", readSoft},
                                                                              {"softSkinned", readSoftSkinned},
                                                                              {"rod", readRod}}};

class Expander {
public:
    explicit Expander(Scene& scene) : m_scene(scene) {}

    // NOLINTNEXTLINE(misc-no-recursion): bounded by deepestNesting
    Result<void> expand(const Document& document, Instance instance)
    {
        const Field root = rootOf(document).allow(
            "_comment actors constraints controllers prefabs scene contactFilter contactPairParamsOverrides");
        m_scene.looksAuthoredInStudio =
            m_scene.looksAuthoredInStudio || endsWithAnyCase(document.file.string(), ".superdex_prefab");
        instance.firstActor = m_scene.actors.size();
        m_chain.push_back(fullPath(document.file));
        for (const Field& reference : root["prefabs"].items())
            if (Result<void> expanded = expandReference(reference, instance); !expanded)
                return expanded;
        m_chain.pop_back();

        const Field actors = root["actors"].allow("_comment rigid articulated soft softSkinned rod");
        for (const auto& [key, read] : actorKinds)
            for (const Field& entry : actors[key].items())
                read(m_scene, instance, entry);
        readConstraints(m_scene, instance, root["constraints"]);
        for (const Field& entry : root["controllers"].items())
            readController(m_scene, instance, entry);
        readContactFilter(m_scene, instance, root["contactFilter"]);
        for (const Field& entry : root["contactPairParamsOverrides"].items())
            readPairOverride(m_scene, instance, entry);
        return {};
    }

    Field rootOf(const Document& document) const { return {document.json.get(), document.file, m_scene.log}; }

private:
    // NOLINTNEXTLINE(misc-no-recursion): bounded by deepestNesting
    Result<void> expandReference(const Field& entry, const Instance& outer)
    {
        const Field field =
            entry.about(nextId(m_scene.prefab.objects)).allow("_comment name path scale rotation translation");
        if (m_scene.prefab.objects.size() > mostObjects)
            return failure(m_chain.front(), formatted("its nested prefabs add up to more than the limit of {} objects",
                                                      integerText(mostObjects)));
        if (m_chain.size() > deepestNesting)
            return failure(m_chain.front(),
                           formatted("its prefabs are nested deeper than the limit of {}", deepestNesting));

        const std::string name = field["name"].text();
        const std::string path = field["path"].text();
        Instance instance{outer.scale * field["scale"].positive(1), outer.place(field.pose(1)), outer.fullName(name)};
        const ObjectId object =
            m_scene.addObject(field, name.empty() ? std::filesystem::path(path).stem().string() : name, "prefab",
                              Kind::Group, outer.parent, instance.pose);
        const Document* document =
            field["path"].require(!path.empty(), "be given") ? m_scene.assets.document(field["path"]) : nullptr;
        if (!document || closesCycle(field["path"], *document))
            return {};

        // An unnamed instance adds nothing to paths, and a lone unnamed actor takes its instance's place.
        const bool isReplaced = !name.empty() && holdsOneUnnamedActor(rootOf(*document));
        instance.parent = name.empty() || isReplaced ? outer.parent : object;
        instance.nameForUnnamed = isReplaced ? name : "";
        if (instance.parent != object) {
            m_scene.prefab.ignore(object, isReplaced ? "names its actor" : "unnamed instance");
            Object& group = m_scene.prefab.objects[object];
            group.node = group.name = std::filesystem::path(path).filename().string();
        }
        Result<void> expanded = expand(*document, instance);
        for (Object& member : m_scene.prefab.objects | std::views::drop(object + 1))
            member.origin.instance = member.origin.instance.value_or(object);
        return expanded;
    }

    static bool holdsOneUnnamedActor(const Field& root)
    {
        std::vector<std::string> names;
        for (const auto& kind : actorKinds)
            for (const Field& entry : root["actors"][kind.first].items())
                names.push_back((entry["skeletonParams"] ? entry["skeletonParams"] : entry)["name"].text());
        return root["prefabs"].items().empty() && names == std::vector<std::string>{""};
    }

    bool closesCycle(const Field& path, const Document& document) const
    {
        const auto first = std::ranges::find(m_chain, fullPath(document.file));
        if (first == m_chain.end())
            return false;
        std::string circle;
        for (auto file = first; file != m_chain.end(); ++file)
            circle += file->filename().string() + " → ";
        path.report(rules::referenceCycle,
                    formatted("A prefab includes itself: {}{}.", circle, first->filename().string()),
                    "Remove one of these references.");
        return true;
    }

    Scene& m_scene;
    std::vector<std::filesystem::path> m_chain;
};

struct UpAxis {
    glm::dvec3 direction;
    const char* reason;
};

/// The format does not say which way is up.
UpAxis chooseUp(const Scene& scene, const Config& config)
{
    const std::optional<glm::dvec3>& gravity = scene.prefab.settings.gravity;
    if (const auto axis = config.import.choice(upOption))
        return {glm::dmat3(1)[*axis], "as set"};
    if (gravity && glm::length(*gravity) > 0)
        return {-*gravity, "against its gravity"};
    if (scene.planeNormal)
        return {*scene.planeNormal, "from its ground plane"};
    if (scene.looksAuthoredInStudio)
        return {{0, 0, 1}, "as usual for prefabs from Studio"};
    return {{0, 1, 0}, "the default"};
}

Prefab turnedUpright(Prefab prefab, const UpAxis& up)
{
    const int axis = longestAxis(glm::abs(up.direction));
    const bool isNegative = up.direction[axis] < 0;
    const glm::dquat turn = turnBetween(glm::dmat3(isNegative ? -1 : 1)[axis], {0, 1, 0});
    prefab.choices.push_back({"Up axis", formatted("{}{} ({})", isNegative ? '-' : '+', "XYZ"[axis], up.reason)});
    // Unlike a placement, a change of axes turns gravity and velocities too.
    if (prefab.settings.gravity)
        prefab.settings.gravity = turn * *prefab.settings.gravity;
    for (Body& body : prefab.bodies) {
        body.velocity = turn * body.velocity;
        body.spin = turn * body.spin;
    }
    return *place(std::move(prefab), {.rotation = turn});
}

} // namespace

std::vector<Rule> Reader::rules() const
{
    return {rules::all.begin(), rules::all.end()};
}

Result<Imported> Reader::read(const LoadContext& context)
{
    Scene scene(context);
    const Result<Document> document = readDocument(context);
    if (!document)
        return std::unexpected(document.error());
    Expander expander(scene);
    if (const Result<void> expanded = expander.expand(*document, {}); !expanded)
        return failure(context.file, expanded.error().cause);

    const Field settings = expander.rootOf(*document)["scene"].allow("_comment description gravity solver");
    if (!settings["gravity"].numbers(3).empty())
        scene.prefab.settings.gravity = settings["gravity"].vector();
    const UpAxis up = chooseUp(scene, context.config);
    auto [prefab, findings] = std::move(scene.prefab).finish();
    prefab.properties = settings.properties("");
    prefab.choices.push_back({"Assets root", scene.assets.rootText()});
    for (const auto& [what, objects] : scene.simplified) {
        std::vector<std::string> paths;
        for (const ObjectId object : objects)
            paths.push_back(prefab.objects[object].path);
        prefab.simplifications.push_back(formatted("{}: {}.", what, listText(paths)));
    }
    return Imported{turnedUpright(std::move(prefab), up), std::move(findings)};
}

} // namespace pfb::superdex
