#pragma once

#include "core/config/Config.h"
#include "core/files/FileSource.h"

namespace pfb {

/// What the formats and analyses let a prefab.toml name.
struct ConfigSchema {
    std::vector<std::string_view> ruleIds;
    std::vector<ImportOption> importOptions;
};

/// The nearest prefab.toml at or above a prefab.
std::optional<std::filesystem::path> findConfig(FileSource& source, const std::filesystem::path& prefabFile);

/// Refuses unknown keys, unknown rules and values out of range, naming the line.
Result<Config> parseConfig(std::string_view text, const std::filesystem::path& file, const ConfigSchema& schema);

} // namespace pfb
