#include "app/report/ReviewReport.h"

#include "app/report/CheckReport.h"
#include "app/report/DiffReport.h"
#include "app/report/Terminal.h"
#include "core/model/Text.h"

#include <QFile>
#include <QRegularExpression>

#include <utility>

namespace pfb {
namespace {

/// Rows in one table. Code hosts cut a comment at about 65,000 characters.
constexpr std::size_t mostHtmlRows = 500;
constexpr std::size_t mostMarkdownRows = 25;

/// A table of plain text, which each format escapes. The first cell is a word of ours, and the second an object's path.
struct Table {
    std::string title;
    std::vector<std::array<std::string, 4>> rows;
};

std::vector<Table> tablesOf(const FileReview& file)
{
    std::vector<Table> tables{{"Brought in"}, {"Changes"}, {"Fixed"}};
    for (const Problem& problem : file.problems)
        tables[0].rows.push_back({std::string(severityName(problem.severity)), problem.object, problem.source,
                                  problem.message + (problem.fix.empty() ? "" : " " + problem.fix)});
    for (const Change& change : file.diff.changes)
        tables[1].rows.push_back({std::string(changeName(change.kind)), subjectPath(file.diff, change),
                                  std::string(impactName(change.impact)), change.detail});
    for (const Finding& finding : file.diff.fixedFindings)
        tables[2].rows.push_back({"fixed", finding.object ? file.diff.before->objects[*finding.object].path : "",
                                  finding.rule, finding.message});
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    return tables;
}

std::string leadOf(const FileReview& file)
{
    constexpr std::array statuses{"", "A new file. ", "The file is gone. "};
    std::string text = statuses.at(std::to_underlying(file.status)) + diffSummary(file.diff) + '.';
    if (const std::string totals = totalsChange(file.diff); !totals.empty())
        text += " Totals: " + totals + '.';
    if (!file.changedParts.empty())
        text += " It uses files that changed: " + listText({file.changedParts.begin(), file.changedParts.end()}) + '.';
    return text;
}

std::string baseText(const Review& review)
{
    return formatted("Against {} at {}.", review.revision, review.base.substr(0, 10));
}

std::string html(const std::string& text)
{
    return QString::fromStdString(printable(text)).toHtmlEscaped().toStdString();
}

std::string htmlTable(const Table& table)
{
    std::string text = formatted("<h3>{}</h3>\n<table>\n", table.title);
    for (const auto& row : std::span(table.rows).first(std::min(table.rows.size(), mostHtmlRows)))
        text += formatted(
            R"(<tr><td><span class="tag {0}">{0}</span></td><td><code>{1}</code></td><td class="aside">{2}</td><td>{3}</td></tr>)"
            "\n",
            row[0], html(row[1]), html(row[2]), html(row[3]));
    text += "</table>\n";
    if (table.rows.size() > mostHtmlRows)
        text += formatted("<p class=\"aside\">And {} more.</p>\n", integerText(table.rows.size() - mostHtmlRows));
    return text;
}

std::string htmlFigure(const char* caption, const std::string& png)
{
    if (png.empty())
        return {};
    return formatted(R"(<figure><img alt="{0}" src="data:image/png;base64,{1}"><figcaption>{0}</figcaption></figure>)",
                     caption, QByteArray::fromStdString(png).toBase64().toStdString());
}

/// Every mark that could mean something becomes an entity; a zero-width space keeps "@name" and "#12" from linking.
std::string markdown(const std::string& text)
{
    std::string safe;
    for (const char character : printable(text)) {
        if (std::string_view("\\`*_[]<>|&~!$").contains(character))
            safe += formatted("&#{};", int{character});
        else
            safe += character;
        if (character == '@' || character == '#')
            safe += "&#8203;";
    }
    return QString::fromStdString(safe)
        .replace(QRegularExpression(R"((:(?=//)|www(?=\.)))"), "\\1&#8203;")
        .toStdString();
}

std::string markdownTable(const Table& table)
{
    std::string text = formatted("| {} | Object | | |\n|---|---|---|---|\n", table.title);
    for (const auto& row : std::span(table.rows).first(std::min(table.rows.size(), mostMarkdownRows)))
        text += formatted("| **{}** | {} | {} | {} |\n", row[0], markdown(row[1]), markdown(row[2]), markdown(row[3]));
    if (table.rows.size() > mostMarkdownRows)
        text += formatted("| | and {} more | | |\n", integerText(table.rows.size() - mostMarkdownRows));
    return text + '\n';
}

} // namespace

std::string reviewSummary(const Review& review)
{
    Tally tally;
    for (const FileReview& file : review.files)
        for (const Problem& problem : file.problems)
            tally.add({.severity = problem.severity});
    if (review.files.empty())
        return "No prefab changed";
    const bool hasProblems = tally.counts != decltype(tally.counts){};
    return formatted("{} changed, bringing in {}", countText(review.files.size(), "prefab"),
                     hasProblems ? tally.text() : "no problems");
}

std::string reviewHtml(const Review& review, const std::vector<Pictures>& pictures)
{
    std::string body = formatted(
        "<h1>Prefab review</h1>\n<p><span class=\"tag {}\">{}</span> {}. <span class=\"aside\">{}</span></p>\n",
        review.passed() ? "fixed" : "error", review.passed() ? "passed" : "failed", reviewSummary(review),
        html(baseText(review)));
    for (std::size_t i = 0; i < review.files.size(); ++i) {
        const FileReview& file = review.files[i];
        body += formatted("<section>\n<h2>{}</h2>\n<p class=\"aside\">{}</p>\n<div class=\"pictures\">{}{}</div>\n",
                          html(file.path.generic_string()), html(leadOf(file)),
                          htmlFigure("Before", pictures[i].before), htmlFigure("After", pictures[i].after));
        for (const Table& table : tablesOf(file))
            body += htmlTable(table);
        body += "</section>\n";
    }
    QFile page(":/review.html");
    page.open(QIODevice::ReadOnly);
    return page.readAll().replace("<!-- body -->", QByteArray::fromStdString(body)).toStdString();
}

std::string reviewMarkdown(const Review& review)
{
    std::string text = formatted("## Prefab review: {}\n\n{}. {}\n\n", review.passed() ? "passed" : "failed",
                                 reviewSummary(review), markdown(baseText(review)));
    for (const FileReview& file : review.files) {
        text += formatted("### {}\n\n{}\n\n", markdown(file.path.generic_string()), markdown(leadOf(file)));
        for (const Table& table : tablesOf(file))
            text += markdownTable(table);
    }
    return text;
}

} // namespace pfb
