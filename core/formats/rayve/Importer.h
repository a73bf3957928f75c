#pragma once

#include "core/formats/Format.h"

namespace pfb::rayve {

/// Reads `*.pfb.fbx`: an FBX file whose node names carry the meaning.
class Importer : public Format {
public:
    std::string_view name() const override { return "Rayve prefab"; }
    std::vector<std::string_view> extensions() const override { return {".pfb.fbx"}; }
    Result<Prefab> read(const LoadContext& context) override;
};

} // namespace pfb::rayve
