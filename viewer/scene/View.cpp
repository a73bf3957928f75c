#include "viewer/scene/View.h"

#include "core/model/Hierarchy.h"
#include "core/model/Measure.h"

namespace pfb {

std::vector<bool> selectedSubtrees(const View& view)
{
    return subtreesOf(*view.prefab, view.selection);
}

std::vector<Bounds> focusBoxes(const View& view)
{
    const Prefab& prefab = *view.prefab;
    const std::vector<bool> selected = selectedSubtrees(view);
    // A sun or camera that stands far off is left out, or the rest would be tiny.
    const Bounds content = contentBounds(prefab);
    const double reach = glm::length(content.size()) * 0.6;
    std::vector<Bounds> boxes;
    boxes.reserve(prefab.objects.size());
    for (ObjectId id = 0; id < prefab.objects.size(); ++id) {
        const Object& object = prefab.objects[id];
        const bool isNearIcon =
            iconOverlayOf(object.kind) && glm::distance(object.position(), content.centre()) <= reach;
        if (view.selection.empty() ? (object.hasExtent() || isNearIcon) && !view.hides(id) : selected[id])
            boxes.push_back(roughBounds(prefab, object).transformed(view.moved(id, glm::dmat4(1))));
    }
    return boxes;
}

} // namespace pfb
