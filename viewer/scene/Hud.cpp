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
constexpr int largestThumbnail = 256;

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

void paintNotes(QPainter& painter, const View& view)
{
    std::vector<LegendNote> notes;
    for (const SharedLook& look : view.looks)
        notes.insert(notes.end(), look->legend.begin(), look->legend.end());
    int width = 0;
    for (const LegendNote& note : notes)
        width = std::max(width, painter.fontMetrics().horizontalAdvance(note.text));
    if (notes.empty())
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(panelColour);
    painter.drawRoundedRect(QRect(margin, margin, width + 42, static_cast<int>(notes.size()) * rowHeight + 2 * padding),
                            6, 6);
    QRect row(margin + 10, margin + padding, width + 22, rowHeight);
    for (const LegendNote& note : notes) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(note.colour);
        painter.drawRoundedRect(QRect(row.left(), row.top() + 4, 13, 13), 3, 3);
        painter.setPen(textColour);
        painter.drawText(row.adjusted(22, 0, 0, 0), Qt::AlignVCenter, note.text);
        row.translate(0, rowHeight);
    }
}

QRect tagRect(const QPainter& painter, const QPoint& centre, const QString& text)
{
    const QSize size(painter.fontMetrics().horizontalAdvance(text) + 12, painter.fontMetrics().height() + 4);
    return {centre - QPoint(size.width() / 2, size.height() / 2), size};
}

/// The nearest names first, and none on top of another.
void paintLabels(QPainter& painter, const View& view)
{
    constexpr std::size_t mostTried = 400;
    std::vector<std::tuple<double, ObjectId, QPoint>> labels;
    for (ObjectId id = 0; id < view.prefab->objects.size(); ++id) {
        const Object& object = view.prefab->objects[id];
        const glm::dvec3 position = view.moved(id, object.world)[3];
        const auto at = view.camera.project(position, view.screen());
        const bool isNamed = object.kind != Kind::Shape && object.kind != Kind::Group && object.kind != Kind::Ignored;
        if (isNamed && at && QRectF({}, view.size).contains(at->x, at->y) && !view.hides(id) &&
            !view.cutsAway(position))
            labels.emplace_back(glm::distance(position, view.camera.eye()), id,
                                QPointF(at->x, at->y - (iconOverlayOf(object.kind) ? iconPixels : 0)).toPoint());
    }
    const auto last = labels.begin() + static_cast<std::ptrdiff_t>(std::min(labels.size(), mostTried));
    std::ranges::partial_sort(labels, last, {}, [](const auto& label) { return std::get<0>(label); });
    QRegion taken;
    for (auto label = labels.begin(); label != last; ++label) {
        const QString name = QString::fromStdString(view.prefab->objects[std::get<1>(*label)].name);
        if (!taken.intersects(tagRect(painter, std::get<2>(*label), name)))
            taken += paintTag(painter, std::get<2>(*label), name);
    }
}

} // namespace

QRect paintTag(QPainter& painter, const QPoint& centre, const QString& text)
{
    painter.setFont(hudFont(painter.font(), false));
    const QRect rect = tagRect(painter, centre, text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(panelColour);
    painter.drawRoundedRect(rect, 4, 4);
    painter.setPen(textColour);
    painter.drawText(rect, Qt::AlignCenter | Qt::TextSingleLine, text);
    return rect;
}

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
    painter.setFont(hudFont(painter.font(), false));
    if (view.display.labels)
        paintLabels(painter, view);
    paintNotes(painter, view);
    if (view.size.height() > largestThumbnail)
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
        painter.setOpacity(view.display.overlays.shows(m_rows[row].overlay) ? 1 : 0.35);
        painter.drawImage(swatch, glyphImage(style.id, style.colour, qRound(swatchPixels * view.pixelRatio)));
        painter.setPen(textColour);
        painter.drawText(area.adjusted(swatchPixels + 8, 0, 0, 0), Qt::AlignVCenter, style.label());
        painter.setPen(faintColour);
        painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight, QLocale().toString(qulonglong{m_rows[row].count}));
    }
}

} // namespace pfb
