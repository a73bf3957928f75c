#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>

namespace pfb {

enum class Severity { Note, Warning, Error };

inline constexpr std::array allSeverities{Severity::Error, Severity::Warning, Severity::Note};

constexpr std::string_view severityName(Severity severity)
{
    constexpr std::array names{"note", "warning", "error"};
    return names.at(std::to_underlying(severity));
}

/// Where something is written, in formats that can say.
struct Source {
    std::filesystem::path file; ///< Empty for the prefab's own file.
    int line = 0;               ///< From 1; 0 if not known.
    std::string jsonPath;

    /// Such as "cup.scene, line 12"; empty if nothing is known.
    std::string text() const;
};

/// One thing that the engine will get wrong, or that is probably a mistake.
struct Finding {
    std::string rule; ///< A stable id, such as "mesh-scaled".
    Severity severity = Severity::Warning;
    std::optional<std::uint32_t> object; ///< An ObjectId; nothing if the whole file is meant.
    std::string message;
    std::string fix;
    Source source;
    std::string acceptedBecause; ///< The reason of the exception that covers it.
};

} // namespace pfb
