#pragma once

#include "core/formats/Format.h"
#include "core/model/Placement.h"
#include "core/rules/Checks.h"

#include <memory>

namespace pfb {

struct LoadOptions {
    FileSource* source = nullptr;     ///< The disk, unless given.
    Project* project = nullptr;       ///< For many loads that share their work. It has a source of its own.
    std::filesystem::path configFile; ///< The nearest prefab.toml at or above the file, unless given.
    ImportSettings import;            ///< These take the place of those in prefab.toml.
    Placement placement;
    ReadOptions reading;
};

/// Every format that is built in, the most particular first.
std::vector<std::unique_ptr<Format>> builtInFormats();

/// The rules of every format, and those that hold for all.
const std::vector<Rule>& allRules();
/// The options of every format, each key once.
const std::vector<ImportOption>& allImportOptions();

/// How the name of a file that some built-in format reads ends; empty for any other.
std::string_view prefabEnding(const std::filesystem::path& file);
inline bool isPrefabFile(const std::filesystem::path& file)
{
    return !prefabEnding(file).empty();
}
/// Whether a search passes over a prefab, by its path from the folder that is searched: it is hidden, or its engine
/// skips it.
bool isSkipped(const std::filesystem::path& prefabFile);
/// False where the names alone show that no prefab with this ending can depend on a file.
bool mayReferTo(std::string_view ending, const std::filesystem::path& file);
bool appliesTo(const ImportOption& option, const std::filesystem::path& prefabFile);
/// Fails if one of the settings applies to none of the files.
Result<void> requireApplicable(const ImportSettings& settings, const std::vector<std::filesystem::path>& files);

/// Reads a prefab with the format that its name calls for, and places it.
Result<LoadedPrefab> openPrefab(const std::filesystem::path& file, const LoadOptions& options = {});
/// Reads a prefab with the given format, such as a game's own importer.
Result<LoadedPrefab> openPrefab(const std::filesystem::path& file, Format& format, const LoadOptions& options = {});

/// The same, for those who want only the prefab.
Result<Prefab> loadPrefab(const std::filesystem::path& file, const LoadOptions& options = {});
Result<Prefab> loadPrefab(const std::filesystem::path& file, Format& format, const LoadOptions& options = {});

} // namespace pfb
