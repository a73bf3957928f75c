#pragma once

#include "core/assets/RawScene.h"
#include "core/files/FileSource.h"

#include <functional>

namespace pfb {

enum class LoadStage { Reading, Parsing, PreparingMeshes, Building };

/// Told, on the loading thread, when each stage begins. May be empty.
using LoadProgress = std::function<void(LoadStage)>;

/// Reads an FBX, glTF or OBJ file.
Result<RawScene> readModel(FileSource& source, const std::filesystem::path& file, const LoadProgress& progress = {});

} // namespace pfb
