#include "core/config/Exceptions.h"

#include "core/config/Pattern.h"
#include "core/config/Table.h"
#include "core/files/Disk.h"
#include "core/model/Text.h"

#include <algorithm>
#include <sstream>

namespace pfb {
namespace {

std::string pathInProject(const LoadedPrefab& loaded)
{
    return fullPath(loaded.prefab->file)
        .lexically_relative(fullPath(configFileFor(loaded)).parent_path())
        .generic_string();
}

std::vector<std::string> assignmentsOf(const Exception& exception)
{
    std::vector<std::string> lines;
    for (const auto& [key, value] :
         {std::pair("rule", exception.rule), std::pair("file", exception.file), std::pair("object", exception.object),
          std::pair("detail", exception.detail), std::pair("reason", exception.reason)}) {
        std::ostringstream quoted;
        quoted << toml::toml_formatter(toml::value(value), toml::format_flags::allow_unicode_strings);
        if (!value.empty())
            lines.push_back(formatted("{} = {}", key, quoted.str()));
    }
    return lines;
}

/// Where the value on a line of the form "key = value" begins.
std::size_t valueOffset(std::string_view text, toml::source_index line)
{
    std::size_t offset = 0;
    for (toml::source_index passed = 1; passed < line; ++passed)
        offset = text.find('\n', offset) + 1;
    return text.find('[', offset);
}

std::string withException(std::string text, const toml::table& parsed, const Exception& exception)
{
    // An array that is written as "exceptions = [...]" cannot be continued with [[exceptions]].
    const toml::array* list = parsed["exceptions"].as_array();
    if (list && (!list->is_array_of_tables() || list->front().as_table()->is_inline()))
        return text.insert(valueOffset(text, list->source().begin.line) + 1,
                           formatted("{{ {} }}{}", joined(assignmentsOf(exception)), list->empty() ? "" : ", "));

    const std::string newline = text.contains("\r\n") ? "\r\n" : "\n";
    if (!text.empty())
        text += text.ends_with('\n') ? newline : newline + newline;
    return formatted("{0}[[exceptions]]{1}{2}{1}", text, newline, joined(assignmentsOf(exception), newline));
}

} // namespace

std::filesystem::path configFileFor(const LoadedPrefab& loaded)
{
    return loaded.config->file.empty() ? loaded.prefab->file.parent_path() / configFileName : loaded.config->file;
}

bool matchesFile(std::string_view pattern, const LoadedPrefab& loaded)
{
    return pattern.empty() || matchesPattern(pattern, pathInProject(loaded));
}

ExceptionFilter::ExceptionFilter(const LoadedPrefab& loaded) : m_prefab(*loaded.prefab)
{
    const std::string path = pathInProject(loaded);
    for (const Exception& exception : loaded.config->exceptions)
        if (exception.file.empty() || matchesPattern(exception.file, path))
            m_exceptions.push_back(&exception);
}

bool ExceptionFilter::coversObject(std::string_view pattern, std::optional<ObjectId> object) const
{
    if (pattern.empty() || !object)
        return pattern.empty() || pattern == "/";
    // A leading "/" asks for the path alone, which tells a root from a namesake further down.
    const Object& subject = m_prefab.objects[*object];
    const std::string_view path = std::string_view(subject.path).substr(m_prefab.pathPrefix.size());
    return pattern.starts_with('/') ? matchesPattern(pattern.substr(1), path)
                                    : matchesPattern(pattern, path) || matchesPattern(pattern, subject.node);
}

std::optional<const Exception&> ExceptionFilter::find(const Finding& finding) const
{
    for (const Exception* exception : m_exceptions)
        if ((exception->rule.empty() || exception->rule == finding.rule) &&
            coversObject(exception->object, finding.object) &&
            (exception->detail.empty() || matchesPattern(exception->detail, finding.detail) ||
             matchesPattern(exception->detail, finding.message)))
            return *exception;
    return std::nullopt;
}

Exception exceptionFor(const LoadedPrefab& loaded, const Finding& finding, const Findings& others,
                       const std::string& reason)
{
    const Prefab& prefab = *loaded.prefab;
    const std::string path =
        finding.object ? prefab.objects[*finding.object].path.substr(prefab.pathPrefix.size()) : "";
    const bool needsMessage = std::ranges::any_of(others, [&](const Finding& other) {
        return other.rule == finding.rule && other.object == finding.object && other.message != finding.message &&
               (finding.detail.empty() || other.detail == finding.detail);
    });
    return {.rule = finding.rule,
            .object = '/' + literalPattern(path),
            .file = literalPattern(pathInProject(loaded)),
            .reason = reason,
            .detail = literalPattern(needsMessage ? finding.message : finding.detail)};
}

Result<void> addException(const std::filesystem::path& configFile, const Exception& exception)
{
    DiskSource disk;
    const Result<Bytes> bytes = disk.exists(configFile) ? disk.read(configFile) : Bytes();
    if (!bytes)
        return std::unexpected(bytes.error());
    const std::string before(bytes->begin(), bytes->end());
    return config::parseToml(before, configFile).and_then([&](const toml::table& parsed) -> Result<void> {
        const std::string after = withException(before, parsed, exception);
        if (!config::parseToml(after, configFile))
            return failure(configFile, "no exception can be added unless the others are written as [[exceptions]]");
        return writeFile(configFile, after);
    });
}

} // namespace pfb
