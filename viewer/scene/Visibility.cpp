#include "viewer/scene/Visibility.h"

#include "core/model/Hierarchy.h"

namespace pfb {

std::shared_ptr<const std::vector<bool>> Visibility::hiddenObjects(const Prefab& prefab) const
{
    if (hidden.empty() && isolated.empty())
        return nullptr;
    std::vector<bool> result = subtreesOf(prefab, hidden);
    const std::vector<bool> kept = subtreesOf(prefab, isolated);
    for (ObjectId id = 0; id < result.size() && !isolated.empty(); ++id)
        result[id] = result[id] || !kept[id];
    return std::make_shared<const std::vector<bool>>(std::move(result));
}

void Visibility::reveal(const Prefab& prefab, ObjectId object)
{
    for (std::optional id = object; id; id = prefab.objects[*id].parent)
        std::erase(hidden, *id);
    if (!isolated.empty() && !subtreesOf(prefab, isolated)[object])
        isolated.push_back(object);
}

} // namespace pfb
