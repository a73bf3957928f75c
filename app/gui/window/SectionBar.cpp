#include "app/gui/window/SectionBar.h"

#include "app/gui/widgets/Forms.h"
#include "app/gui/widgets/NumberBox.h"
#include "core/model/Measure.h"
#include "viewer/widget/Viewport.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>

namespace pfb::gui {
namespace {

constexpr int sliderSteps = 200;

void cut(Viewport& viewport, const SectionPlane& plane)
{
    Display display = viewport.view().display;
    display.section = plane;
    viewport.setDisplay(display);
}

} // namespace

SectionPlane middleSection(const Viewport& viewport, int axis)
{
    return {axis, contentBounds(*viewport.view().prefab).centre()[axis]};
}

SectionBar::SectionBar(Viewport& viewport)
{
    auto* axis = new ChoiceBox<int>("sectionAxis", {{0, "X"}, {1, "Y"}, {2, "Z"}});
    axis->setAccessibleName(tr("Section axis"));
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("sectionSlider");
    slider->setAccessibleName(tr("Section position"));
    slider->setRange(0, sliderSteps);
    auto* offset = new NumberBox("sectionOffset", -1e6, 1e6, 0.1, tr("m"));
    offset->setAccessibleName(slider->accessibleName());

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 5, 10, 5);
    layout->setSpacing(10);
    layout->addWidget(new QLabel(tr("Cut away beyond")));
    layout->addWidget(axis);
    layout->addWidget(slider, 1);
    layout->addWidget(offset);
    hide();

    axis->onEdited([&viewport](int chosen) { cut(viewport, middleSection(viewport, chosen)); });
    offset->onEdited([&viewport, axis](std::optional<double> metres) { cut(viewport, {axis->chosen(), *metres}); });
    connect(slider, &QSlider::valueChanged, this, [&viewport, axis](int step) {
        const Bounds content = contentBounds(*viewport.view().prefab);
        const double share = static_cast<double>(step) / sliderSteps - 0.5;
        cut(viewport, {axis->chosen(), (content.centre() + content.size() * share)[axis->chosen()]});
    });
    connect(&viewport, &Viewport::displayChanged, this, [=, this, &viewport] {
        const std::optional<SectionPlane>& plane = viewport.view().display.section;
        setVisible(plane.has_value());
        if (!plane)
            return;
        const Bounds content = contentBounds(*viewport.view().prefab);
        const double share =
            (plane->offset - content.centre()[plane->axis]) / std::max(content.size()[plane->axis], 1e-9);
        const QSignalBlocker blocker(slider);
        slider->setValue(qRound(std::clamp(share + 0.5, 0.0, 1.0) * sliderSteps));
        axis->present(plane->axis);
        offset->present(plane->offset);
    });
}

} // namespace pfb::gui
