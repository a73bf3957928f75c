#include "app/report/FindingsReport.h"
#include "app/report/Json.h"
#include "core/files/Disk.h"
#include "core/formats/Load.h"
#include "core/git/Repository.h"
#include "core/model/Fingerprint.h"
#include "core/model/Text.h"

#include <QUrl>

#include <unordered_map>

namespace pfb {

namespace {

/// In SARIF's plain text, square brackets make a link.
Json messageOf(const std::string& text)
{
    return {{"text", QString::fromStdString(text).replace("](", "\\](").toStdString()}};
}

Json sarifRule(const Rule& rule)
{
    const std::string help = formatted(
        "{} Each result says how to fix it. To live with one, or to change this rule's severity, name \"{}\" in "
        "prefab.toml.",
        rule.summary, rule.id);
    return {{"id", rule.id},
            {"shortDescription", {{"text", rule.summary}}},
            {"fullDescription", {{"text", rule.summary}}},
            {"help", {{"text", help}}},
            {"defaultConfiguration", {{"level", severityName(rule.severity)}}}};
}

class SarifResults {
public:
    Json resultOf(const FileReport& file, const ListedFinding& finding)
    {
        // Code hosts insist on a whole region, even in a binary file.
        const int line = std::max(1, finding.source.line);
        Json location{
            {"physicalLocation",
             {{"artifactLocation", {{"uri", uriOf(finding.source.file.empty() ? file.file : finding.source.file)}}},
              {"region", {{"startLine", line}, {"startColumn", 1}, {"endLine", line}, {"endColumn", 1}}}}}};
        if (finding.object)
            location["logicalLocations"] =
                Json::array({{{"fullyQualifiedName", finding.objectPath}, {"kind", "object"}}});
        const std::string subject = finding.object ? finding.objectPath + ": " : "";
        return {{"ruleId", finding.rule},
                {"level", severityName(finding.severity)},
                {"message", messageOf(subject + finding.message + " " + finding.fix)},
                {"locations", Json::array({location})},
                {"partialFingerprints", {{"primaryLocationLineHash", fingerprintOf(file, finding)}}}};
    }

private:
    /// From the repository's root, which is how code hosts match a result to a file.
    const std::string& uriOf(const std::filesystem::path& file)
    {
        std::string& uri = m_uris[file.string()];
        if (!uri.empty())
            return uri;
        const std::filesystem::path full = fullPath(file);
        const auto root = m_root && isWithin(full, *m_root) ? m_root : repositoryRootOf(full);
        const std::filesystem::path shown = root ? full.lexically_relative(*root) : shownPath(file);
        const QString text = QString::fromStdString(shown.generic_string());
        return uri = (shown.is_absolute() ? QUrl::fromLocalFile(text).toEncoded() : QUrl::toPercentEncoding(text, "/"))
                         .toStdString();
    }

    /// Has no line and no measure in it, so that an alert keeps its history while the file is edited.
    std::string fingerprintOf(const FileReport& file, const ListedFinding& finding)
    {
        const std::uint64_t hash =
            Fingerprint().add(uriOf(file.file)).add(finding.rule).add(finding.objectPath).add(finding.detail).value();
        return formatted("{:016x}:{}", hash, ++m_repeats[hash]);
    }

    std::optional<std::filesystem::path> m_root = repositoryRootOf(fullPath("file"));
    std::unordered_map<std::string, std::string> m_uris;
    std::unordered_map<std::uint64_t, std::size_t> m_repeats;
};

} // namespace

std::string findingsSarif(const std::vector<FileReport>& files, std::string_view analysis)
{
    Json rules = Json::array();
    for (const Rule& rule : allRules())
        rules.push_back(sarifRule(rule));

    SarifResults writer;
    Json results = Json::array();
    std::size_t count = 0;
    for (const Severity severity : allSeverities)
        for (const FileReport& file : files)
            for (const ListedFinding& finding : file.findings)
                if (finding.severity == severity && ++count <= mostSarifResults)
                    results.push_back(writer.resultOf(file, finding));

    Json invocation{{"executionSuccessful", std::ranges::all_of(files, &FileReport::wasRead)}};
    if (count > mostSarifResults)
        invocation["toolExecutionNotifications"] =
            Json::array({{{"level", "warning"},
                          {"message", messageOf(formatted("Only the worst {} of {} findings are listed.",
                                                          integerText(mostSarifResults), integerText(count)))}}});
    const Json run{{"tool", {{"driver", {{"name", "pfb"}, {"version", PFB_VERSION}, {"rules", std::move(rules)}}}}},
                   // A category for each analysis, so that one upload does not close another's alerts.
                   {"automationDetails", {{"id", formatted("pfb/{}/", analysis)}}},
                   {"invocations", Json::array({invocation})},
                   {"results", std::move(results)}};
    return indentedJsonText({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                             {"version", "2.1.0"},
                             {"runs", Json::array({run})}});
}

} // namespace pfb
