#pragma once

#include "viewer/render/Effects.h"
#include "viewer/scene/DrawList.h"

#include <Qt3DCore/QEntity>

namespace pfb {

/// A new child of `parent` that draws the batches. It takes over the table of their slots, which may be null.
Qt3DCore::QEntity* makeBatchEntities(const std::vector<Batch>& batches, Qt3DRender::QAbstractTexture* slotTable,
                                     const FrameGraph& graph, const Effects& effects, Qt3DCore::QEntity* parent);

} // namespace pfb
