#pragma once

#include "core/assets/ModelReader.h"
#include "core/config/Config.h"
#include "core/rules/Rule.h"

namespace pfb {

/// What a format may use to read one file.
struct LoadContext {
    FileSource& source;
    std::filesystem::path file;
    const Config& config;
    ReadOptions reading;
};

/// One kind of prefab file. Nothing outside its folder knows its rules.
class Format {
public:
    virtual ~Format() = default;

    /// For people, such as "Rayve prefab".
    virtual std::string_view name() const = 0;
    /// How its file names end, in lower case, with the dot.
    virtual std::vector<std::string_view> extensions() const = 0;
    /// Whether a prefab of this format could use such a file. A false answer saves loading it to find out.
    virtual bool mayReferTo(const std::filesystem::path& /*file*/) const { return true; }
    /// The rules that only this format can break.
    virtual std::vector<Rule> rules() const = 0;
    /// Gives objects with their paths, in the model's units and axes, and the findings of the format's own rules.
    virtual Result<Prefab> read(const LoadContext& context) = 0;
};

/// What a model file's header says, for the property panel.
inline std::vector<Property> headerProperties(const RawHeader& header)
{
    if (header.exporter.empty())
        return {};
    return {{"Exported by", header.exporter}};
}

} // namespace pfb
