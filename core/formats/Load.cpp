#include "core/formats/Load.h"

#include "core/config/ConfigReader.h"
#include "core/files/Disk.h"
#include "core/formats/mukia/Reader.h"
#include "core/formats/plain/PlainModel.h"
#include "core/formats/rayve/Importer.h"
#include "core/formats/superdex/Reader.h"
#include "core/model/Text.h"
#include "core/rules/Checks.h"

namespace pfb {

namespace {

std::unique_ptr<Format> formatFor(const std::filesystem::path& file)
{
    for (std::unique_ptr<Format>& format : builtInFormats())
        for (const std::string_view extension : format->extensions())
            if (endsWithAnyCase(file.string(), extension))
                return std::move(format);
    return nullptr;
}

Result<Config> loadConfig(FileSource& source, const std::filesystem::path& prefabFile, const LoadOptions& options)
{
    const auto file = options.configFile.empty() ? findConfig(source, prefabFile) : options.configFile;
    if (!file)
        return Config{};
    std::vector<std::string_view> ruleIds;
    for (const Rule& rule : allRules())
        ruleIds.push_back(rule.id);
    return source.read(*file).and_then([&](const Bytes& text) { return parseConfig(asText(text), *file, ruleIds); });
}

Result<Prefab> readWithinLimits(Format& format, const LoadContext& context)
{
    try {
        return format.read(context);
    } catch (const std::length_error& limit) {
        return failure(context.file, limit.what());
    } catch (const std::bad_alloc&) {
        return failure(context.file, outOfMemory);
    }
}

} // namespace

std::vector<std::unique_ptr<Format>> builtInFormats()
{
    std::vector<std::unique_ptr<Format>> formats;
    formats.push_back(std::make_unique<rayve::Importer>());
    formats.push_back(std::make_unique<superdex::Reader>());
    formats.push_back(std::make_unique<mukia::Reader>());
    formats.push_back(std::make_unique<plain::PlainModel>());
    return formats;
}

bool isPrefabFile(const std::filesystem::path& file)
{
    return formatFor(file) != nullptr;
}

bool mayReferTo(const std::filesystem::path& prefabFile, const std::filesystem::path& other)
{
    const std::unique_ptr<Format> format = formatFor(prefabFile);
    return format && (other.filename() == configFileName || format->mayReferTo(other));
}

const std::vector<Rule>& allRules()
{
    static const std::vector<Rule> all = [] {
        std::vector<Rule> list(rules::all.begin(), rules::all.end());
        list.insert(list.end(), {rules::hole, rules::invisible, rules::wall, rules::unmeasured});
        for (const auto& format : builtInFormats())
            list.append_range(format->rules());
        return list;
    }();
    return all;
}

Result<Prefab> loadPrefab(const std::filesystem::path& file, const LoadOptions& options)
{
    if (const std::unique_ptr<Format> format = formatFor(file))
        return loadPrefab(file, *format, options);
    std::vector<std::string_view> known;
    for (const auto& format : builtInFormats())
        known.append_range(format->extensions());
    return failure(file, formatted("this is not a kind of file that can be opened; those end in {}", joined(known)));
}

Result<Prefab> loadPrefab(const std::filesystem::path& file, Format& format, const LoadOptions& options)
{
    DiskSource disk;
    FileSource& source = options.source ? *options.source : disk;
    Result<Config> config = validate(options.placement).and_then([&] { return loadConfig(source, file, options); });
    if (!config)
        return std::unexpected(config.error());

    config->upAxis = options.upAxis ? options.upAxis : config->upAxis;
    config->assetsRoot = options.assetsRoot.empty() ? config->assetsRoot : options.assetsRoot;
    config->convention = options.convention.empty() ? config->convention : options.convention;
    Result<Prefab> prefab = readWithinLimits(format, {source, file, *config, options.reading});
    if (!prefab)
        return prefab;
    prefab->file = file;
    prefab->config = std::make_shared<const Config>(*config);
    prefab->format = format.name();
    judge(*prefab, *config);
    return place(std::move(*prefab), options.placement);
}

} // namespace pfb
