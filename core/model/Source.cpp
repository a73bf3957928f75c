#include "core/model/Source.h"

#include "core/model/Text.h"

#include <vector>

namespace pfb {

std::string Source::text() const
{
    std::vector parts{file.filename().string(), line > 0 ? formatted("line {}", line) : "", jsonPath};
    std::erase(parts, "");
    return joined(parts);
}

} // namespace pfb
