#pragma once

#include "viewer/scene/DrawList.h"
#include "viewer/scene/View.h"

#include <Qt3DRender/QTexture>

namespace pfb {

/// Every slot's transform, colour and highlight, as a texture that slot.glsl reads. Moving, hiding or selecting
/// objects rewrites only this; the geometry stays on the GPU as it is.
class SlotTable : public Qt3DRender::QTexture2D {
public:
    /// Positions are stored relative to `origin`, so single precision serves a prefab far from the world's origin.
    /// The slots must last as long as the table.
    SlotTable(std::span<const Slot> slotList, const glm::dvec3& origin);

    void update(const View& view);

private:
    std::span<const Slot> m_slots;
    glm::dvec3 m_origin;
    std::optional<View> m_written;
};

} // namespace pfb
