#include "app/report/Terminal.h"

#include "core/model/Text.h"

#include <QString>

#include <algorithm>

namespace pfb {
namespace {

/// One very long cell does not push the whole column aside.
constexpr std::size_t widestColumn = 60;

bool isPlainAscii(std::string_view text)
{
    return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

/// Controls, line breaks, and the marks that reorder the text after them.
bool disturbsLayout(QChar character)
{
    const QChar::Category category = character.category();
    const char16_t code = character.unicode();
    return category == QChar::Other_Control || category == QChar::Separator_Line ||
           category == QChar::Separator_Paragraph || (code >= 0x202a && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

std::size_t characterCount(std::string_view utf8)
{
    return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xc0) != 0x80; });
}

} // namespace

std::string printable(std::string_view text)
{
    if (isPlainAscii(text))
        return std::string(text);
    QString safe;
    for (const QChar character : QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()))) {
        if (disturbsLayout(character))
            safe += QString::asprintf(character.unicode() > 0xff ? "\\u%04x" : "\\x%02x", character.unicode());
        else
            safe += character;
    }
    return safe.toStdString();
}

void TextTable::addRow(const std::vector<std::string>& cells)
{
    std::vector<std::string>& row = m_rows.emplace_back();
    m_widths.resize(std::max(m_widths.size(), cells.size()));
    for (const std::string& cell : cells) {
        std::size_t& width = m_widths[row.size()];
        row.push_back(printable(cell));
        width = std::clamp(characterCount(row.back()), width, widestColumn);
    }
}

std::string TextTable::text(std::string_view indent) const
{
    std::string text;
    for (const std::vector<std::string>& row : m_rows) {
        std::string line(indent);
        for (std::size_t column = 0; column < row.size(); ++column)
            line += formatted("{:<{}}  ", row[column], m_widths[column]);
        text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
    }
    return text;
}

} // namespace pfb
