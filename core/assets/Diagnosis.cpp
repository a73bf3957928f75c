#include "core/assets/Diagnosis.h"

#include "core/assets/Encoding.h"
#include "core/assets/TextModels.h"
#include "core/files/FileSource.h"
#include "core/model/Text.h"

#include <QRegularExpression>
#include <QtEndian>

namespace pfb {
namespace {

constexpr std::size_t byteOrderOffset = 22;
constexpr std::size_t versionOffset = 23;
constexpr std::uint32_t oldestVersion = 7100;

bool contains(std::string_view text, std::string_view part)
{
    return text.contains(part);
}

QRegularExpressionMatch search(const char* pattern, std::string_view text)
{
    return QRegularExpression(pattern).match(QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())));
}

Result<void> screenVersion(const std::filesystem::path& file, std::uint32_t version)
{
    if (version >= oldestVersion)
        return {};
    return failure(file, formatted("FBX {}.{} is too old to read: export as FBX 2011 or later", version / 1000,
                                   version % 1000 / 100));
}

Result<void> screenBinaryFbx(const std::filesystem::path& file, std::string_view contents)
{
    if (contents.size() < versionOffset + sizeof(std::uint32_t))
        return failure(file, "the file is cut short: export or copy it again");
    if (contents[byteOrderOffset] != 0)
        return failure(file, "big-endian FBX cannot be read: export it again on a current computer, or as ASCII");
    return screenVersion(file, qFromLittleEndian<std::uint32_t>(contents.data() + versionOffset));
}

Result<void> screenTextFbx(const std::filesystem::path& file, std::string_view contents)
{
    constexpr std::size_t headerBytes = 16384;
    const auto version = search(R"(FBXVersion:\s*(\d+))", contents.substr(0, headerBytes));
    if (!version.hasMatch())
        return failure(file, "this is not an FBX file: it has no FBX header");
    return screenVersion(file, version.captured(1).toUInt()).and_then([&]() -> Result<void> {
        // Assimp takes what there is for the whole. The scene is complete once its connections are.
        if (contents.find('}', contents.rfind("Connections:")) == std::string_view::npos)
            return failure(file, "the file is cut short: export or copy it again");
        return {};
    });
}

} // namespace

Result<void> screenModel(const std::filesystem::path& file, std::string_view contents)
{
    if (contents.empty())
        return failure(file, "the file is empty: export it again");
    switch (encodingOf(file, contents)) {
    case Encoding::BinaryFbx: return screenBinaryFbx(file, contents);
    case Encoding::TextFbx: return screenTextFbx(file, contents);
    default: break;
    }
    if (stopsEarly(file, contents))
        return failure(file, "it stops in the middle of a mesh, so it is probably cut short: export or copy it again",
                       formatted("line {}", std::ranges::count(contents, '\n') + 1));
    return {};
}

Error explainRefusal(const std::filesystem::path& file, std::string_view contents, std::string_view reason)
{
    // Such as "FBX-Tokenize (offset 0x4302) block offset is out of range".
    const auto parts = search(R"(^FBX-\w+ \((offset 0x\w+|line \d+)[^)]*\)\s*(.*))", reason);
    const std::string place = parts.captured(1).toStdString();
    const std::string detail = parts.hasMatch() ? parts.captured(2).toStdString() : std::string(reason);

    if (contains(reason, "bad_alloc"))
        return {file, outOfMemory};
    if (contains(reason, "unexpected type code: Z") && contains(contents, "Audio"))
        return {file, "binary FBX with audio clips cannot be read: export without audio, or as ASCII", place};
    return {file, formatted("the file is damaged or cut short ({}): export or copy it again", detail), place};
}

} // namespace pfb
