#pragma once

#include "viewer/render/Effects.h"
#include "viewer/scene/DrawList.h"

#include <Qt3DCore/QEntity>

namespace pfb {

/// A new child of `parent` that draws the batches.
Qt3DCore::QEntity* makeBatchEntities(const std::vector<Batch>& batches, const FrameGraph& graph, const Effects& effects,
                                     Qt3DCore::QEntity* parent);

} // namespace pfb
