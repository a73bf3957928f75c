#include "core/walk/Sites.h"

#include "core/config/Pattern.h"
#include "core/model/Measure.h"
#include "core/model/Text.h"

#include <algorithm>
#include <charconv>
#include <ranges>

namespace pfb::walk {

namespace {

std::optional<glm::dvec3> pointSpelt(std::string_view text)
{
    std::vector<double> numbers;
    for (const auto part : text | std::views::split(',')) {
        const std::vector<std::string_view> words = wordsOf(std::string_view(part));
        if (words.size() != 1 ||
            std::from_chars(words[0].begin(), words[0].end(), numbers.emplace_back()).ptr != words[0].end())
            return std::nullopt;
    }
    const glm::dvec3 point = numbers.size() == 3 ? glm::dvec3(numbers[0], numbers[1], numbers[2]) : glm::dvec3(0);
    return numbers.size() == 3 && isFinite(point) ? std::optional(point) : std::nullopt;
}

bool isSensor(const Prefab& prefab, const Object& object)
{
    return object.body && prefab.bodies[*object.body].role == Role::Sensor &&
           !prefab.bodies[*object.body].shapes.empty();
}

/// Of its body's shapes, or else of its own mesh and shapes; empty for a mere point.
Bounds extentOf(const Prefab& prefab, const Object& object)
{
    Bounds bounds;
    for (const ShapeId shape : object.body ? prefab.bodies[*object.body].shapes : object.shapes)
        bounds.add(roughBounds(prefab.shapes[shape]));
    return bounds.isEmpty() && object.mesh ? roughBounds(prefab, object) : bounds;
}

Site siteOf(const Prefab& prefab, ObjectId id)
{
    const Object& object = prefab.objects[id];
    const Bounds extent = extentOf(prefab, object);
    return {id, extent.isEmpty() ? object.position() : pointAt(planOf(extent.centre()), extent.min.y)};
}

} // namespace

Result<std::vector<Site>> sitesNamed(const Prefab& prefab, const std::vector<std::string>& names)
{
    std::vector<Site> sites;
    for (const std::string& name : names) {
        const std::size_t before = sites.size();
        if (const auto point = pointSpelt(name))
            sites.push_back({std::nullopt, *point});
        else if (const auto exact = std::ranges::find(prefab.objects, name, &Object::path);
                 exact != prefab.objects.end())
            sites.push_back(siteOf(prefab, ObjectId(exact - prefab.objects.begin())));
        // What lies beneath a match, as a sensor's shapes do, is part of it.
        std::vector<bool> isTaken(sites.size() == before ? prefab.objects.size() : 0);
        for (ObjectId id = 0; id < isTaken.size(); ++id) {
            const Object& object = prefab.objects[id];
            isTaken[id] = object.parent && isTaken[*object.parent];
            if (!isTaken[id] && object.kind != Kind::Ignored &&
                (matchesPattern(name, object.path) || matchesPattern(name, object.node) ||
                 matchesPattern(name, object.name))) {
                isTaken[id] = true;
                sites.push_back(siteOf(prefab, id));
            }
        }
        if (sites.size() == before)
            return failure(prefab.file, formatted("it has no object named \"{}\"", name));
    }
    return sites;
}

PlayerSettings settingsFor(const Prefab& prefab, PlayerSettings settings)
{
    const auto own = std::ranges::find_if(prefab.bodies, &Body::isPlayer);
    if (own == prefab.bodies.end() || own->shapes.empty())
        return settings;
    Bounds extent;
    double radius = 0;
    for (const ShapeId id : own->shapes) {
        const Shape& shape = prefab.shapes[id];
        const Bounds bounds = solidBounds(shape.solid, shape.pose);
        extent.add(bounds);
        radius = std::max(radius, std::min(bounds.size().x, bounds.size().z) / 2);
    }
    Player sized = settings.player;
    sized.radius = settings.isSet[0] ? sized.radius : std::round(radius * 1000) / 1000;
    sized.height =
        settings.isSet[1] ? sized.height : std::max(std::round(extent.size().y * 1000) / 1000, 2 * sized.radius);
    if (validate(sized))
        settings.player = sized;
    if (settings.layers.empty())
        for (LayerId layer = 0; layer < prefab.layers.size(); ++layer)
            if (!prefab.contacts.ignoredLayers.contains({prefab.shapes[own->shapes.front()].layer, layer}))
                settings.layers.push_back(prefab.layers[layer].name);
    return settings;
}

std::vector<Site> playerStarts(const Prefab& prefab)
{
    std::vector<Site> starts;
    for (const Body& body : prefab.bodies)
        if (body.isPlayer)
            starts.push_back(siteOf(prefab, body.object));
    return starts;
}

std::vector<Site> namedStarts(const CollisionScene& scene)
{
    const Prefab& prefab = scene.prefab();
    std::vector<bool> isParent(prefab.objects.size());
    for (const Object& object : prefab.objects)
        if (object.parent)
            isParent[*object.parent] = true;
    std::vector<Site> starts;
    for (ObjectId id = 0; id < prefab.objects.size(); ++id) {
        const Object& object = prefab.objects[id];
        const bool isEmpty = object.kind == Kind::Group && !isParent[id];
        const bool isPoint = object.kind == Kind::Marker || (isEmpty && hasWord("group Node3D Spatial", object.type));
        const bool moves = object.body && prefab.bodies[*object.body].role == Role::Dynamic;
        const bool isCarried = object.parent && scene.moves(*object.parent);
        const bool isWhole = !object.parent && prefab.objects.size() > 1 && !object.origin.id.empty();
        if (!object.isActive || !object.isSpatial || isCarried || isWhole || !(isPoint || moves) ||
            !isFinite(object.world))
            continue;
        const std::string name = lowerCase(object.node);
        if (name.contains("player") || (isPoint && (name.contains("spawn") || name.contains("start"))))
            starts.push_back(siteOf(prefab, id));
    }
    return starts;
}

std::vector<Site> landmarksOf(const CollisionScene& scene)
{
    const Prefab& prefab = scene.prefab();
    std::vector<Site> sites;
    for (ObjectId id = 0; id < prefab.objects.size(); ++id)
        if (const Object& object = prefab.objects[id]; object.isActive && isFinite(object.world) && !scene.moves(id) &&
                                                       (object.kind == Kind::Marker || isSensor(prefab, object)))
            sites.push_back(siteOf(prefab, id));
    return sites;
}

std::optional<NodeId> nodeAt(const Survey& survey, const Site& site)
{
    const Prefab& prefab = survey.prefab();
    const Player& player = survey.player;
    const Object* object = site.object ? &prefab.objects[*site.object] : nullptr;
    Bounds extent = object ? extentOf(prefab, *object) : Bounds();
    if (extent.isEmpty())
        extent.add(site.position);
    std::vector<Obstacle> volumes;
    if (object && isSensor(prefab, *object))
        for (const ShapeId shape : prefab.bodies[*object->body].shapes)
            volumes.emplace_back(prefab, shape);

    const double arm = armLength(player);
    const double tallest = player.height + player.jumpHeight;
    const auto touches = [&](const glm::dvec3& feet) {
        const glm::dvec3 nearest = glm::clamp(feet + worldUp * (player.height / 2), extent.min, extent.max);
        const glm::dvec3 seen = pointAt(planOf(nearest), std::max(nearest.y, feet.y + player.step + 0.01));
        const glm::dvec3 eye = pointAt(planOf(feet), std::min(seen.y, feet.y + player.height - player.radius));
        const CapsuleVolume body{feet + worldUp * player.radius, feet + worldUp * (tallest - player.radius), arm};
        const bool isNear =
            volumes.empty()
                ? glm::distance(planOf(nearest), planOf(feet)) <= arm
                : std::ranges::any_of(volumes, [&](const Obstacle& volume) { return volume.overlaps(body); });
        return isNear && (seen == eye || survey.level.isClearBetween(eye, seen - glm::normalize(seen - eye) * 0.01));
    };
    const Bounds box{extent.min - glm::dvec3(arm, tallest, arm), extent.max + glm::dvec3(arm, player.step, arm)};
    std::optional<NodeId> best;
    const auto distanceOf = [&](const glm::dvec3& feet) { return glm::distance(feet, site.position); };
    survey.reach->graph().findNodeIn(box, [&](NodeId node, const glm::dvec3& feet, double) {
        const bool isReached = survey.reach->isReached(node);
        if ((isReached || !best || distanceOf(feet) < distanceOf(survey.reach->graph().feetOf(*best))) && touches(feet))
            best = node;
        return isReached && best == node;
    });
    return best;
}

} // namespace pfb::walk
