#pragma once

#include "core/formats/Format.h"
#include "core/model/Placement.h"

namespace pfb {

struct LoadOptions {
    FileSource* source = nullptr;     ///< The disk, unless given.
    std::filesystem::path configFile; ///< The nearest prefab.toml at or above the file, unless given.
    std::optional<int> upAxis;        ///< This and the next two take the place of those in prefab.toml.
    std::filesystem::path assetsRoot;
    std::string convention;
    Placement placement;
    ReadOptions reading;
};

/// Every format that is built in, the most particular first.
std::vector<std::unique_ptr<Format>> builtInFormats();

/// Whether a file's name ends as that of some built-in format does.
bool isPrefabFile(const std::filesystem::path& file);

/// False where the names alone show that a prefab cannot depend on another file.
bool mayReferTo(const std::filesystem::path& prefabFile, const std::filesystem::path& other);

/// The rules of every format, and those that hold for all.
const std::vector<Rule>& allRules();

/// Reads a prefab with the format that its name calls for, checks it, and places it.
Result<Prefab> loadPrefab(const std::filesystem::path& file, const LoadOptions& options = {});

/// Reads a prefab with the given format, such as a game's own importer.
Result<Prefab> loadPrefab(const std::filesystem::path& file, Format& format, const LoadOptions& options = {});

} // namespace pfb
