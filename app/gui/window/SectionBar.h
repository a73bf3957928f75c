#pragma once

#include <QWidget>

namespace pfb {
class Viewport;
struct SectionPlane;
} // namespace pfb

namespace pfb::gui {

/// The plane along an axis through the middle of what the viewport shows.
SectionPlane middleSection(const Viewport& viewport, int axis);

/// Moves the section plane. Shown only while there is one.
class SectionBar : public QWidget {
    Q_OBJECT

public:
    explicit SectionBar(Viewport& viewport);
};

} // namespace pfb::gui
