#include "viewer/scene/Hud.h"

#include "viewer/scene/Icons.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace pfb {
namespace {

constexpr int margin = 12;
constexpr int padding = 6;
constexpr int rowHeight = 21;
constexpr int legendWidth = 190;
constexpr int swatchPixels = 14;
/// A picture smaller than this, such as a thumbnail, has no room for a legend.
constexpr QSize leastSize(420, 300);

const QColor panelColour(16, 18, 23, 205);
const QColor textColour(0xdfe3ea);
const QColor faintColour(0x8d95a3);

QFont hudFont(QFont font, bool bold)
{
    font.setPixelSize(bold ? 11 : 12);
    font.setBold(bold);
    return font;
}

void paintGizmo(QPainter& painter, const View& view)
{
    constexpr double armPixels = 28;
    constexpr double knobPixels = 8.5;
    const QPointF centre(view.size.width() - margin - armPixels - knobPixels, margin + armPixels + knobPixels);
    const std::array colours{QColor(0xf2646c), QColor(0x86d05a), QColor(0x5b9dfa)};
    const glm::dmat3 onScreen = glm::transpose(view.camera.axes());

    std::array axes{0, 1, 2};
    std::ranges::sort(axes, {}, [&](int axis) { return onScreen[axis].z; });
    painter.setFont(hudFont(painter.font(), true));
    for (const int axis : axes) {
        const QPointF tip = centre + QPointF(onScreen[axis].x, -onScreen[axis].y) * armPixels;
        painter.setPen(QPen(colours.at(axis), 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centre, tip);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.at(axis));
        painter.drawEllipse(tip, knobPixels, knobPixels);
        painter.setPen(QColor(0x14161b));
        painter.drawText(QRectF(tip - QPointF(10, 10), QSizeF(20, 20)), Qt::AlignCenter, QChar('X' + axis));
    }
}

} // namespace

QFont interfaceFont()
{
    QFont font;
    font.setFamilies({"Inter", font.family()});
    return font;
}

Hud::Hud(const Prefab& prefab)
{
    std::array<std::size_t, allOverlays.size()> counts{};
    for (const Shape& shape : prefab.shapes)
        ++counts.at(static_cast<std::size_t>(overlayOf(prefab, shape)));
    for (const Object& object : prefab.objects) {
        if (const auto overlay = iconOverlayOf(object.kind))
            ++counts.at(static_cast<std::size_t>(*overlay));
        if (shownCentre(prefab, object))
            ++counts.at(static_cast<std::size_t>(Overlay::Centres));
    }
    for (const Overlay overlay : allOverlays)
        if (const std::size_t count = counts.at(static_cast<std::size_t>(overlay)))
            m_rows.push_back({overlay, count});
}

QRect Hud::rowRect(std::size_t row, const QSize& viewSize) const
{
    if (viewSize.boundedTo(leastSize) != leastSize)
        return {};
    const int top = viewSize.height() - margin - padding - static_cast<int>(m_rows.size() - row) * rowHeight;
    return {margin, top, legendWidth, rowHeight};
}

std::optional<Overlay> Hud::overlayAt(const QPoint& position, const QSize& viewSize) const
{
    for (std::size_t row = 0; row < m_rows.size(); ++row)
        if (rowRect(row, viewSize).contains(position))
            return m_rows[row].overlay;
    return std::nullopt;
}

void Hud::paint(QPainter& painter, const View& view) const
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintGizmo(painter, view);
    if (!m_rows.empty() && rowRect(0, view.size).isValid())
        paintLegend(painter, view);
    painter.restore();
}

void Hud::paintLegend(QPainter& painter, const View& view) const
{
    const QRect rows = rowRect(0, view.size) | rowRect(m_rows.size() - 1, view.size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(panelColour);
    painter.drawRoundedRect(rows.adjusted(0, -padding, 0, padding), 6, 6);
    painter.setFont(hudFont(painter.font(), false));

    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        const OverlayStyle& style = styleOf(m_rows[row].overlay);
        const QRect area = rowRect(row, view.size).adjusted(10, 0, -10, 0);
        const QRect swatch(area.left(), area.top() + (rowHeight - swatchPixels) / 2, swatchPixels, swatchPixels);
        painter.setOpacity(view.overlays.shows(m_rows[row].overlay) ? 1 : 0.35);
        painter.drawImage(swatch, glyphImage(style.id, style.colour, qRound(swatchPixels * view.pixelRatio)));
        painter.setPen(textColour);
        painter.drawText(area.adjusted(swatchPixels + 8, 0, 0, 0), Qt::AlignVCenter, style.label());
        painter.setPen(faintColour);
        painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight, QLocale().toString(qulonglong{m_rows[row].count}));
    }
}

} // namespace pfb
