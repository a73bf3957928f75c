#include "viewer/widget/Ruler.h"

#include "core/model/Text.h"
#include "viewer/scene/Hud.h"

#include <QPainter>

namespace pfb {

void Ruler::add(const glm::dvec3& point)
{
    m_points.resize(m_points.size() % 2);
    m_points.push_back(point);
}

std::optional<double> Ruler::distance() const
{
    return m_points.size() == 2 ? std::optional(glm::distance(m_points[0], m_points[1])) : std::nullopt;
}

void Ruler::paint(QPainter& painter, const View& view) const
{
    QPolygonF ends;
    for (const glm::dvec3& point : m_points)
        if (const auto at = view.camera.project(point, view.screen()))
            ends.append({at->x, at->y});
    for (const QPen& pen : {QPen(QColor(0x14161b), 4), QPen(Qt::white, 2)}) {
        painter.setPen(pen);
        painter.setBrush(pen.color());
        painter.drawPolyline(ends);
        for (const QPointF& end : ends)
            painter.drawEllipse(end, 2.5, 2.5);
    }
    if (ends.size() == 2)
        paintTag(painter, ((ends[0] + ends[1]) / 2).toPoint() - QPoint(0, 18),
                 tr("%1 m  (%2)")
                     .arg(numberText(*distance()).c_str(), sizeText(glm::abs(m_points[1] - m_points[0])).c_str()));
}

} // namespace pfb
