#include "core/formats/Load.h"

#include "core/config/ConfigReader.h"
#include "core/files/Disk.h"
#include "core/formats/godot/Reader.h"
#include "core/formats/mukia/Reader.h"
#include "core/formats/plain/PlainModel.h"
#include "core/formats/rayve/Importer.h"
#include "core/formats/superdex/Reader.h"
#include "core/model/Text.h"
#include "core/rules/Checks.h"

#include <algorithm>
#include <ranges>

namespace fs = std::filesystem;

namespace pfb {
namespace {

struct KnownEnding {
    std::string_view ending;
    std::shared_ptr<const Format> format;
    std::size_t index; ///< In builtInFormats().
};

const std::vector<KnownEnding>& knownEndings()
{
    static const std::vector<KnownEnding> all = [] {
        std::vector<KnownEnding> list;
        for (std::size_t index = 0;
             const std::shared_ptr<const Format> format : builtInFormats() | std::views::as_rvalue) {
            for (const std::string_view ending : format->extensions())
                list.push_back({ending, format, index});
            ++index;
        }
        return list;
    }();
    return all;
}

std::optional<const KnownEnding&> endingOf(const fs::path& file)
{
    const std::string name = lowerCase(file.filename().string());
    for (const KnownEnding& known : knownEndings())
        if (name.ends_with(known.ending))
            return known;
    return std::nullopt;
}

Result<std::unique_ptr<Format>> formatFor(const fs::path& file)
{
    if (const auto known = endingOf(file))
        return std::move(builtInFormats()[known->index]);
    return failure(file, "this is not a kind of file that can be opened; those end in " +
                             joined(knownEndings() | std::views::transform(&KnownEnding::ending)));
}

Result<Config> loadConfig(ProjectFiles& source, const fs::path& prefabFile, const LoadOptions& options)
{
    static const ConfigSchema schema{{std::from_range, allRules() | std::views::transform(&Rule::id)},
                                     allImportOptions()};
    const auto file = options.configFile.empty() ? findConfig(source, prefabFile) : options.configFile;
    if (!file)
        return Config{};
    return source.asset(*file, [&](ProjectFiles& files) {
        return files.read(*file).and_then([&](const Bytes& text) { return parseConfig(asText(text), *file, schema); });
    });
}

Result<Imported> readWithinLimits(Format& format, const LoadContext& context)
{
    try {
        return format.read(context);
    } catch (const std::length_error& limit) {
        return failure(context.file, limit.what());
    } catch (const std::bad_alloc&) {
        return failure(context.file, outOfMemory);
    }
}

/// Also fills in `config`.
Result<Imported> importFrom(ProjectFiles& files, const fs::path& file, Format& format, const LoadOptions& options,
                            Config& config)
{
    Result<Config> found = validate(options.placement).and_then([&] { return loadConfig(files, file, options); });
    if (!found)
        return std::unexpected(found.error());
    config = std::move(*found);
    for (const auto& [key, value] : options.import)
        config.import[key] = value;

    Result<Imported> imported = readWithinLimits(format, {files, file, config, options.reading});
    if (imported) {
        imported->prefab.file = file;
        imported->prefab.format = format.name();
        imported->prefab = *place(std::move(imported->prefab), options.placement);
        checkFinite(imported->prefab, imported->findings);
    }
    return imported;
}

Result<Imported> importFile(const fs::path& file, Format& format, const LoadOptions& options, Config& config)
{
    Project own(options.source);
    ProjectFiles files(options.project ? *options.project : own);
    Result<Imported> imported = importFrom(files, file, format, options, config);
    if (options.project)
        options.project->recordUses(file, files);
    return imported;
}

} // namespace

std::vector<std::unique_ptr<Format>> builtInFormats()
{
    std::vector<std::unique_ptr<Format>> formats;
    formats.push_back(std::make_unique<rayve::Importer>());
    formats.push_back(std::make_unique<superdex::Reader>());
    formats.push_back(std::make_unique<mukia::Reader>());
    formats.push_back(std::make_unique<godot::Reader>());
    formats.push_back(std::make_unique<plain::PlainModel>());
    return formats;
}

const std::vector<Rule>& allRules()
{
    static const std::vector<Rule> all = [] {
        std::vector<Rule> list(std::from_range, rules::all);
        for (const auto& format : builtInFormats())
            list.append_range(format->rules());
        return list;
    }();
    return all;
}

const std::vector<ImportOption>& allImportOptions()
{
    static const std::vector<ImportOption> all = [] {
        std::vector<ImportOption> list;
        for (const auto& format : builtInFormats())
            for (const ImportOption& option : format->options())
                if (!std::ranges::contains(list, option.key, &ImportOption::key))
                    list.push_back(option);
        return list;
    }();
    return all;
}

std::string_view prefabEnding(const fs::path& file)
{
    const auto known = endingOf(file);
    return known ? known->ending : "";
}

bool isSkipped(const fs::path& prefabFile)
{
    const auto known = endingOf(prefabFile);
    return std::ranges::any_of(prefabFile, [&](const fs::path& part) {
        return (part.string().starts_with('.') && part != ".") || (known && known->format->skips(part.string()));
    });
}

bool mayReferTo(std::string_view ending, const fs::path& file)
{
    return file.filename() == configFileName || endingOf(ending).value().format->mayReferTo(ending, file);
}

bool appliesTo(const ImportOption& option, const fs::path& prefabFile)
{
    const auto known = endingOf(prefabFile);
    return known && std::ranges::any_of(known->format->options(), [&](const ImportOption& own) {
               return own.key == option.key && known->ending.ends_with(own.onlyFor);
           });
}

Result<void> requireApplicable(const ImportSettings& settings, const std::vector<fs::path>& files)
{
    for (const ImportOption& option : allImportOptions()) {
        // A file of an unknown kind is refused for that.
        const auto mayApply = [&](const fs::path& file) { return !isPrefabFile(file) || appliesTo(option, file); };
        if (!settings.contains(option.key) || std::ranges::any_of(files, mayApply))
            continue;
        std::vector<std::string_view> endings;
        for (const KnownEnding& known : knownEndings())
            if (appliesTo(option, known.ending))
                endings.push_back(known.ending);
        return failure(files.size() == 1 ? files.front() : fs::path(),
                       formatted("{} applies only to files that end in {}", option.flag(), joined(endings)));
    }
    return {};
}

Result<LoadedPrefab> openPrefab(const fs::path& file, const LoadOptions& options)
{
    return formatFor(file).and_then([&](const auto& format) { return openPrefab(file, *format, options); });
}

Result<LoadedPrefab> openPrefab(const fs::path& file, Format& format, const LoadOptions& options)
{
    const auto config = std::make_shared<Config>();
    return importFile(file, format, options, *config).transform([&](Imported&& imported) {
        return LoadedPrefab{shared(std::move(imported.prefab)), config, std::move(imported.findings)};
    });
}

Result<Prefab> loadPrefab(const fs::path& file, const LoadOptions& options)
{
    return formatFor(file).and_then([&](const auto& format) { return loadPrefab(file, *format, options); });
}

Result<Prefab> loadPrefab(const fs::path& file, Format& format, const LoadOptions& options)
{
    Config config;
    return importFile(file, format, options, config).transform([](Imported&& imported) {
        return std::move(imported.prefab);
    });
}

} // namespace pfb
