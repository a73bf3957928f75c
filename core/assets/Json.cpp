#include "core/assets/Json.h"

#include "core/model/Text.h"

#include <QRegularExpression>

namespace pfb {
namespace {

// NOLINTNEXTLINE(misc-no-recursion): bounded by `depth`
PropertyValue valueWithin(const nlohmann::json& json, int depth)
{
    if (json.is_string())
        return json.get<std::string>();
    if (json.is_boolean())
        return json.get<bool>();
    if (json.is_number_float())
        return json.get<double>();
    if (json.is_number_unsigned() && json.get<std::int64_t>() < 0)
        return std::to_string(json.get<std::uint64_t>());
    if (!json.is_structured())
        return json.is_null() ? PropertyValue() : json.get<std::int64_t>();
    if (depth == 0)
        throw std::length_error(
            formatted("a value is nested deeper than the limit of {} levels", PropertyValue::deepest));

    PropertyValue::List items;
    PropertyValue::Record fields;
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (json.is_array())
            items.push_back(valueWithin(*item, depth - 1));
        else
            fields.push_back({item.key(), valueWithin(*item, depth - 1)});
    }
    return json.is_array() ? PropertyValue(std::move(items)) : PropertyValue(std::move(fields));
}

} // namespace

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

PropertyValue propertyValueOf(const nlohmann::json& json)
{
    return valueWithin(json, PropertyValue::deepest);
}

} // namespace pfb
