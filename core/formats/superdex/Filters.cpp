#include "core/formats/superdex/Scene.h"
#include "core/model/Text.h"

namespace pfb::superdex {
namespace {

std::vector<LayerId> layerOf(Scene& scene, const Field& name)
{
    if (!name.require(!name.text().empty(), "not be empty"))
        return {};
    return {scene.prefab.layerNamed(name.text())};
}

std::vector<BodyId> bodiesOf(Scene& scene, const Instance& instance, const Field& name, bool withMembers)
{
    const Actor* actor = scene.findActor(name, instance);
    if (actor && actor->body)
        return {*actor->body};
    return actor && withMembers ? actor->members : std::vector<BodyId>();
}

void readEntry(Scene& scene, const Instance& instance, const Field& entry, ObjectId group, bool isLayers,
               bool isSymmetric)
{
    const Field field = entry.about(nextId(scene.prefab.objects))
                            .allow(isLayers ? "layers enable" : "actors enable includeNestedActors");
    const Field pair = field[isLayers ? "layers" : "actors"];
    const bool isEnabled = field["enable"].flag(true);
    scene.addObject(field, joined(pair.texts(), isSymmetric ? " ↔ " : " → "), isEnabled ? "contact on" : "contact off",
                    Kind::Group, group, instance.pose);
    const std::vector<Field> names = pair.items();
    if (!pair.require(names.size() == 2, "have exactly two entries"))
        return;

    const auto apply = [&](auto& ignored, const auto& idsOf) {
        const auto first = idsOf(names[0]);
        const auto second = idsOf(names[1]);
        for (const auto own : first) {
            for (const auto other : second) {
                scene.setContact(ignored, own, other, isEnabled);
                if (isSymmetric)
                    scene.setContact(ignored, other, own, isEnabled);
            }
        }
    };
    if (isLayers)
        apply(scene.prefab.contacts.ignoredLayers, [&](const Field& name) { return layerOf(scene, name); });
    else
        apply(scene.prefab.contacts.ignoredBodies, [&](const Field& name) {
            return bodiesOf(scene, instance, name, field["includeNestedActors"].flag(true));
        });
}

} // namespace

void readContactFilter(Scene& scene, const Instance& instance, const Field& filter)
{
    if (!filter.allow(
            "_comment layerContactAsymmetric layerContactSymmetric actorContactAsymmetric actorContactSymmetric"))
        return;
    const ObjectId group =
        scene.addObject(filter, "contactFilter", "filter", Kind::Group, instance.parent, instance.pose);
    for (const bool isLayers : {true, false})
        for (const bool isSymmetric : {false, true})
            for (const Field& entry : filter[formatted("{}Contact{}", isLayers ? "layer" : "actor",
                                                       isSymmetric ? "Symmetric" : "Asymmetric")]
                                          .items())
                readEntry(scene, instance, entry, group, isLayers, isSymmetric);
}

void readPairOverride(Scene& scene, const Instance& instance, const Field& entry)
{
    const Field field = entry.about(nextId(scene.prefab.objects)).allow("_comment actors paramsOverride");
    const std::string name = joined(field["actors"].texts(), " ↔ ");
    scene.simplify("Contact overrides for pairs are left out",
                   scene.addObject(field, name, "override", Kind::Group, instance.parent, instance.pose));
    field["paramsOverride"].require(!field["paramsOverride"].properties("").empty(), "have at least one value");
    if (field["actors"].require(field["actors"].items().size() == 2, "have exactly two entries"))
        for (const Field& actor : field["actors"].items())
            scene.findActor(actor, instance);
}

} // namespace pfb::superdex
