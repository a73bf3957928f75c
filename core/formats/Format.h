#pragma once

#include "core/assets/ModelReader.h"
#include "core/model/Prefab.h"

namespace pfb {

/// What a format may use to read one file.
struct LoadContext {
    FileSource& source;
    std::filesystem::path file;
    LoadProgress progress;
};

/// One kind of prefab file. Nothing outside its folder knows its rules.
class Format {
public:
    virtual ~Format() = default;

    /// For people, such as "Rayve prefab".
    virtual std::string_view name() const = 0;
    /// How its file names end, in lower case, with the dot.
    virtual std::vector<std::string_view> extensions() const = 0;
    /// Gives objects, shapes and bodies in the model's units and axes, with their paths.
    virtual Result<Prefab> read(const LoadContext& context) = 0;
};

} // namespace pfb
