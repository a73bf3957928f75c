#include "core/assets/SourceIo.h"

#include "core/model/Text.h"

#include <QByteArray>

#include <assimp/MemoryIOWrapper.h>

#include <deque>

namespace pfb {
namespace {

class SourceIo final : public Assimp::IOSystem {
public:
    SourceIo(FileSource& source, std::filesystem::path file, std::string_view contents)
        : m_source(source), m_file(std::move(file)), m_contents(contents)
    {
    }

    bool Exists(const char* file) const override { return m_file == file || isThere(pathOf(file)); }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* file, const char* /*mode*/) override
    {
        if (m_file == file)
            return streamOver(m_contents);
        Result<Bytes> bytes = Exists(file) ? m_source.read(pathOf(file)) : failure(file, {});
        if (!bytes)
            return nullptr;
        const Bytes& kept = m_sideFiles.emplace_back(std::move(*bytes));
        return streamOver({kept.data(), kept.size()});
    }

private:
    bool isThere(const std::string& file) const { return !namesAnotherComputer(file) && m_source.exists(file); }

    /// glTF names its buffers by URIs, which Assimp puts after the model's folder without decoding them.
    std::string pathOf(const std::string& file) const
    {
        const std::string folder = m_file.parent_path().string();
        const bool isGltf = endsWithAnyCase(m_file.string(), ".gltf") || endsWithAnyCase(m_file.string(), ".glb");
        if (!isGltf || !file.starts_with(folder) || !file.contains('%'))
            return file;
        const std::string decoded =
            folder + QByteArray::fromStdString(file.substr(folder.size())).percentDecoded().toStdString();
        return isThere(decoded) ? decoded : file;
    }

    static Assimp::IOStream* streamOver(std::string_view bytes)
    {
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    }

    FileSource& m_source;
    std::filesystem::path m_file;
    std::string_view m_contents;
    std::deque<Bytes> m_sideFiles;
};

} // namespace

std::unique_ptr<Assimp::IOSystem> makeSourceIo(FileSource& source, const std::filesystem::path& file,
                                               std::string_view contents)
{
    return std::make_unique<SourceIo>(source, file, contents);
}

} // namespace pfb
