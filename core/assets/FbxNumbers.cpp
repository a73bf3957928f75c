#include "core/assets/FbxNumbers.h"

#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace pfb {
namespace {

/// `record` begins at a property's name: four strings, each "S", a length and the text, then a "D" before each double.
void exposeInBinary(std::span<char> record)
{
    constexpr std::size_t stringHeader = 1 + sizeof(std::uint32_t);
    constexpr std::size_t doubleField = 1 + sizeof(double);
    std::size_t at = 0;
    while (at + stringHeader <= record.size() && record[at] == 'S')
        at += stringHeader + qFromLittleEndian<std::uint32_t>(&record[at + 1]);
    for (; at + doubleField <= record.size() && record[at] == 'D'; at += doubleField)
        if (std::isnan(qFromLittleEndian<double>(&record[at + 1])))
            qToLittleEndian(std::numeric_limits<double>::infinity(), &record[at + 1]);
}

/// C libraries write "nan", "-nan(ind)", "1.#QNAN" or "-1.#IND".
void exposeInText(std::span<char> record)
{
    const std::string_view text(record.data(), record.size());
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    for (std::size_t comma = line.find(',', line.rfind('"')); comma != std::string_view::npos;
         comma = line.find(',', comma + 1)) {
        const std::string_view number = line.substr(comma + 1, line.find(',', comma + 1) - comma - 1);
        if (number.size() >= 3 && number.find_first_of("nN#") != std::string_view::npos) {
            const std::span<char> field = record.subspan(comma + 1, number.size());
            std::ranges::fill(field, ' ');
            std::ranges::copy(std::string_view("inf"), field.begin());
        }
    }
}

} // namespace

void exposeNonNumbers(std::span<char> contents, Encoding encoding)
{
    using namespace std::string_view_literals;
    constexpr std::size_t longestRecord = 256;
    const bool isBinary = encoding == Encoding::BinaryFbx;
    if (!isBinary && encoding != Encoding::TextFbx)
        return;
    // In binary the name follows an "S" and its length, whose three high bytes are zero.
    const std::string_view lead = isBinary ? "\0\0\0"sv : R"(P: ")"sv;
    const std::size_t leadBytes = lead.size() + (isBinary ? 2 : 0);
    const std::string_view text(contents.data(), contents.size());
    for (std::size_t at = text.find("Lcl ", leadBytes); at != std::string_view::npos; at = text.find("Lcl ", at + 1)) {
        const std::span<char> rest = contents.subspan(at - leadBytes);
        if (text.substr(0, at).ends_with(lead))
            (isBinary ? exposeInBinary : exposeInText)(rest.first(std::min(rest.size(), longestRecord)));
    }
}

} // namespace pfb
