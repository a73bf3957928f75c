#pragma once

#include "viewer/render/BatchEntities.h"
#include "viewer/render/SlotTable.h"
#include "viewer/scene/Draft.h"

#include <future>

namespace pfb {

/// The prefab or one look, on the GPU.
class RenderLayer {
public:
    /// Positions are stored relative to `origin`.
    RenderLayer(DrawList list, const glm::dvec3& origin, const FrameGraph& graph, const Effects& effects,
                Qt3DCore::QEntity* parent);
    ~RenderLayer();

    const DrawList& list() const { return m_list; }
    /// The first draft starts the work of simplifying. Until that is done, drafts have all their triangles.
    void update(const View& view);

private:
    const Drafter* readyDrafter();

    DrawList m_list;
    SlotTable* m_table;
    std::unique_ptr<BatchEntities> m_entities;
    bool m_showsDraft = false;
    std::atomic<bool> m_isEnding = false;
    std::shared_future<Drafter> m_drafter; ///< Last, since destroying it waits for work that reads the rest.
};

} // namespace pfb
