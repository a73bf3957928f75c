#include "core/formats/Json.h"

#include "core/model/Text.h"

#include <QRegularExpression>

namespace pfb {

Result<nlohmann::json> parseJson(const std::filesystem::path& file, std::string_view text)
{
    try {
        return nlohmann::json::parse(text);
    } catch (const nlohmann::json::exception& error) {
        // Such as "[json.exception.parse_error.101] parse error at line 1, column 2: syntax error while parsing ...".
        const auto parts =
            QRegularExpression(
                R"(\] (?:parse error at (line \d+, column \d+): )?(?:syntax error while parsing \w+(?: \w+)? - )?(.{0,160}))")
                .match(QString::fromUtf8(error.what()));
        return failure(file, "this is not valid JSON in UTF-8: " + parts.captured(2).toStdString(),
                       parts.captured(1).toStdString());
    }
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by `depth`
std::string briefText(const nlohmann::json& value, int depth)
{
    constexpr std::size_t mostItems = 8;
    if (value.is_string())
        return value.get<std::string>();
    if (value.is_number_float())
        return formatted("{:.6g}", value.get<double>());
    if (!value.is_structured())
        return value.dump();
    std::vector<std::string> items;
    for (auto item = value.begin(); item != value.end() && items.size() < mostItems && depth > 0; ++item)
        items.push_back((value.is_object() ? item.key() + ": " : "") + briefText(*item, depth - 1));
    if (items.size() < value.size())
        items.emplace_back("…");
    return formatted(std::dynamic_format(value.is_object() ? "{{{}}}" : "[{}]"), joined(items));
}

} // namespace pfb
