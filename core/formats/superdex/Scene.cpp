#include "core/formats/superdex/Scene.h"

#include "core/model/Text.h"

#include <algorithm>
#include <utility>

namespace pfb::superdex {
namespace {

std::string_view actorKindName(Actor::Kind kind)
{
    constexpr std::array names{"a moving rigid actor", "a static actor", "a link",
                               "an articulation",      "a soft actor",   "a rod"};
    return names.at(std::to_underlying(kind));
}

} // namespace

ObjectId Scene::addObject(const Field& field, const std::string& name, std::string_view type, Kind kind,
                          std::optional<ObjectId> parent, const Pose& frame)
{
    return prefab.addObject({.node = name.empty() ? std::string(type) : name,
                             .name = name.empty() ? std::string(type) : name,
                             .type = std::string(type),
                             .kind = kind,
                             .parent = parent,
                             .world = frame.matrix(),
                             .source = field.source(),
                             .properties = field.properties("name links joints translation rotation")});
}

Actor& Scene::addActor(const std::string& fullName, Actor actor)
{
    if (!fullName.empty())
        m_actorsByName[fullName].push_back(actors.size());
    return actors.emplace_back(std::move(actor));
}

Actor* Scene::findActor(const Field& name, const Instance& instance, std::initializer_list<Actor::Kind> kinds)
{
    const std::string text = name.text();
    const std::vector<std::size_t>& named = m_actorsByName[text.empty() ? "" : instance.fullName(text)];
    const auto first = std::ranges::lower_bound(named, instance.firstActor);
    if (const auto count = named.end() - first; count != 1) {
        name.report(rules::unknownActor,
                    formatted("\"{}\" names {}.", text, count == 0 ? "no actor" : countText(count, "actor")),
                    count == 0 ? "Name an actor of this file, or one nested in it as instance/actor."
                               : "Give each of them a name of its own.");
        return nullptr;
    }
    Actor& actor = actors[*first];
    if (kinds.size() > 0 && !std::ranges::contains(kinds, actor.kind)) {
        name.report(rules::unknownActor,
                    formatted("\"{}\" is {}, which cannot be used here.", text, actorKindName(actor.kind)),
                    formatted("Name {}.", actorKindName(*kinds.begin())));
        return nullptr;
    }
    return &actor;
}

MaterialId Scene::plainMaterial(bool isStatic)
{
    // Neighbouring bodies differ in colour, so that the links of a chain can be told apart.
    constexpr std::array colours{glm::vec3(0.36F), glm::vec3(0.2F, 0.38F, 0.7F), glm::vec3(0.7F, 0.62F, 0.42F),
                                 glm::vec3(0.45F, 0.3F, 0.6F)};
    const std::size_t index = isStatic ? 0 : 1 + prefab.bodies.size() % (colours.size() - 1);
    const auto [entry, isNew] = m_plainMaterials.try_emplace(index, nextId(prefab.materials));
    if (isNew)
        prefab.materials.push_back({.colour = colours.at(index)});
    return entry->second;
}

} // namespace pfb::superdex
