#include "core/model/Text.h"
#include "core/rules/Catalogue.h"
#include "core/walk/Sites.h"

#include <algorithm>

namespace pfb::walk {

namespace {

/// Reports why not, if the player cannot stand there.
std::optional<Stance> standAtStart(Survey& survey, const Site& start)
{
    const Player& player = survey.player;
    Controller controller(survey.level, player);
    // A marker that is set by eye may be sunk a little, or hang in the air.
    const glm::dvec3 above = start.position + worldUp * std::max(player.step, player.radius);
    std::optional<Stance> stance =
        controller.standAt(above, std::max(above.y - survey.level.bottom(), 0.0) + player.height);
    std::optional<ObjectId> blocker = controller.sweeper().overlap(stance ? stance->feet : start.position);
    if (stance && !blocker) {
        stance->state = Stance::State::Falling; // In case the ground is too steep.
        stance->highestHold = above.y;
        stance = controller.travel(*stance, Move::Walk, planOf(stance->feet));
    }
    if (!blocker && stance && stance->isStanding())
        return stance;
    const std::string subject = start.object ? "there" : "at " + pointText(start.position);
    report(survey.findings, rules::startBlocked, start.object,
           blocker ? formatted("The player does not fit {}: it would stand in {}.", subject,
                               survey.prefab().objects[*blocker].path)
                   : formatted("The player has no floor {}, and falls out of the level.", subject),
           blocker ? formatted("Move the start at least {} m clear of walls, with {} m free above it.", player.radius,
                               player.height)
                   : "Move the start over a floor, or give the floor collision.")
        .position = start.position;
    return std::nullopt;
}

/// The open spot that is nearest to the middle of the largest area.
std::optional<Stance> middleOfLargestFloor(const Reach& reach)
{
    const std::vector<double> sizes = reach.floorAreas();
    const auto largest = std::ranges::max_element(sizes);
    if (largest == sizes.end() || *largest < leastFloor)
        return std::nullopt;
    const auto area = static_cast<std::uint32_t>(largest - sizes.begin());
    const FloorGrid& grid = reach.graph().grid();
    std::vector<FloorGrid::Place> samples;
    Bounds bounds;
    for (const FloorGrid::Tile& tile : grid.tiles()) {
        const auto isIn = [&](const Spot& spot) {
            return reach.areas().ofRegion[grid.regionOf({&tile, &spot})] == area;
        };
        auto spot = std::ranges::find_if(tile.spots, [&](const Spot& each) { return each.isInner() && isIn(each); });
        spot = spot == tile.spots.end() ? std::ranges::find_if(tile.spots, isIn) : spot;
        if (spot != tile.spots.end())
            bounds.add(grid.feetOf(samples.emplace_back(&tile, &*spot)));
    }
    const auto middle = std::ranges::min(samples, {}, [&](const FloorGrid::Place& place) {
        return std::pair(!place.spot->isInner(), glm::distance(grid.feetOf(place), bounds.centre()));
    });
    Controller controller(reach.graph().level(), reach.graph().player());
    return reach.graph().stanceOf(middle.id(), controller);
}

Result<void> chooseStarts(Survey& survey, const Request& request)
{
    const Prefab& prefab = survey.prefab();
    if (!request.from.empty())
        return sitesNamed(prefab, request.from).transform([&](std::vector<Site> sites) {
            survey.starts = std::move(sites);
            survey.startKind = StartKind::Given;
        });
    // The project's names hold for all its files, of which many have none of them.
    for (const std::string& name : request.settings.starts)
        survey.starts.append_range(sitesNamed(prefab, {name}).value_or(std::vector<Site>()));
    survey.startKind = StartKind::Given;
    if (survey.starts.empty())
        std::tie(survey.starts, survey.startKind) = std::pair(playerStarts(prefab), StartKind::PlayerObject);
    if (survey.starts.empty())
        std::tie(survey.starts, survey.startKind) = std::pair(namedStarts(survey.scene), StartKind::Named);
    return {};
}

void explore(Survey& survey, const TaskControl& control)
{
    Reach& reach = survey.reach.emplace(survey.level, survey.player, control);
    std::vector<Stance> stances;
    for (const Site& start : survey.starts)
        if (const std::optional<Stance> stance = standAtStart(survey, start))
            stances.push_back(*stance);
    if (survey.starts.empty()) {
        const std::optional<Stance> middle = middleOfLargestFloor(reach);
        survey.startKind = middle ? StartKind::LargestFloor : StartKind::None;
        if (middle)
            survey.starts = {{std::nullopt, stances.emplace_back(*middle).feet}};
    }
    reach.explore(stances);
    for (std::uint32_t area = 0; const double size : reach.floorAreas())
        survey.area += reach.isAreaReached(area++) ? size : 0;
}

} // namespace

Survey::Survey(const Prefab& prefab, const PlayerSettings& settings, const std::vector<ObjectId>& avoidedObjects)
    : player(settings.player), scene(prefab), level(scene, settings.layers, avoidedObjects), avoided(avoidedObjects)
{
}

Result<SharedSurvey> Survey::of(const Prefab& prefab, const Request& request, const TaskControl& control)
{
    const Result<std::vector<Site>> sites =
        validate(request.settings.player).and_then([&] { return sitesNamed(prefab, request.avoid); });
    if (!sites)
        return std::unexpected(sites.error());
    std::vector<ObjectId> avoided;
    for (const Site& site : *sites) {
        if (!site.object)
            return failure({}, "only an object can be avoided, not a point");
        avoided.push_back(*site.object);
    }

    auto survey = std::make_shared<Survey>(prefab, settingsFor(prefab, request.settings), avoided);
    if (const Result<void> chosen = chooseStarts(*survey, request); !chosen)
        return std::unexpected(chosen.error());
    try {
        explore(*survey, control);
    } catch (const std::length_error& limit) {
        survey->reach.reset();
        report(survey->findings, rules::unmeasured, std::nullopt, formatted("It was not walked: {}.", limit.what()),
               "Look for a stray or huge collider. A wider player is sampled more coarsely.");
    }
    return survey;
}

} // namespace pfb::walk
