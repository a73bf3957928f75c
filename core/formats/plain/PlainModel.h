#pragma once

#include "core/formats/Format.h"

namespace pfb::plain {

/// An FBX, glTF or OBJ file with all its nodes, by the units and axes of its header. Its names may mark collision.
class PlainModel final : public Format {
public:
    std::string_view name() const override { return "Model"; }
    std::vector<std::string_view> extensions() const override { return {".fbx", ".glb", ".gltf", ".obj"}; }
    std::vector<ImportOption> options() const override;
    bool mayReferTo(std::string_view ending, const std::filesystem::path& file) const override;
    std::vector<Rule> rules() const override;
    Result<Imported> read(const LoadContext& context) override;
};

} // namespace pfb::plain
