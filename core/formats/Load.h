#pragma once

#include "core/formats/Format.h"

namespace pfb {

struct LoadOptions {
    FileSource* source = nullptr; ///< The disk, unless given.
    LoadProgress progress;
};

/// Every format that is built in, the most particular first.
std::vector<std::unique_ptr<Format>> builtInFormats();

/// Reads a prefab with the format that its name calls for.
Result<Prefab> loadPrefab(const std::filesystem::path& file, const LoadOptions& options = {});

/// Reads a prefab with the given format, such as a game's own importer.
Result<Prefab> loadPrefab(const std::filesystem::path& file, Format& format, const LoadOptions& options = {});

} // namespace pfb
