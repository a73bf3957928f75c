#pragma once

#include "core/assets/RawScene.h"
#include "core/assets/fbx/Document.h"

#include <map>

namespace pfb::fbx {

/// Collects the materials that models use, and has Assimp convert them, which knows the shaders of the many tools.
class Materials {
public:
    explicit Materials(const Document& document) : m_document(document) {}

    /// The materials in these slots of a model.
    std::vector<MaterialId> of(const Element& model, std::span<const std::int32_t> materialSlots);

    /// Throws Refusal.
    std::vector<RawMaterial> convert() const;

private:
    /// By the name of the setting that each stands in for.
    using Textures = std::map<std::string_view, const Element*>;

    struct Look {
        const Element* material = nullptr;
        Textures textures;
    };

    std::map<std::int32_t, Textures> layerTexturesOf(const Element& model) const;

    const Document& m_document;
    std::vector<Look> m_looks;
    std::map<std::pair<const Element*, Textures>, MaterialId> m_ids;
};

} // namespace pfb::fbx
