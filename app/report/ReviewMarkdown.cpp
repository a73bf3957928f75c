#include "app/report/ReviewReport.h"
#include "app/report/ReviewTables.h"
#include "app/report/Terminal.h"
#include "core/model/Text.h"

#include <QRegularExpression>

namespace pfb {

namespace {

/// In one table, beside its errors and removals.
constexpr std::size_t mostMarkdownRows = 25;
constexpr qsizetype longestCell = 500;
/// Room for a line that says how much is left out.
constexpr std::size_t restLineBytes = 40;

/// Every mark that could mean something becomes an entity; a zero-width space keeps "@name" and "#12" from linking.
std::string markdown(const std::string& text)
{
    static const QRegularExpression linkStart(R"((:(?=//)|www(?=\.)))");
    const QString whole = QString::fromStdString(text);
    std::string safe;
    for (const char character :
         printable(whole.size() > longestCell ? (whole.left(longestCell) + u'…').toStdString() : text)) {
        if (std::string_view("\\`*_[]<>|&~!$").contains(character))
            safe += formatted("&#{};", int{character});
        else
            safe += character;
        if (character == '@' || character == '#')
            safe += "&#8203;";
    }
    return QString::fromStdString(safe).replace(linkStart, "\\1&#8203;").toStdString();
}

/// Fills a comment with what matters most, and prints it in the review's order.
class Comment {
public:
    Comment(const Review& review, std::size_t room) : m_room(room)
    {
        std::vector<Entry> entries;
        for (const FileReview& file : review.files) {
            const std::size_t index = m_sections.size();
            Section& section = m_sections.emplace_back(&file, tablesOf(file));
            const bool isGone = file.status == FileReview::Status::Removed;
            entries.push_back({isGone ? 0 : 2, 0, index});
            section.lines.resize(section.tables.size());
            for (std::size_t table = 0; table < section.tables.size(); ++table)
                addEntries(entries, index, table);
        }
        // Files take turns, so that one with many errors does not crowd out another's.
        std::ranges::stable_sort(entries, {}, [](const Entry& entry) { return std::pair(entry.rank, entry.turn); });
        for (const Entry& entry : entries)
            if (!keep(entry))
                break;
    }

    std::string text() const
    {
        std::string text;
        std::size_t missing = 0;
        for (const Section& section : m_sections) {
            missing += section.heading.empty() ? 1 : 0;
            text += section.heading;
            for (const auto& [table, lines] : std::views::zip(section.tables, section.lines)) {
                if (lines.empty())
                    continue;
                text += headerOf(table) + joined(lines | std::views::values, "");
                if (lines.size() < table.rows.size())
                    text += formatted("| | and {} more | | |\n", integerText(table.rows.size() - lines.size()));
                text += '\n';
            }
        }
        if (missing > 0)
            text += formatted("And {}. ", countText(missing, "more prefab"));
        return m_isCut ? text + "This comment is cut to fit; the HTML review has the rest.\n" : text;
    }

private:
    struct Section {
        const FileReview* file;
        std::vector<ReviewTable> tables;
        std::string heading;                                   ///< Empty unless it is kept.
        std::vector<std::map<std::size_t, std::string>> lines; ///< For each table, the rows that are kept.
    };

    /// A row, or else only its file's heading.
    struct Entry {
        int rank;
        std::size_t turn;
        std::size_t section;
        std::size_t table = 0;
        std::optional<std::size_t> row;
    };

    static std::string headerOf(const ReviewTable& table)
    {
        return formatted("| {} | Object | | |\n|---|---|---|---|\n", table.title);
    }

    void addEntries(std::vector<Entry>& entries, std::size_t section, std::size_t table) const
    {
        constexpr std::array ranks{0, 0, 1, 3};
        std::array<std::size_t, ranks.size()> turns{};
        const std::vector<ReviewRow>& rows = m_sections[section].tables[table].rows;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const auto weight = std::to_underlying(rows[row].weight);
            if (ranks.at(weight) == 0 || turns.at(weight) < mostMarkdownRows)
                entries.push_back({ranks.at(weight), turns.at(weight)++, section, table, row});
        }
    }

    bool keep(const Entry& entry)
    {
        Section& section = m_sections[entry.section];
        std::string heading;
        if (section.heading.empty())
            heading = formatted("### {}\n\n{}\n\n", markdown(section.file->path.generic_string()),
                                markdown(leadOf(*section.file)));
        std::string line;
        std::size_t cost = heading.size();
        if (entry.row) {
            const ReviewTable& table = section.tables[entry.table];
            const ReviewRow& row = table.rows[*entry.row];
            line = formatted("| **{}** | {} | {} | {} |\n", row.word, markdown(row.object), markdown(row.aside),
                             markdown(row.text));
            cost += line.size() + (section.lines[entry.table].empty() ? headerOf(table).size() + restLineBytes : 0);
        }
        m_isCut = cost > m_room;
        if (m_isCut)
            return false;
        m_room -= cost;
        section.heading += heading;
        if (entry.row)
            section.lines[entry.table][*entry.row] = line;
        return true;
    }

    std::vector<Section> m_sections;
    std::size_t m_room; ///< Bytes.
    bool m_isCut = false;
};

} // namespace

std::string reviewMarkdown(const Review& review, FailOn failOn)
{
    const std::string top = formatted("## Prefab review: {}\n\n{}. {}\n\n", reviewVerdict(review, failOn),
                                      reviewSummary(review), markdown(scopeText(review)));
    return top + Comment(review, mostMarkdownBytes - top.size() - 3 * restLineBytes).text();
}

} // namespace pfb
