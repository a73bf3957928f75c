#pragma once

#include <expected>
#include <filesystem>
#include <string>

namespace pfb {

/// Why a file could not be read or written, or a request was refused.
struct Error {
    std::filesystem::path file; ///< Empty when no file is at fault.
    std::string cause;
    std::string place; ///< Such as "line 12"; empty when the whole file is meant.

    /// "file, place: cause", without the parts that are empty.
    std::string message() const
    {
        const std::string where = place.empty() ? file.string() : file.string() + ", " + place;
        return where.empty() ? cause : where + ": " + cause;
    }
};

template <typename Value>
using Result = std::expected<Value, Error>;

inline std::unexpected<Error> failure(std::filesystem::path file, std::string cause, std::string place = {})
{
    return std::unexpected(Error{std::move(file), std::move(cause), std::move(place)});
}

} // namespace pfb
