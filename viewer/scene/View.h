#pragma once

#include "viewer/scene/Camera.h"
#include "viewer/scene/Look.h"
#include "viewer/scene/Overlay.h"

#include <QSize>

namespace pfb {

/// For each object, its rigid motion away from where the prefab has it; nothing for those that stay.
using Motions = std::vector<std::optional<Pose>>;

enum class Shading { Shaded, Wireframe, CollisionOnly };

/// Cuts away all that lies beyond `offset` along an axis.
struct SectionPlane {
    int axis = 1;
    double offset = 0;

    bool operator==(const SectionPlane&) const = default;
};

/// How the prefab is drawn.
struct Display {
    OverlaySet overlays;
    Shading shading = Shading::Shaded;
    bool xRay = false; ///< Overlays show through meshes.
    bool labels = false;
    std::optional<SectionPlane> section;
    std::optional<glm::dvec3> figure; ///< Where the figure for scale stands.

    bool operator==(const Display&) const = default;
};

/// What a view is of, as opposed to how it is looked at.
struct Content {
    SharedPrefab prefab;
    std::shared_ptr<const Motions> motions;
    std::vector<ObjectId> selection;
    std::shared_ptr<const std::vector<bool>> hidden;
    std::vector<SharedLook> looks;
};

/// Everything that decides one picture. A plain value, so it can cross to the render thread.
struct View {
    SharedPrefab prefab = std::make_shared<const Prefab>();
    std::shared_ptr<const Motions> motions; ///< May be null.
    std::vector<ObjectId> selection;
    std::shared_ptr<const std::vector<bool>> hidden; ///< For each object; may be null.
    std::vector<SharedLook> looks;
    Display display;
    Camera camera;
    QSize size{1280, 720}; ///< Logical pixels.
    double pixelRatio = 1;
    bool isDraft = false; ///< For speed in motion: edges are not smoothed, and what is small on screen is simplified.

    glm::dvec2 screen() const { return {size.width(), size.height()}; }

    bool hides(ObjectId object) const { return hidden && object < hidden->size() && (*hidden)[object]; }
    bool cutsAway(const glm::dvec3& point) const
    {
        return display.section && point[display.section->axis] > display.section->offset;
    }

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
