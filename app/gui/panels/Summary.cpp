#include "app/gui/panels/Summary.h"

#include "core/config/Config.h"
#include "core/files/FileSource.h"
#include "core/model/Measure.h"
#include "core/model/Text.h"
#include "core/rules/Checks.h"

#include <QCoreApplication>

#include <map>
#include <numeric>
#include <unordered_map>

namespace pfb::gui {
namespace {

struct Summary {
    Q_DECLARE_TR_FUNCTIONS(pfb::gui::Summary)
};

constexpr int mostTypesListed = 30;

Section fileOf(const Prefab& prefab, const Config& config)
{
    Section section{
        Summary::tr("File"),
        {{Summary::tr("Name"), toQt(prefab.file.filename().string())}, {Summary::tr("Format"), toQt(prefab.format)}}};
    section.facts += factsOf(prefab.choices) + factsOf(prefab.properties);
    if (!config.file.empty())
        section.facts.append({Summary::tr("Settings"), toQt(shownPath(config.file).string())});
    return section;
}

Section kindsOf(const Prefab& prefab, const std::vector<ObjectId>& objects)
{
    std::map<Kind, std::size_t> counts;
    for (const ObjectId id : objects)
        ++counts[prefab.objects[id].kind];
    Section section{Summary::tr("Objects by kind")};
    for (const auto& [kind, count] : counts)
        section.facts.append({kindLabel(kind), countOf(count), kindIcon(kind)});
    return section;
}

Section customTypesOf(const Prefab& prefab)
{
    std::map<std::string_view, std::size_t> counts;
    for (const Object& object : prefab.objects)
        if (object.hasCustomType)
            ++counts[object.type];
    Section section{Summary::tr("Custom types")};
    for (const auto& [type, count] : counts) {
        if (section.facts.size() == mostTypesListed) {
            section.facts.append({"…", Summary::tr("%L1 more types").arg(counts.size() - mostTypesListed)});
            break;
        }
        section.facts.append({toQt(type), countOf(count)});
    }
    return section;
}

Section instancingOf(const Prefab& prefab)
{
    struct Use {
        const Object* first = nullptr;
        std::size_t count = 0;
    };
    std::unordered_map<const Mesh*, Use> uses;
    Use most;
    std::size_t copies = 0;
    std::size_t storedTriangles = 0;
    for (const Object& object : prefab.objects) {
        if (!object.mesh)
            continue;
        Use& use = uses.try_emplace(object.mesh.get(), Use{&object}).first->second;
        storedTriangles += use.count == 0 ? object.mesh->triangleCount() : 0;
        most = ++use.count > most.count ? use : most;
        ++copies;
    }
    if (uses.empty())
        return {};
    Section section{Summary::tr("Instancing"),
                    {{Summary::tr("Meshes"), Summary::tr("%L1 distinct, %L2 drawn").arg(uses.size()).arg(copies)},
                     {Summary::tr("Triangles"), Summary::tr("%L1 stored").arg(storedTriangles)}}};
    if (most.count > 1)
        section.facts.append(
            {Summary::tr("Most used"), Summary::tr("%1, %2 times").arg(toQt(most.first->name), countOf(most.count))});
    return section;
}

Section budgetsOf(const Prefab& prefab, const Config& config)
{
    Section section{Summary::tr("Budgets")};
    for (const BudgetUse& use : budgetUse(prefab, config))
        section.facts.append({toQt(use.name).replace('_', ' '), Summary::tr("%L1 of %L2").arg(use.used).arg(use.limit),
                              use.used > use.limit ? glyph("error", Tone::Bad) : glyph("passed", Tone::Good)});
    return section;
}

} // namespace

QString kindLabel(Kind kind)
{
    switch (kind) {
    case Kind::Mesh: return Summary::tr("Meshes");
    case Kind::Shape: return Summary::tr("Shapes");
    case Kind::Field: return Summary::tr("Fields");
    case Kind::Marker: return Summary::tr("Markers");
    case Kind::Sound: return Summary::tr("Sounds");
    case Kind::Light: return Summary::tr("Lights");
    case Kind::Camera: return Summary::tr("Cameras");
    case Kind::Body: return Summary::tr("Bodies");
    case Kind::Joint: return Summary::tr("Joints");
    case Kind::Group: return Summary::tr("Groups");
    case Kind::Ignored: return Summary::tr("Ignored");
    }
    return {};
}

Description summaryOf(const Prefab& prefab, const Config& config)
{
    const Totals totals = totalsOf(prefab);
    std::vector<ObjectId> all(prefab.objects.size());
    for (ObjectId id = 0; id < all.size(); ++id)
        all[id] = id;
    const Section contents{
        Summary::tr("Scene"),
        {{Summary::tr("Size"), metres(sizeText(contentBounds(prefab).size()))},
         {Summary::tr("Objects"), countOf(totals.objects)},
         {Summary::tr("Triangles"), countOf(totals.triangles)},
         {Summary::tr("Materials"), countOf(totals.materials)},
         {Summary::tr("Bodies"),
          Summary::tr("%L1, of which %L2 dynamic").arg(prefab.bodies.size()).arg(totals.dynamicBodies)}}};
    return {fileOf(prefab, config), contents, budgetsOf(prefab, config), kindsOf(prefab, all), customTypesOf(prefab),
            instancingOf(prefab)};
}

Description summaryOf(const Prefab& prefab, const std::vector<ObjectId>& objects)
{
    Bounds bounds;
    std::size_t triangles = 0;
    double mass = 0;
    for (const ObjectId id : objects) {
        const Object& object = prefab.objects[id];
        bounds.add(roughBounds(prefab, object));
        triangles += object.mesh ? object.mesh->triangleCount() : 0;
        if (object.body && prefab.bodies[*object.body].role == Role::Dynamic)
            mass += prefab.bodies[*object.body].mass.mass;
    }
    Section together{Summary::tr("Selection"),
                     {{Summary::tr("Objects"), countOf(objects.size())},
                      {Summary::tr("Within"), metres(sizeText(bounds.size()))},
                      {Summary::tr("Triangles"), countOf(triangles)}}};
    if (mass > 0)
        together.facts.append({Summary::tr("Mass"), toQt(massText(mass))});
    return {together, kindsOf(prefab, objects)};
}

} // namespace pfb::gui
