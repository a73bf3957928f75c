#pragma once

#include "core/diff/Looks.h"
#include "core/diff/Matching.h"

namespace pfb {

/// Whether two shapes fill the same space, however their axes are named.
bool fillSameSpace(const Shape& a, const Shape& b);

/// Export settings can shift scale and rotation between a transform and its vertices, or its children. This tells the
/// objects whose frame is another, though all that it carries is where it was.
class FrameComparison {
public:
    FrameComparison(const Prefab& before, const Prefab& after, const Matching& matching);

    bool hasSameFrame(ObjectId newId) const { return m_hasSameFrame[newId]; }
    /// Whether only the export has changed its frame.
    bool isReframed(ObjectId newId) const { return m_reframed.contains(newId); }
    /// Of a reframed object's meshes, in the world.
    const MeshComparison& meshesOf(ObjectId newId) const { return m_reframed.at(newId); }
    /// Whether some child has moved, turned or grown in the world.
    bool carriesChange(ObjectId newId) const { return m_carriesChange[newId]; }

private:
    std::optional<MeshComparison> reframing(const Object& was, const Object& is, bool hasChildren) const;

    const Prefab& m_before;
    const Prefab& m_after;
    std::vector<bool> m_hasSameFrame;
    std::vector<bool> m_carriesChange;
    std::map<ObjectId, MeshComparison> m_reframed;
};

} // namespace pfb
