#pragma once

#include "viewer/render/Effects.h"
#include "viewer/scene/Batches.h"

#include <Qt3DCore/QEntity>

namespace Qt3DCore {
class QBuffer;
}

namespace Qt3DRender {
class QMaterial;
}

namespace pfb {

/// The entities that draw some batches.
class BatchEntities : public Qt3DCore::QEntity {
public:
    /// Takes over the table of the batches' slots, which may be null.
    BatchEntities(const std::vector<Batch>& batches, Qt3DRender::QAbstractTexture* slotTable, const FrameGraph& graph,
                  const Effects& effects, Qt3DCore::QEntity* parent);

    /// From now on, a batch's vertices are drawn by these calls.
    void setDraws(std::size_t batch, const std::vector<Draw>& draws);

private:
    class Call;

    struct Drawn {
        Qt3DCore::QBuffer* vertices = nullptr;
        bool isLines = false;
        bool isInstanced = false;
        std::vector<std::pair<Qt3DRender::QLayer*, Qt3DRender::QMaterial*>> steps;
        std::vector<Call*> calls;
    };

    std::vector<Drawn> m_batches;
};

} // namespace pfb
