#include "viewer/render/RenderLayer.h"

namespace pfb {

RenderLayer::RenderLayer(DrawList list, const glm::dvec3& origin, const FrameGraph& graph, const Effects& effects,
                         Qt3DCore::QEntity* parent)
    : m_list(std::move(list)), m_table(new SlotTable(m_list.slotList, origin)),
      m_entities(std::make_unique<BatchEntities>(m_list.batches, m_table, graph, effects, parent))
{
}

RenderLayer::~RenderLayer()
{
    m_isEnding = true;
}

const Drafter* RenderLayer::readyDrafter()
{
    if (!m_drafter.valid())
        m_drafter = std::async(std::launch::async, [this] { return Drafter(m_list, m_isEnding); });
    // A level of many copies is ready sooner than its next frame would be.
    constexpr std::chrono::milliseconds timeout(10);
    return m_drafter.wait_for(timeout) == std::future_status::ready ? &m_drafter.get() : nullptr;
}

void RenderLayer::update(const View& view)
{
    m_table->update(view);
    const Drafter* drafter = view.isDraft ? readyDrafter() : nullptr;
    if (!std::exchange(m_showsDraft, drafter != nullptr) && !drafter)
        return;
    for (std::size_t batch = 0; batch < m_list.batches.size(); ++batch)
        m_entities->setDraws(batch,
                             drafter ? drafter->drawsFor(batch, view) : std::vector{m_list.batches[batch].whole});
}

} // namespace pfb
