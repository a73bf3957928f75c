#pragma once

#include "viewer/scene/View.h"

#include <QCoreApplication>

class QPainter;

namespace pfb {

/// The measuring tool: two points of the scene, and the distance between them.
class Ruler {
    Q_DECLARE_TR_FUNCTIONS(pfb::Ruler)

public:
    /// A third point begins a new measurement.
    void add(const glm::dvec3& point);
    /// Metres, once it has both points.
    std::optional<double> distance() const;
    void paint(QPainter& painter, const View& view) const;

private:
    std::vector<glm::dvec3> m_points;
};

} // namespace pfb
