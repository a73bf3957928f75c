#pragma once

#include "core/formats/Format.h"

namespace pfb::superdex {

/// Reads SuperDex's JSON prefabs, with the prefabs, shapes and render models that they refer to.
class Reader final : public Format {
public:
    std::string_view name() const override { return "SuperDex prefab"; }
    std::vector<std::string_view> extensions() const override
    {
        return {".mochi_prefab", ".mochi_scene", ".superdex_prefab"};
    }
    std::vector<ImportOption> options() const override { return {upOption, assetsRootOption}; }
    std::vector<Rule> rules() const override;
    Result<Imported> read(const LoadContext& context) override;
};

} // namespace pfb::superdex
