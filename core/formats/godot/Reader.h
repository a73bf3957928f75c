#pragma once

#include "core/formats/Format.h"

namespace pfb::godot {

/// Reads the scenes of Godot 3 and 4, from a project's own files.
class Reader final : public Format {
public:
    std::string_view name() const override { return "Godot scene"; }
    std::vector<std::string_view> extensions() const override { return {".tscn", ".scn", ".escn"}; }
    std::vector<ImportOption> options() const override { return {}; }
    bool passesOver(ProjectFiles& files, const std::filesystem::path& file) const override;
    std::vector<Rule> rules() const override;
    Result<Imported> read(const LoadContext& context) override;
};

} // namespace pfb::godot
