#include "core/assets/ModelReader.h"

#include "core/assets/ModelParser.h"
#include "core/assets/helper/Cache.h"
#include "core/assets/helper/Client.h"
#include "core/system/System.h"

#include <QStandardPaths>

namespace pfb {
namespace {

namespace fs = std::filesystem;

void begin(LoadStage stage, const ReadOptions& options)
{
    if (options.progress)
        options.progress(stage);
}

template <typename Value>
Result<Value> readThroughHelper(FileSource& source, const fs::path& file, helper::Request request, Bytes contents,
                                const ReadOptions& options)
{
    request.name = file.filename().string();
    const helper::SideFiles sideFiles(source, file.parent_path());
    helper::CacheEntry entry(options, request, asText(contents));
    if (const std::optional<std::string_view> stored = entry.find(sideFiles))
        if (std::optional<Value> value = helper::decode<Value>(*stored))
            return std::move(*value);

    begin(LoadStage::Parsing, options);
    Result<helper::Answer> answer = helper::ask(request, std::move(contents), sideFiles, options);
    if (!answer)
        return failure(file, answer.error().cause, answer.error().place);
    entry.store(*answer);
    if (std::optional<Value> value = helper::decode<Value>(answer->value))
        return std::move(*value);
    return failure(file, "the file is damaged: what was read from it does not hold together");
}

} // namespace

ReadOptions ReadOptions::installed()
{
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    return {.helper = system::installationFolder() / PFB_HELPER,
            .cache = fs::path(cache.toStdString()) / "prefab-inspector"};
}

Result<RawScene> readModel(FileSource& source, const fs::path& file, const ReadOptions& options)
{
    begin(LoadStage::Reading, options);
    Result<RawScene> scene = source.read(file).and_then([&](Bytes&& contents) {
        return options.helper.empty() ? parseModel(source, file, std::move(contents))
                                      : readThroughHelper<RawScene>(source, file, {}, std::move(contents), options);
    });
    begin(LoadStage::Building, options);
    return scene;
}

Result<NumberArrays> readHdf5(FileSource& source, const fs::path& file, const std::set<std::string>& groups,
                              const ReadOptions& options)
{
    return source.read(file).and_then([&](Bytes&& contents) {
        return options.helper.empty() ? parseHdf5(file, contents, groups)
                                      : readThroughHelper<NumberArrays>(source, file, {.hdf5Groups = groups},
                                                                        std::move(contents), options);
    });
}

} // namespace pfb
