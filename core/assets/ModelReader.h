#pragma once

#include "core/assets/Hdf5.h"
#include "core/assets/RawScene.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace pfb {

enum class LoadStage { Reading, Parsing, Building };

/// How model and HDF5 files are read. None of it changes what a readable file gives.
struct ReadOptions {
    /// The program that parses, so that a crash or a hang is only an error. Without one, this process does.
    std::filesystem::path helper;
    std::filesystem::path cache;             ///< The folder that keeps the helper's results. May be empty.
    std::chrono::seconds timeout{30};        ///< How long the helper may take, and as long again for every 15 MB.
    std::function<void(LoadStage)> progress; ///< Told, on the loading thread, when each stage begins.
    std::stop_token stop;

    /// The helper that is installed with the running program, and the user's cache folder.
    static ReadOptions installed();
};

/// Reads an FBX, glTF or OBJ file.
Result<RawScene> readModel(FileSource& source, const std::filesystem::path& file, const ReadOptions& options = {});

/// As parseHdf5().
Result<NumberArrays> readHdf5(FileSource& source, const std::filesystem::path& file,
                              const std::set<std::string>& groups, const ReadOptions& options = {});

} // namespace pfb
