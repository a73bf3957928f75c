#include "core/config/Exceptions.h"

#include "core/config/Pattern.h"
#include "core/config/Table.h"
#include "core/files/Disk.h"
#include "core/model/Text.h"

#include <sstream>

namespace pfb {
namespace {

std::string pathInProject(const Prefab& prefab)
{
    return fullPath(prefab.file).lexically_relative(fullPath(configFileFor(prefab)).parent_path()).generic_string();
}

std::vector<std::string> assignmentsOf(const Exception& exception)
{
    std::vector<std::string> lines;
    for (const auto& [key, value] : {std::pair("rule", exception.rule), std::pair("file", exception.file),
                                     std::pair("object", exception.object), std::pair("reason", exception.reason)}) {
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

std::filesystem::path configFileFor(const Prefab& prefab)
{
    return prefab.config && !prefab.config->file.empty() ? prefab.config->file
                                                         : prefab.file.parent_path() / configFileName;
}

ExceptionFilter::ExceptionFilter(const Config& config, const Prefab& prefab) : m_prefab(prefab)
{
    const std::string path = pathInProject(prefab);
    for (const Exception& exception : config.exceptions)
        if (exception.file.empty() || matchesPattern(exception.file, path))
            m_exceptions.push_back(&exception);
}

std::optional<const Exception&> ExceptionFilter::find(std::string_view rule, std::optional<ObjectId> object) const
{
    for (const Exception* exception : m_exceptions) {
        if (!exception->rule.empty() && exception->rule != rule)
            continue;
        if (exception->object.empty())
            return *exception;
        if (!object)
            continue;
        // A leading "/" asks for the path alone, which tells a root from a namesake further down.
        const std::string_view pattern = exception->object;
        const Object& subject = m_prefab.objects[*object];
        const std::string_view path = std::string_view(subject.path).substr(m_prefab.pathPrefix.size());
        if (pattern.starts_with('/') ? matchesPattern(pattern.substr(1), path)
                                     : matchesPattern(pattern, path) || matchesPattern(pattern, subject.node))
            return *exception;
    }
    return std::nullopt;
}

Exception exceptionFor(const Prefab& prefab, const Finding& finding, const std::string& reason)
{
    Exception exception{.rule = finding.rule, .file = literalPattern(pathInProject(prefab)), .reason = reason};
    if (finding.object)
        exception.object = '/' + literalPattern(prefab.objects[*finding.object].path.substr(prefab.pathPrefix.size()));
    return exception;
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
