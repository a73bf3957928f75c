#pragma once

#include "core/formats/Format.h"

namespace pfb::mukia {

/// Reads Mukia's text scenes, and its meshes on their own.
class Reader final : public Format {
public:
    std::string_view name() const override { return "Mukia scene"; }
    std::vector<std::string_view> extensions() const override { return {".scene", ".mesh"}; }
    std::vector<ImportOption> options() const override { return {assetsRootOption}; }
    std::vector<Rule> rules() const override;
    Result<Imported> read(const LoadContext& context) override;
};

} // namespace pfb::mukia
