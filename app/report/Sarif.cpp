#include "app/report/CheckReport.h"
#include "app/report/Json.h"
#include "core/files/FileSource.h"
#include "core/formats/Load.h"

#include <QUrl>

namespace pfb {
namespace {

/// Relative to the current folder where possible, which is how code hosts match a result to a file.
std::string uriOf(const std::filesystem::path& file)
{
    const std::filesystem::path shown = shownPath(file);
    const QString text = QString::fromStdString(shown.generic_string());
    return (shown.is_absolute() ? QUrl::fromLocalFile(text).toEncoded() : QUrl::toPercentEncoding(text, "/"))
        .toStdString();
}

/// In SARIF's plain text, square brackets make a link.
Json messageOf(const std::string& text)
{
    return {{"text", QString::fromStdString(text).replace("](", "\\](").toStdString()}};
}

Json resultOf(const CheckedFile& file, const ListedFinding& finding)
{
    const std::string uri = uriOf(finding.source.file.empty() ? file.file : finding.source.file);
    // Code hosts insist on a line, even in a binary file.
    Json location{
        {"physicalLocation",
         {{"artifactLocation", {{"uri", uri}}}, {"region", {{"startLine", std::max(1, finding.source.line)}}}}}};
    if (finding.object)
        location["logicalLocations"] = Json::array({{{"fullyQualifiedName", finding.objectPath}, {"kind", "object"}}});
    return {
        {"ruleId", finding.rule},
        {"level", severityName(finding.severity)},
        {"message", messageOf((finding.object ? finding.objectPath + ": " : "") + finding.message + " " + finding.fix)},
        {"locations", Json::array({location})}};
}

} // namespace

std::string checkSarif(const std::vector<CheckedFile>& files)
{
    Json rules = Json::array();
    for (const Rule& rule : allRules())
        rules.push_back({{"id", rule.id},
                         {"shortDescription", {{"text", rule.summary}}},
                         {"defaultConfiguration", {{"level", severityName(rule.severity)}}}});
    Json results = Json::array();
    for (const CheckedFile& file : files)
        for (const ListedFinding& finding : file.findings)
            results.push_back(resultOf(file, finding));

    const Json run{{"tool", {{"driver", {{"name", "pfb"}, {"version", PFB_VERSION}, {"rules", std::move(rules)}}}}},
                   {"results", std::move(results)}};
    return indentedJsonText({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                             {"version", "2.1.0"},
                             {"runs", Json::array({run})}});
}

} // namespace pfb
