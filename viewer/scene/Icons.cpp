#include "viewer/scene/Icons.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace pfb {
namespace {

constexpr int cellPixels = 2 * iconPixels;

void paintGlyph(QPainter& painter, const QString& name, const QColor& colour, const QRectF& area)
{
    QFile file(QStringLiteral(":/icons/%1.svg").arg(name));
    if (file.open(QIODevice::ReadOnly))
        QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(&painter, area);
}

QImage clearImage(int width, int height)
{
    QImage image(width, height, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

} // namespace

QImage glyphImage(const QString& name, const QColor& colour, int pixels)
{
    QImage image = clearImage(pixels, pixels);
    QPainter painter(&image);
    paintGlyph(painter, name, colour, image.rect());
    return image;
}

QImage iconAtlas()
{
    QImage atlas = clearImage(cellPixels * allOverlays.size(), cellPixels);
    QPainter painter(&atlas);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Overlay overlay : allOverlays) {
        const OverlayStyle& style = styleOf(overlay);
        if (style.fillOpacity > 0)
            continue;
        const QRectF cell(static_cast<int>(overlay) * cellPixels, 0, cellPixels, cellPixels);
        painter.setPen(QPen(QColor(0x14161b), 3));
        painter.setBrush(Qt::white);
        painter.drawEllipse(cell.adjusted(2.5, 2.5, -2.5, -2.5));
        paintGlyph(painter, style.id, QColor(0x14161b), cell.adjusted(10, 10, -10, -10));
    }
    return atlas;
}

const MeshPart& iconQuad(Overlay overlay)
{
    static const auto quads = [] {
        std::array<MeshPart, allOverlays.size()> all;
        for (std::size_t cell = 0; cell < all.size(); ++cell) {
            for (const glm::vec2 corner : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(1, 1), glm::vec2(0, 1)})
                all[cell].vertices.push_back({.position = glm::vec3(corner * 2.0F - 1.0F, 0),
                                              .uv = {(static_cast<float>(cell) + corner.x) / all.size(), corner.y}});
            all[cell].indices = {0, 1, 2, 0, 2, 3};
        }
        return all;
    }();
    return quads.at(static_cast<std::size_t>(overlay));
}

} // namespace pfb
