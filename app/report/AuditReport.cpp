#include "app/report/AuditReport.h"

#include "app/report/Json.h"
#include "app/report/Terminal.h"
#include "core/model/Text.h"

#include <algorithm>
#include <span>
#include <utility>

namespace pfb {
namespace {

constexpr std::size_t regionsListed = 25;
constexpr std::size_t fitsListed = 10;
constexpr double leastMisfit = 0.0005; // m

const char* listOf(Fault fault)
{
    constexpr std::array lists{"holes", "invisible", "walls", "walls", "unmeasured"};
    return lists.at(std::to_underlying(fault));
}

/// A leading apostrophe keeps a spreadsheet from running a name as a formula.
std::string csvCell(const std::string& text)
{
    std::string cell = text.find_first_of("=+-@") == 0 ? "\"'" : "\"";
    for (const char character : printable(text))
        cell.append(character == '"' ? 2 : 1, character);
    return cell + '"';
}

std::string moreText(std::size_t shown, std::size_t total)
{
    return shown < total ? formatted("  ... and {} more; --all lists them.\n", integerText(total - shown)) : "";
}

} // namespace

std::string auditSummary(const Audit& audit)
{
    const auto count = [&](Fault fault) {
        return static_cast<std::size_t>(std::ranges::count(audit.regions, fault, &Region::fault));
    };
    if (audit.regions.empty())
        return "No holes, invisible floors or false walls";
    const std::size_t unmeasured = count(Fault::Unmeasured);
    return formatted("{}, {}, {}{}", countText(count(Fault::Hole), "hole"),
                     countText(count(Fault::Invisible), "invisible floor"),
                     countText(count(Fault::WalkThrough) + count(Fault::BlockedAir), "false wall"),
                     unmeasured > 0 ? "; " + countText(unmeasured, "object") + " too large to measure" : "");
}

std::string areaText(double area)
{
    return formatted(std::dynamic_format(area < 1e5 ? "{:.2f} m²" : "{:.1e} m²"), area);
}

std::string auditText(const Prefab& prefab, const Audit& audit, bool showAll)
{
    std::string text;
    TextTable regions;
    const std::size_t shown = showAll ? audit.regions.size() : std::min(audit.regions.size(), regionsListed);
    for (const Region& region : std::span(audit.regions).first(shown))
        regions.addRow({std::string(severityName(region.severity)),
                        std::string(faultText(region.fault, region.severity)), prefab.objects[region.object].path,
                        formatted("{:>10}", areaText(region.area)), "at " + pointText(region.position)});
    if (shown > 0)
        text += "Places\n" + regions.text("  ") + moreText(shown, audit.regions.size());

    const auto misfits = static_cast<std::size_t>(std::ranges::count_if(
        audit.fits, [](const Fit& fit) { return std::max(fit.uncovered, fit.excess) >= leastMisfit; }));
    const std::size_t fitsShown = showAll ? misfits : std::min(misfits, fitsListed);
    TextTable fits;
    for (const Fit& fit : std::span(audit.fits).first(fitsShown))
        fits.addRow({prefab.objects[fit.object].path, formatted("uncovered {:.3f} m", fit.uncovered),
                     formatted("excess {:.3f} m", fit.excess)});
    if (fitsShown > 0)
        text += "Fit, worst first\n" + fits.text("  ") + moreText(fitsShown, misfits);
    return text + formatted("{}: {}.\n", audit.passed() ? "Passed" : "Failed", auditSummary(audit));
}

std::string auditJson(const Prefab& prefab, const Audit& audit)
{
    Json document{{"file", prefab.file.string()}, {"passed", audit.passed()}, {"holes", Json::array()},
                  {"invisible", Json::array()},   {"walls", Json::array()},   {"unmeasured", Json::array()},
                  {"fit", Json::array()}};
    for (const Region& region : audit.regions)
        document[listOf(region.fault)].push_back({{"object", pathJson(prefab, region.object)},
                                                  {"area", toJson(region.area)},
                                                  {"position", toJson(region.position)},
                                                  {"severity", severityName(region.severity)},
                                                  {"fault", faultName(region.fault)}});
    for (const Fit& fit : audit.fits)
        document["fit"].push_back({{"object", pathJson(prefab, fit.object)},
                                   {"uncovered", toJson(fit.uncovered)},
                                   {"excess", toJson(fit.excess)}});
    return jsonText(document);
}

std::string auditCsv(const Prefab& prefab, const Audit& audit)
{
    std::string text = "fault,severity,object,area,x,y,z\r\n";
    for (const Region& region : audit.regions)
        text += formatted("{},{},{},{},{},{},{}\r\n", faultName(region.fault), severityName(region.severity),
                          csvCell(prefab.objects[region.object].path), numberText(region.area),
                          numberText(region.position.x), numberText(region.position.y), numberText(region.position.z));
    return text;
}

} // namespace pfb
