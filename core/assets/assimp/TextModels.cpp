#include "core/assets/assimp/TextModels.h"

#include "core/model/Text.h"

#include <QRegularExpression>

#include <algorithm>

namespace pfb {
namespace {

constexpr std::string_view lineBreaks = "\r\n";
constexpr std::size_t headerBytes = 16384;

QString latin(std::string_view text)
{
    return QString::fromLatin1(text.data(), std::ssize(text));
}

std::string_view lastLineOf(std::string_view text)
{
    return text.substr(text.find_last_of(lineBreaks) + 1);
}

/// OBJ does not mark its end, and a file that was typed may lack its last line break. But no whole one stops in a
/// vertex, or in half a face.
bool objStopsEarly(std::string_view contents)
{
    const QString last = latin(lastLineOf(contents));
    const QRegularExpressionMatch face = QRegularExpression(R"(^\s*f\b([-\d/\s]*)$)").match(last);
    if (!face.hasMatch())
        return last.contains(QRegularExpression(R"(^\s*(v[tn]?\b|o\b|usemtl\b|us?e?m?t?$))"));
    // Whole corners have the same form, such as "1/1/1".
    const QStringList corners = face.captured(1).replace(QRegularExpression(R"(-?\d+)"), "1").simplified().split(' ');
    return corners.size() < 3 || corners.back() != corners.front();
}

/// A face's first number counts its corners.
bool lacksRows(std::string_view rows, qint64 promised, bool endsWithFace)
{
    const QStringList lines = latin(rows).split(QRegularExpression(R"((\s*(#.*)?[\r\n])++\s*)"), Qt::SkipEmptyParts);
    const QStringList last = lines.value(lines.size() - 1).simplified().split(' ');
    return lines.size() < promised || (endsWithFace && last.front().toInt() >= last.size());
}

bool plyStopsEarly(std::string_view contents)
{
    const QString header = latin(contents.substr(0, std::min(contents.find("end_header"), headerBytes)));
    qint64 promised = 0;
    bool endsWithFace = false;
    for (const QRegularExpressionMatch& element : QRegularExpression(R"(\selement (\w+) (\d+))").globalMatch(header)) {
        promised += element.captured(2).toUInt();
        endsWithFace = element.captured(1) == "face";
    }
    // The line "end_header" counts too.
    return header.contains("format ascii") && lacksRows(contents.substr(header.size()), promised + 1, endsWithFace);
}

bool offStopsEarly(std::string_view contents)
{
    const QRegularExpressionMatch header =
        QRegularExpression(R"(OFF(?:\s|#.*)++(\d+)\s+(\d+).*)").match(latin(contents.substr(0, headerBytes)));
    return header.hasMatch() && lacksRows(contents.substr(header.capturedEnd()),
                                          qint64{header.captured(1).toUInt()} + header.captured(2).toUInt(), true);
}

} // namespace

bool stopsEarly(const std::filesystem::path& file, std::string_view contents)
{
    const std::string ending = lowerCase(file.extension().string());
    if (ending == ".obj")
        return objStopsEarly(contents);
    if (ending == ".stl")
        return !contents.contains('\0') && !QLatin1String(contents.data(), std::ssize(contents))
                                                .contains(QLatin1String("endsolid"), Qt::CaseInsensitive);
    return (ending == ".ply" && plyStopsEarly(contents)) || (ending == ".off" && offStopsEarly(contents));
}

void blankFaceComments(const std::filesystem::path& file, std::span<char> contents)
{
    if (!endsWithAnyCase(file.string(), ".obj"))
        return;
    const std::string_view text(contents.data(), contents.size());
    for (std::size_t at = text.find('#'); at != std::string_view::npos;) {
        const std::string_view comment = text.substr(at, text.find_first_of(lineBreaks, at) - at);
        const std::string_view before = lastLineOf(text.substr(0, at));
        if (const std::size_t first = before.find_first_not_of(" \t"); first < before.size() && before[first] == 'f')
            std::ranges::fill(contents.subspan(at, comment.size()), ' ');
        at = text.find('#', at + comment.size());
    }
}

} // namespace pfb
