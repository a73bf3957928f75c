#pragma once

#include "viewer/scene/Camera.h"
#include "viewer/scene/Overlay.h"

#include <QSize>

namespace pfb {

/// For each object, its rigid motion away from where the prefab has it; nothing for those that stay.
using Motions = std::vector<std::optional<Pose>>;

/// Everything that decides one picture. A plain value, so it can cross to the render thread.
struct View {
    SharedPrefab prefab = std::make_shared<const Prefab>();
    std::shared_ptr<const Motions> motions; ///< May be null.
    std::vector<ObjectId> selection;
    OverlaySet overlays;
    Camera camera;
    QSize size{1280, 720}; ///< Logical pixels.
    double pixelRatio = 1;
    bool smoothEdges = true; ///< Multisampling, which doubles the cost of a frame without a GPU.

    glm::dvec2 screen() const { return {size.width(), size.height()}; }

    /// `world`, which belongs to `object`, after that object's motion.
    glm::dmat4 moved(ObjectId object, const glm::dmat4& world) const
    {
        return motions && (*motions)[object] ? (*motions)[object]->matrix() * world : world;
    }
};

/// For each object, whether it is selected or lies beneath one that is.
std::vector<bool> selectedSubtrees(const View& view);

/// What "frame" should show: the selection with all beneath it, where it is now, or else the whole prefab.
std::vector<Bounds> focusBoxes(const View& view);

} // namespace pfb
