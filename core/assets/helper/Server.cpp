#include "core/assets/helper/Server.h"

#include "core/assets/ModelParser.h"
#include "core/assets/helper/Wire.h"
#include "core/system/System.h"
#include "core/tasks/Parallel.h"

#include <cstdio>
#include <future>
#include <iostream>

namespace pfb::helper {
namespace {

namespace fs = std::filesystem;

/// Assimp needs up to 60 times the size of a file of very many small nodes.
constexpr std::size_t baseMemory = 1ULL << 30;
constexpr std::size_t memoryPerByte = 150;

void askFor(const std::string& path)
{
    const Frame frame{Frame::Type::Wanted, path.size()};
    std::cout.write(reinterpret_cast<const char*>(&frame), sizeof frame) << path << std::flush;
}

/// The parent's files. Each one that arrives raises the limit on memory.
class ParentSource final : public FileSource {
public:
    /// With its parent gone, the process ends.
    Result<Bytes> receive()
    {
        Frame frame;
        if (std::fread(&frame, sizeof frame, 1, stdin) != 1)
            std::_Exit(0);
        m_bytes += frame.size;
        system::limitMemory(baseMemory + memoryPerByte * m_bytes);
        Bytes bytes(frame.size);
        if (!bytes.empty() && std::fread(bytes.data(), bytes.size(), 1, stdin) != 1)
            std::_Exit(0);
        if (frame.type == Frame::Type::Missing)
            return failure({}, std::string(asText(bytes)));
        return bytes;
    }

private:
    const Result<Bytes>& fetch(const fs::path& file)
    {
        const auto [entry, isNew] = m_files.try_emplace(file);
        if (isNew) {
            askFor(file.string());
            entry->second = receive();
        }
        return entry->second;
    }

    Result<Bytes> readFile(const fs::path& file) override { return fetch(file); }
    bool isFile(const fs::path& file) override { return fetch(file).has_value(); }
    std::vector<FolderEntry> listFolder(const fs::path& /*folder*/) override { return {}; }

    std::map<fs::path, Result<Bytes>> m_files;
    std::size_t m_bytes = 0;
};

/// `parse` gives a Result.
template <typename Parse>
void answerWith(Parse parse)
{
    std::invoke_result_t<Parse> result;
    try {
        result = parse();
    } catch (const std::bad_alloc&) {
        result = failure({}, outOfMemory);
    } catch (const std::exception& exception) {
        result = failure({}, std::string("the file is damaged: ") + exception.what());
    }
    result ? writeMessage(std::cout, Frame::Type::Value, *result)
           : writeMessage(std::cout, Frame::Type::Failure, result.error());
}

void answerOne()
{
    ParentSource source;
    const Request request = decode<Request>(asText(source.receive().value())).value();
    Bytes contents = source.receive().value();
    if (request.hdf5Groups.empty())
        answerWith([&] { return parseModel(source, request.name, std::move(contents)); });
    else
        answerWith([&] { return parseHdf5(request.name, contents, request.hdf5Groups); });
}

} // namespace

void serve()
{
    system::becomeHelper();
    setWorkerStackSize(system::helperStackBytes);
    // A new thread, for its larger stack.
    std::async(std::launch::async, [] {
        for (;;)
            answerOne();
    }).get();
}

} // namespace pfb::helper
