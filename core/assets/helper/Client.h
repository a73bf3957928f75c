#pragma once

#include "core/assets/ModelReader.h"
#include "core/assets/helper/Wire.h"

namespace pfb::helper {

/// Has the helper parse a file. Its crash, or its taking too long, is a failure; errors name no file.
Result<Answer> ask(const Request& request, Bytes contents, const SideFiles& sideFiles, const ReadOptions& options);

} // namespace pfb::helper
