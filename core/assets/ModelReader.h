#pragma once

#include "core/assets/RawScene.h"
#include "core/files/FileSource.h"

#include <functional>

namespace pfb {

enum class LoadStage { Reading, Parsing, Building };

/// How model files are read. None of it changes what a readable file gives.
struct ReadOptions {
    std::filesystem::path helper; ///< The program that parses, so that a crash is only an error. May be empty.
    std::filesystem::path cache;  ///< The folder that keeps what was parsed. May be empty.
    std::function<void(LoadStage)> progress; ///< Told, on the loading thread, when each stage begins.
    std::function<bool()> cancelled;
};

/// Reads an FBX, glTF or OBJ file.
Result<RawScene> readModel(FileSource& source, const std::filesystem::path& file, const ReadOptions& options = {});

} // namespace pfb
