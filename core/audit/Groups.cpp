#include "core/audit/Groups.h"

#include "core/model/Text.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace pfb {

std::vector<PlaceGroup> groupPlaces(const Prefab& prefab, const Findings& findings,
                                    const std::vector<std::size_t>& places)
{
    using Sort = std::tuple<std::string_view, Severity, std::string_view>;
    std::map<std::pair<ObjectId, Sort>, std::size_t> ownIndices;
    std::vector<PlaceGroup> own;
    for (const std::size_t place : places) {
        const Finding& finding = findings[place];
        const auto [index, isNew] = ownIndices.try_emplace(
            {finding.object.value(), {finding.detail, finding.severity, finding.excuse}}, own.size());
        PlaceGroup& group = isNew ? own.emplace_back(PlaceGroup{.objectCount = 1}) : own[index->second];
        group.places.push_back(place);
        group.area += finding.area();
    }

    // Copies share their name but for its number, or in an engine's scene their mesh. They have the fault over the same
    // area, to a few percent.
    std::map<std::tuple<std::string_view, SharedMesh, Sort, double>, std::size_t> indices;
    std::map<ObjectId, std::size_t> ranks;
    std::vector<std::pair<std::size_t, PlaceGroup>> groups;
    for (PlaceGroup& group : own) {
        const Finding& first = findings[group.places.front()];
        const Object& object = prefab.objects[*first.object];
        const SharedMesh mesh = object.origin.id.empty() ? nullptr : object.mesh;
        const auto [index, isNew] = indices.try_emplace({mesh ? "" : withoutNumber(object.name),
                                                         mesh,
                                                         {first.detail, first.severity, first.excuse},
                                                         std::round(10 * std::log(group.area))},
                                                        groups.size());
        if (isNew) {
            groups.emplace_back(ranks.try_emplace(*first.object, ranks.size()).first->second, std::move(group));
            continue;
        }
        PlaceGroup& copies = groups[index->second].second;
        copies.places.append_range(group.places);
        copies.area += group.area;
        ++copies.objectCount;
    }
    std::ranges::stable_sort(groups, {}, [](const auto& group) { return group.first; });
    return {std::from_range, groups | std::views::values | std::views::as_rvalue};
}

std::string repeatsText(const PlaceGroup& group)
{
    if (group.objectCount > 1)
        return formatted("{} on {}", countText(group.places.size(), "place"), countText(group.objectCount, "object"));
    return group.places.size() > 1 ? countText(group.places.size(), "place") : "";
}

} // namespace pfb
