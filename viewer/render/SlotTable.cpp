#include "viewer/render/SlotTable.h"

#include <Qt3DRender/QTextureDataUpdate>
#include <Qt3DRender/QTextureImageData>

namespace pfb {

using namespace Qt3DRender;

namespace {

/// One slot, as six texels.
struct Entry {
    glm::mat3x4 rows{0}; ///< The world matrix; all zero for a slot that is not drawn.
    glm::vec4 colour{0};
    glm::vec4 highlight{0}; ///< A colour, and how much of it is mixed in.
    glm::vec4 style{0};     ///< The pattern; whether it is selected; whether it is grey; its alpha cutoff.
};

constexpr int slotsPerRow = 256;
constexpr int texelsPerSlot = sizeof(Entry) / sizeof(glm::vec4);

constexpr glm::vec4 selectedMesh{0.25F, 0.58F, 1, 0.3F};
constexpr glm::vec4 selectedOverlay{1, 1, 1, 0.85F};

const std::vector<QColor>* tintsOf(const View& view)
{
    const auto look = std::ranges::find_if(view.looks, [](const SharedLook& each) { return !each->tints.empty(); });
    return look == view.looks.end() ? nullptr : &(*look)->tints;
}

Entry entryOf(const Slot& slot, const View& view, const glm::dvec3& origin, const std::vector<bool>& selected)
{
    if (!slot.isShownIn(view))
        return {};
    glm::dmat4 world = slot.worldIn(view);
    world[3] -= glm::dvec4(origin, 0);
    Entry entry{glm::transpose(glm::mat4x3(world)), slot.colour};
    entry.style.x = slot.overlay ? static_cast<float>(styleOf(*slot.overlay).pattern) : 0;
    entry.style.w = slot.alphaCutoff;
    if (!slot.object)
        return entry;
    if (const auto* tints = tintsOf(view)) {
        const QColor& tint = (*tints)[*slot.object];
        entry.style.z = 1;
        if (tint.isValid())
            entry.highlight = {tint.redF(), tint.greenF(), tint.blueF(), tint.alphaF()};
    }
    entry.style.y = selected[*slot.object] ? 1 : 0;
    if (selected[*slot.object] && entry.highlight.a == 0)
        entry.highlight = slot.overlay ? selectedOverlay : selectedMesh;
    return entry;
}

bool looksTheSame(const View& a, const View& b)
{
    return a.motions == b.motions && a.selection == b.selection && a.display.overlays == b.display.overlays &&
           a.hidden == b.hidden && tintsOf(a) == tintsOf(b);
}

} // namespace

SlotTable::SlotTable(std::span<const Slot> slotList, const glm::dvec3& origin) : m_slots(slotList), m_origin(origin)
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
    QByteArray bytes;
    const std::span entries = extend<Entry>(bytes, static_cast<std::size_t>(height()) * slotsPerRow);
    for (std::size_t i = 0; i < entries.size(); ++i)
        entries[i] = i < m_slots.size() ? entryOf(m_slots[i], view, m_origin, selected) : Entry();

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
    data->setData(bytes, sizeof(glm::vec4));
    QTextureDataUpdate change;
    change.setData(data);
    updateData(change);
}

} // namespace pfb
