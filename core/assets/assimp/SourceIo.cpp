#include "core/assets/assimp/SourceIo.h"

#include <assimp/MemoryIOWrapper.h>

#include <deque>

namespace pfb {
namespace {

class SourceIo final : public Assimp::IOSystem {
public:
    SourceIo(FileSource* source, std::filesystem::path file, std::string_view contents)
        : m_source(source), m_file(std::move(file)), m_contents(contents)
    {
    }

    bool Exists(const char* file) const override
    {
        return m_file == file || (m_source && !namesAnotherComputer(file) && m_source->exists(file));
    }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* file, const char* /*mode*/) override
    {
        if (m_file == file)
            return streamOver(m_contents);
        Result<Bytes> bytes = Exists(file) ? m_source->read(file) : failure(file, {});
        if (!bytes)
            return nullptr;
        const Bytes& kept = m_sideFiles.emplace_back(std::move(*bytes));
        return streamOver({kept.data(), kept.size()});
    }

private:
    static Assimp::IOStream* streamOver(std::string_view bytes)
    {
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    }

    FileSource* m_source;
    std::filesystem::path m_file;
    std::string_view m_contents;
    std::deque<Bytes> m_sideFiles;
};

} // namespace

std::unique_ptr<Assimp::IOSystem> makeSourceIo(FileSource* source, const std::filesystem::path& file,
                                               std::string_view contents)
{
    return std::make_unique<SourceIo>(source, file, contents);
}

} // namespace pfb
