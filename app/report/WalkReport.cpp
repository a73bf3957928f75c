#include "app/report/WalkReport.h"

#include "app/report/Json.h"
#include "app/report/Terminal.h"
#include "core/model/Text.h"

#include <algorithm>

namespace pfb {

namespace {

constexpr std::size_t targetsListed = 15;

std::string siteName(const Prefab& prefab, const walk::Site& site)
{
    return site.object ? prefab.objects[*site.object].path : pointText(site.position);
}

std::string targetsText(const walk::Walk& walk, bool showAll)
{
    if (walk.targets.empty())
        return {};
    TextTable table;
    std::size_t listed = 0;
    for (const walk::Target& target : walk.targets) {
        // The others are among the findings.
        const bool isNews = target.isAskedFor
                                ? target.isReached
                                : !target.isNearFloor && !walk.survey->prefab().objects[*target.object].isSocket;
        if (showAll || (isNews && ++listed <= targetsListed))
            table.addRow({target.isReached ? "reached" : "not reached", siteName(walk.survey->prefab(), target),
                          target.isReached ? "" : walk::whyNotReached(*walk.survey, target)});
    }
    return formatted("It reaches {} of {}.\n",
                     integerText(std::ranges::count_if(walk.targets, &walk::Target::isReached)),
                     countText(walk.targets.size(), "target")) +
           table.text("  ") + moreText(targetsListed, listed);
}

} // namespace

std::string walkSummary(const walk::Survey& survey)
{
    if (!survey.reach)
        return "It is too large to walk.";
    if (survey.startKind == walk::StartKind::None)
        return "It has no floor to walk on, and no start.";
    std::vector<std::string> names;
    names.reserve(survey.starts.size());
    for (const walk::Site& start : survey.starts)
        names.push_back(siteName(survey.prefab(), start));
    constexpr std::array reasons{"as set", "the player object", "going by names", "on the largest floor"};
    return formatted("From {} ({}), the player reaches {} m².", listText(names),
                     reasons.at(std::to_underlying(survey.startKind)),
                     integerText(static_cast<std::size_t>(std::round(survey.area))));
}

std::string walkText(const walk::Walk& walk, const FileReport& report, bool showAll)
{
    return printable(walkSummary(*walk.survey)) + '\n' + targetsText(walk, showAll) +
           findingsText(report.findings, showAll);
}

std::string walkJson(const walk::Walk& walk, const FileReport& report, FailOn failOn)
{
    const Prefab& prefab = walk.survey->prefab();
    const auto siteJson = [&](const walk::Site& site) {
        return Json{{"object", pathJson(prefab, site.object)}, {"position", toJson(site.position)}};
    };
    constexpr std::array kinds{"given", "player-object", "names", "largest-floor", "none"};
    Json document = verdictJson(report, failOn);
    document["starts_from"] = kinds.at(std::to_underlying(walk.survey->startKind));
    document["starts"] = Json::array();
    for (const walk::Site& start : walk.survey->starts)
        document["starts"].push_back(siteJson(start));
    document["area"] = toJson(walk.survey->area);
    document["targets"] = Json::array();
    for (const walk::Target& target : walk.targets) {
        Json& json = document["targets"].emplace_back(siteJson(target));
        json["reached"] = target.isReached;
        if (!target.obstruction)
            continue;
        json["cause"] = target.obstruction->causeName();
        if (target.obstruction->at)
            json["at"] = toJson(*target.obstruction->at);
        if (target.obstruction->cause != walk::Obstruction::Cause::Blocked)
            json["measure"] = toJson(target.obstruction->measure);
    }
    return jsonText(document);
}

} // namespace pfb
