#include "core/model/Measure.h"
#include "core/model/Text.h"
#include "core/rules/Checks.h"

#include <algorithm>
#include <set>

namespace pfb {
namespace {

std::size_t trianglesOf(const Object& object)
{
    return object.mesh ? object.mesh->triangleCount() : 0;
}

std::size_t spending(const Prefab& prefab, const Totals& totals, Budget budget)
{
    switch (budget) {
    case Budget::Objects: return totals.objects;
    case Budget::Triangles: return totals.triangles;
    case Budget::Shapes: return totals.shapes;
    case Budget::DynamicBodies: return totals.dynamicBodies;
    case Budget::Materials: return totals.materials;
    case Budget::Lights:
        return std::ranges::count_if(prefab.objects, [](const Object& object) { return object.light.has_value(); });
    case Budget::MeshTriangles: break;
    }
    return prefab.objects.empty() ? 0 : trianglesOf(*std::ranges::max_element(prefab.objects, {}, trianglesOf));
}

} // namespace

std::vector<BudgetUse> budgetUse(const Prefab& prefab, const Config& config)
{
    std::vector<BudgetUse> uses;
    const Totals totals = config.budgets.empty() ? Totals() : totalsOf(prefab);
    for (const auto& [key, budget] : budgetKeys)
        if (const auto limit = config.budgets.find(budget); limit != config.budgets.end())
            uses.push_back({std::string(key), spending(prefab, totals, budget), limit->second});
    return uses;
}

void checkBudgets(const Prefab& prefab, const Config& config, Findings& findings)
{
    const auto over = [&](std::optional<ObjectId> object, const BudgetUse& use) {
        report(findings, rules::budget, object,
               formatted("The budget for {} is {}, but it has {}.", use.name, integerText(use.limit),
                         integerText(use.used)),
               formatted("Cut it down, or raise {} under [budgets] in prefab.toml.", use.name))
            .detail = use.name;
    };
    for (const BudgetUse& use : budgetUse(prefab, config)) {
        if (use.used <= use.limit)
            continue;
        if (use.name != "mesh_triangles") {
            over(std::nullopt, use);
            continue;
        }
        std::set<const Mesh*> reported;
        for (ObjectId id = 0; id < prefab.objects.size(); ++id)
            if (trianglesOf(prefab.objects[id]) > use.limit && reported.insert(prefab.objects[id].mesh.get()).second)
                over(id, {use.name, trianglesOf(prefab.objects[id]), use.limit});
    }
}

} // namespace pfb
