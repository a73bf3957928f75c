#pragma once

#include "core/assets/Hdf5.h"
#include "core/assets/RawScene.h"

/// Parsing in a process of its own. Its results travel, and are cached, in one format.
namespace pfb::helper {

/// What precedes each message between the two processes.
struct Frame {
    enum class Type : std::uint64_t {
        Request,  ///< To the helper, followed by Contents.
        Contents, ///< To the helper: a file's bytes.
        Missing,  ///< To the helper, in place of Contents.
        Wanted,   ///< From the helper: the path of a side file.
        Value,    ///< From the helper, and its last word; so is Failure.
        Failure,
    };

    Type type = Type::Failure;
    std::uint64_t size = 0;
};

struct Request {
    std::string name;                 ///< The file's, without its folder.
    std::set<std::string> hdf5Groups; ///< Empty for a model.
};

/// A file that a model asked for, by its path from the model's folder.
struct SideFile {
    std::string path;
    std::string digest; ///< Empty if it was missing.
};

struct Answer {
    std::string value; ///< Encoded.
    std::vector<SideFile> sideFiles;
};

/// For Request and a list of SideFile. Only the same build can decode the result.
template <typename Value>
std::string encode(const Value& value);

/// Writes a frame and then the encoded value, without holding all of that in memory. For Error, RawScene and
/// NumberArrays.
template <typename Value>
void writeMessage(std::ostream& stream, Frame::Type type, const Value& value);

/// Nothing for bytes that do not make a sound value.
template <typename Value>
std::optional<Value> decode(std::string_view bytes);

/// 128 bits, as 32 hexadecimal digits.
std::string digestOf(std::string_view bytes);

/// Reads side files for a model.
class SideFiles {
public:
    SideFiles(FileSource& source, std::filesystem::path folder) : m_source(source), m_folder(std::move(folder)) {}

    Result<Bytes> read(const std::string& path) const;

private:
    FileSource& m_source;
    std::filesystem::path m_folder;
};

} // namespace pfb::helper
