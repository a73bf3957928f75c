#pragma once

#include "core/assets/ModelReader.h"
#include "core/config/Config.h"
#include "core/model/PrefabBuilder.h"
#include "core/project/Project.h"
#include "core/rules/Rule.h"

namespace pfb {

/// What a format may use to read one file.
struct LoadContext {
    ProjectFiles& source;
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
    /// What it leaves for the user to say.
    virtual std::vector<ImportOption> options() const = 0;
    /// Whether its engine passes over a file or folder of this name, with all beneath it.
    virtual bool skips(std::string_view /*name*/) const { return false; }
    /// Likewise for any file that a search has found, by what is in it or beside it.
    virtual bool passesOver(ProjectFiles& /*files*/, const std::filesystem::path& /*file*/) const { return false; }
    /// Whether a prefab whose name ends so could use such a file. A false answer saves loading it to find out.
    virtual bool mayReferTo(std::string_view /*ending*/, const std::filesystem::path& /*file*/) const { return true; }
    /// The rules that only this format can break.
    virtual std::vector<Rule> rules() const = 0;
    /// Gives objects in the model's units and axes, and the findings of the format's own rules.
    virtual Result<Imported> read(const LoadContext& context) = 0;
};

// Options that several formats have.
inline constexpr ImportOption upOption{"up", ImportOption::Type::Choice, axisChoices, "Up axis",
                                       "The up axis, for formats that do not say"};
inline constexpr ImportOption assetsRootOption{
    "assets_root", ImportOption::Type::Folder, {}, "Assets root", "The folder that a prefab's paths start at"};

/// What a model file's header says, for the property panel.
inline Properties headerProperties(const RawHeader& header)
{
    if (header.exporter.empty())
        return {};
    return {{"Exported by", header.exporter, Property::Use::Export}};
}

} // namespace pfb
