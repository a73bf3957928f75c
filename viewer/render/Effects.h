#pragma once

#include "viewer/render/FrameGraph.h"

#include <Qt3DCore/QNode>

namespace Qt3DRender {
class QEffect;
}

namespace pfb {

/// The shader programs. Made once, since a new program draws nothing in its first frame.
class Effects : public Qt3DCore::QNode {
public:
    explicit Effects(Qt3DCore::QNode* parent);

    Qt3DRender::QEffect* forStep(Step step) const { return m_effects.at(static_cast<std::size_t>(step)); }
    Qt3DRender::QEffect* forTexturedMeshes() const { return m_texturedMeshes; }

private:
    Qt3DRender::QEffect* makeEffect(const char* shader, const char* define = nullptr);

    std::array<Qt3DRender::QEffect*, allSteps.size()> m_effects{};
    Qt3DRender::QEffect* m_texturedMeshes;
};

} // namespace pfb
