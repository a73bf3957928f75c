#pragma once

#include "core/config/Config.h"
#include "core/model/Prefab.h"
#include "core/model/Result.h"

namespace pfb {

/// The prefab.toml that a prefab was read with, or else the one that would be made for it.
std::filesystem::path configFileFor(const Prefab& prefab);

/// The exceptions that apply to one prefab.
class ExceptionFilter {
public:
    ExceptionFilter(const Config& config, const Prefab& prefab);

    /// The first exception that covers a rule on an object, or on the whole file.
    std::optional<const Exception&> find(std::string_view rule, std::optional<ObjectId> object) const;

private:
    const Prefab& m_prefab;
    std::vector<const Exception*> m_exceptions;
};

/// The exception that covers this finding of this prefab, and no other object or file.
Exception exceptionFor(const Prefab& prefab, const Finding& finding, const std::string& reason);

/// Adds an exception to a prefab.toml, which is made if need be. Every byte already in the file stays.
Result<void> addException(const std::filesystem::path& configFile, const Exception& exception);

} // namespace pfb
