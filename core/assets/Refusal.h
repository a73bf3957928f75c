#pragma once

#include "core/model/Text.h"

#include <stdexcept>

namespace pfb {

/// Thrown inside the parsers of model files, to say why one cannot be read. parseModel() makes an Error of it.
struct Refusal : std::runtime_error {
    explicit Refusal(const std::string& cause, std::string where = {}) : runtime_error(cause), place(std::move(where))
    {
    }

    std::string place;
};

/// For a file that breaks its format's rules.
inline Refusal damage(std::string_view detail, std::string place = {})
{
    return Refusal(formatted("the file is damaged or cut short ({}): export or copy it again", detail),
                   std::move(place));
}

} // namespace pfb
