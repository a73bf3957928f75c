#include "app/report/ReviewReport.h"
#include "app/report/ReviewTables.h"
#include "app/report/Terminal.h"
#include "core/model/Text.h"

#include <QFile>

namespace pfb {

namespace {

/// In one table, beside its errors and removals.
constexpr std::size_t mostHtmlRows = 500;

std::string html(const std::string& text)
{
    return QString::fromStdString(printable(text)).toHtmlEscaped().toStdString();
}

std::string htmlTable(const ReviewTable& table)
{
    std::string text = formatted("<h3>{}</h3>\n<table>\n", table.title);
    std::size_t shown = 0;
    for (const ReviewRow& row : table.rows) {
        if (shown >= mostHtmlRows && row.weight > ReviewRow::Weight::Removal)
            continue;
        ++shown;
        text += formatted(
            R"(<tr><td><span class="tag {0}">{0}</span></td><td><code>{1}</code></td><td class="aside">{2}</td><td>{3}</td></tr>)"
            "\n",
            row.word, html(row.object), html(row.aside), html(row.text));
    }
    text += "</table>\n";
    if (shown < table.rows.size())
        text += formatted("<p class=\"aside\">And {} more.</p>\n", integerText(table.rows.size() - shown));
    return text;
}

std::string htmlFigure(const char* caption, const std::string& png)
{
    if (png.empty())
        return {};
    return formatted(R"(<figure><img alt="{0}" src="data:image/png;base64,{1}"><figcaption>{0}</figcaption></figure>)",
                     caption, QByteArray::fromStdString(png).toBase64().toStdString());
}

} // namespace

std::string reviewHtml(const Review& review, FailOn failOn, const std::vector<Pictures>& pictures)
{
    std::string body = formatted(
        "<h1>Prefab review</h1>\n<p><span class=\"tag {}\">{}</span> {}. <span class=\"aside\">{}</span></p>\n",
        reviewVerdict(review, failOn) == "passed" ? "fixed" : "error", reviewVerdict(review, failOn),
        reviewSummary(review), html(scopeText(review)));
    for (std::size_t i = 0; i < review.files.size(); ++i) {
        const FileReview& file = review.files[i];
        body += formatted("<section>\n<h2>{}</h2>\n<p class=\"aside\">{}</p>\n<div class=\"pictures\">{}{}</div>\n",
                          html(file.path.generic_string()), html(leadOf(file)),
                          htmlFigure("Before", pictures[i].before), htmlFigure("After", pictures[i].after));
        for (const ReviewTable& table : tablesOf(file))
            body += htmlTable(table);
        body += "</section>\n";
    }
    QFile page(":/review.html");
    page.open(QIODevice::ReadOnly);
    return page.readAll().replace("<!-- body -->", QByteArray::fromStdString(body)).toStdString();
}

} // namespace pfb
