#pragma once

#include "core/config/Config.h"
#include "core/model/Prefab.h"
#include "core/model/Result.h"

namespace pfb::test {

/// A good file of some format, and the prefab that is opened to have it read.
struct Specimen {
    std::string prefab;
    std::string file;
    bool marksItsEnd = true; ///< Else it is a shorter good file if it stops at the end of a line.

    std::string goodContents() const;
    /// Loads the prefab with other contents for the file.
    Result<LoadedPrefab> loadWith(const std::string& contents) const;
    /// Versions that are cut short, have bytes changed, or have a number spoilt. The same ones on every run.
    std::vector<std::string> damaged(int triesOfEachKind) const;
};

/// One for each kind of file that is read.
const std::vector<Specimen>& specimens();

} // namespace pfb::test
