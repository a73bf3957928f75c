#pragma once

#include "core/config/Config.h"
#include "core/model/Prefab.h"
#include "core/model/Result.h"

namespace pfb {

/// The prefab.toml that a prefab was read with, or else the one that would be made for it.
std::filesystem::path configFileFor(const LoadedPrefab& loaded);

/// Whether a pattern is empty, or matches the prefab's path from the folder of prefab.toml.
bool matchesFile(std::string_view pattern, const LoadedPrefab& loaded);

/// The exceptions that apply to one prefab.
class ExceptionFilter {
public:
    explicit ExceptionFilter(const LoadedPrefab& loaded);

    /// The first exception that covers a finding.
    std::optional<const Exception&> find(const Finding& finding) const;

private:
    bool coversObject(std::string_view pattern, std::optional<ObjectId> object) const;

    const Prefab& m_prefab;
    std::vector<const Exception*> m_exceptions;
};

/// The exception that covers this finding of this prefab, and none of the others.
Exception exceptionFor(const LoadedPrefab& loaded, const Finding& finding, const Findings& others,
                       const std::string& reason);

/// Adds an exception to a prefab.toml, which is made if need be. Every byte already in the file stays.
Result<void> addException(const std::filesystem::path& configFile, const Exception& exception);

} // namespace pfb
