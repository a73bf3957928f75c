#include "core/formats/plain/Convention.h"

#include "core/formats/plain/Catalogue.h"
#include "core/formats/plain/DrawnMeshes.h"
#include "core/formats/plain/Godot.h"
#include "core/formats/plain/Unreal.h"
#include "core/model/Text.h"

#include <algorithm>

namespace pfb::plain {
namespace {

const Unreal unreal;
const Godot godot;
const DrawnMeshes drawnMeshes;
const std::array<const Convention*, 3> conventions{&unreal, &godot, &drawnMeshes};

struct Choice {
    const Convention* convention = nullptr;
    std::string reason;
};

Choice chooseByNames(const RawScene& scene)
{
    Choice choice{nullptr, "no collision names found"};
    std::size_t most = 0;
    for (const Convention* convention : conventions) {
        const std::vector<std::string> names = convention->collisionNames(scene);
        if (names.size() <= most)
            continue;
        most = names.size();
        choice = {convention, most == 1 ? "from the name " + names.front()
                                        : formatted("from {}, such as {}", countText(most, "name"), names.front())};
    }
    return choice;
}

Choice choose(const std::string& wanted, const RawScene& scene)
{
    if (wanted.empty() || wanted == "auto")
        return chooseByNames(scene);
    const auto* named =
        std::ranges::find(conventions, wanted, [](const Convention* each) { return lowerCase(each->name()); });
    return {named == conventions.end() ? nullptr : *named, "set by --convention or prefab.toml"};
}

void reportNearMisses(const Convention& convention, bool isInUse, PrefabBuilder& prefab)
{
    for (ObjectId id = 0; id < prefab.objects.size(); ++id) {
        const Object& object = prefab.objects[id];
        if (!object.mesh || object.hasShapes())
            continue;
        if (const auto fix = convention.nearMissFix(object.node, isInUse)) {
            Finding& finding = report(
                prefab.findings, rules::colliderNearMiss, id,
                formatted("{} does not take this name for collision, so it is only drawn.", convention.name()), *fix);
            finding.severity = isInUse ? Severity::Warning : Severity::Note;
        }
    }
}

} // namespace

void applyConvention(const std::string& wanted, const RawScene& scene, PrefabBuilder& prefab)
{
    const Choice choice = choose(wanted, scene);
    prefab.choices.push_back(
        {"Convention", formatted("{} ({})", choice.convention ? choice.convention->name() : "none", choice.reason)});
    if (choice.convention) {
        choice.convention->apply(scene, prefab);
        reportNearMisses(*choice.convention, true, prefab);
    } else if (wanted != "none") {
        for (const Convention* convention : conventions)
            reportNearMisses(*convention, false, prefab);
    }
}

} // namespace pfb::plain
