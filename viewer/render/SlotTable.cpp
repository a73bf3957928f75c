#include "viewer/render/SlotTable.h"

#include <Qt3DRender/QTextureDataUpdate>
#include <Qt3DRender/QTextureImageData>

namespace pfb {

using namespace Qt3DRender;

namespace {

/// One slot, as five texels.
struct Entry {
    glm::mat3x4 rows{0}; ///< The world matrix; all zero for a slot that is not drawn.
    glm::vec4 colour{0};
    glm::vec4 highlight{0}; ///< A colour, and how much of it is mixed in.
};

constexpr int slotsPerRow = 256;
constexpr int texelsPerSlot = sizeof(Entry) / sizeof(glm::vec4);

constexpr glm::vec4 selectedMesh{0.25F, 0.58F, 1, 0.5F};
constexpr glm::vec4 selectedOverlay{1, 1, 1, 0.85F};

bool looksTheSame(const View& a, const View& b)
{
    return a.motions == b.motions && a.selection == b.selection && a.overlays == b.overlays;
}

} // namespace

SlotTable::SlotTable(std::vector<Slot> slotList, const glm::dvec3& origin, Qt3DCore::QNode* parent)
    : QTexture2D(parent), m_slots(std::move(slotList)), m_origin(origin)
{
    setFormat(RGBA32F);
    setSize(slotsPerRow * texelsPerSlot, static_cast<int>(m_slots.size() / slotsPerRow + 1));
}

void SlotTable::update(const View& view)
{
    if (m_written && looksTheSame(*m_written, view))
        return;
    m_written = view;

    const std::vector<bool> selected = selectedSubtrees(view);
    std::vector<Entry> entries(static_cast<std::size_t>(height()) * slotsPerRow);
    for (std::size_t i = 0; i < m_slots.size(); ++i) {
        const Slot& slot = m_slots[i];
        if ((slot.overlay && !view.overlays.shows(*slot.overlay)) || !isFinite(slot.world))
            continue;
        glm::dmat4 world = slot.carrier ? view.moved(*slot.carrier, slot.world) : slot.world;
        world[3] -= glm::dvec4(m_origin, 0);
        entries[i] = {glm::transpose(glm::mat4x3(world)), slot.colour};
        if (selected[slot.object])
            entries[i].highlight = slot.overlay ? selectedOverlay : selectedMesh;
    }

    auto data = QTextureImageDataPtr::create();
    data->setTarget(QOpenGLTexture::Target2D);
    data->setFormat(QOpenGLTexture::RGBA32F);
    data->setPixelFormat(QOpenGLTexture::RGBA);
    data->setPixelType(QOpenGLTexture::Float32);
    data->setWidth(width());
    data->setHeight(height());
    data->setDepth(1);
    data->setLayers(1);
    data->setFaces(1);
    data->setMipLevels(1);
    data->setData({reinterpret_cast<const char*>(entries.data()), std::ssize(entries) * qsizetype{sizeof(Entry)}},
                  sizeof(glm::vec4));
    QTextureDataUpdate change;
    change.setData(data);
    updateData(change);
}

} // namespace pfb
