#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pfb {

/// Text from a file, made safe for one line of a terminal: control characters are spelt out, as in "\x1b".
std::string printable(std::string_view text);

/// Rows of cells, with each column padded to one width.
class TextTable {
public:
    /// The cells are made printable.
    void addRow(const std::vector<std::string>& cells);
    std::string text(std::string_view indent = {}) const;

private:
    std::vector<std::vector<std::string>> m_rows;
    std::vector<std::size_t> m_widths;
};

} // namespace pfb
