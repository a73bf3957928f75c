#include "core/model/Finding.h"

#include <fmt/format.h>

#include <vector>

namespace pfb {

std::string Source::text() const
{
    std::vector parts{file.filename().string(), line > 0 ? fmt::format("line {}", line) : "", jsonPath};
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, ", "));
}

} // namespace pfb
