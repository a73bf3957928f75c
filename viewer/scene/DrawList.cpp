#include "viewer/scene/DrawList.h"

#include "core/model/Closed.h"
#include "core/model/Measure.h"
#include "core/tasks/Parallel.h"
#include "viewer/scene/Icons.h"
#include "viewer/scene/Lines.h"
#include "viewer/scene/ShapePieces.h"

#include <algorithm>
#include <deque>
#include <map>

namespace pfb {
namespace {

constexpr glm::vec4 wireColour{0.62F, 0.66F, 0.73F, 0};

glm::vec4 overlayColour(Overlay overlay, const Object& object)
{
    const QColor colour = object.colour ? displayColour(*object.colour) : styleOf(overlay).colour;
    return {colour.redF(), colour.greenF(), colour.blueF(), styleOf(overlay).fillOpacity};
}

glm::vec4 meshColour(const Object& object, const Material& material)
{
    // The grey that stands in for a missing material would only dull a mesh's own colours.
    const bool isPainted = object.mesh->hasColours && material.name.empty();
    // What the engine would not show at all must still be found here.
    constexpr float leastOpacity = 0.1F;
    return {object.colour.value_or(isPainted ? glm::vec3(1) : material.colour),
            std::max(material.opacity, leastOpacity)};
}

float alphaCutoffOf(const Material& material)
{
    if (material.alphaMode == AlphaMode::Mask)
        return std::max(material.alphaCutoff, 0.0F) / std::max(material.opacity, 1e-3F);
    return material.alphaMode == AlphaMode::Blend ? -1 : 0;
}

/// The back of a closed mesh shows through its cut-outs.
Pass passOf(const Material& material, bool isClosed)
{
    if (material.alphaMode == AlphaMode::Blend)
        return Pass::SeeThrough;
    return isClosed && material.alphaMode == AlphaMode::Opaque ? Pass::ClosedMeshes : Pass::Meshes;
}

class Lister {
public:
    Lister(const Prefab& prefab, Shading shading)
        : m_prefab(prefab), m_shading(shading), m_content(contentBounds(prefab)), m_pieces(m_content, true)
    {
    }

    DrawList build() &&
    {
        if (m_shading == Shading::Shaded)
            findClosedMeshes();
        for (ObjectId id = 0; id < m_prefab.objects.size(); ++id)
            addObject(id);
        for (const Shape& shape : m_prefab.shapes)
            addShape(shape);
        for (const Joint& joint : m_prefab.joints)
            addJoint(joint);
        m_list.batches = m_batcher.finish();
        return std::move(m_list);
    }

private:
    std::uint32_t addSlot(const Slot& slot)
    {
        m_list.slotList.push_back(slot);
        return nextId(m_list.slotList) - 1;
    }

    Slot overlaySlot(ObjectId id, Overlay overlay, const glm::dmat4& world) const
    {
        Slot slot{id, overlay, world, overlayColour(overlay, m_prefab.objects[id])};
        // Joints and centres nearly always lie inside a mesh.
        if (overlay == Overlay::Joints || overlay == Overlay::Centres)
            slot.colour.a = 1;
        return slot;
    }

    void addIcon(ObjectId id, Overlay overlay, const glm::dvec3& position)
    {
        const glm::dmat4 world = glm::scale(Pose{position}.matrix(), glm::dvec3(iconScale(overlay)));
        m_batcher.add(Pass::Icons, iconQuad(overlay), addSlot(overlaySlot(id, overlay, world)));
    }

    void findClosedMeshes()
    {
        std::vector<const Mesh*> meshes;
        for (const Object& object : m_prefab.objects)
            if (object.isDrawn() && m_isClosed.try_emplace(object.mesh.get()).second)
                meshes.push_back(object.mesh.get());
        parallelFor(meshes.size(), [&](std::size_t i) { m_isClosed.at(meshes[i]) = isClosed(*meshes[i]); });
    }

    void addShadedMesh(ObjectId id)
    {
        const Object& object = m_prefab.objects[id];
        const bool isSolid = m_isClosed.at(object.mesh.get()) && glm::determinant(glm::dmat3(object.world)) > 0;
        if (isSolid)
            m_list.closedBounds.push_back(object.mesh->bounds.transformed(object.world));
        for (std::size_t part = 0; part < object.mesh->parts.size(); ++part) {
            const Material& material = m_prefab.materials[object.materials[part]];
            const std::uint32_t slot =
                addSlot({id, std::nullopt, object.world, meshColour(object, material), id, alphaCutoffOf(material)});
            const TextureUse paint = material.texture ? TextureUse{material.texture, material.sampler,
                                                                   material.alphaMode != AlphaMode::Opaque}
                                                      : TextureUse();
            m_batcher.add(passOf(material, isSolid), object.mesh->parts[part], slot, paint, object.mesh);
        }
    }

    void addObject(ObjectId id)
    {
        const Object& object = m_prefab.objects[id];
        if (object.isDrawn() && m_shading == Shading::Shaded)
            addShadedMesh(id);
        if (object.isDrawn() && m_shading == Shading::Wireframe) {
            const auto [wires, isNew] = m_wires.try_emplace(object.mesh.get());
            if (isNew)
                wires->second = wireLines(*object.mesh);
            m_batcher.add(Pass::Edges, wires->second, addSlot({id, std::nullopt, object.world, wireColour}));
        }
        if (const auto centre = shownCentre(m_prefab, object))
            addIcon(id, Overlay::Centres, *centre);
        const auto overlay = iconOverlayOf(object);
        if (overlay)
            addIcon(id, *overlay, object.position());
        if (const auto direction = object.direction(); overlay && direction) {
            const Pose pose{object.position(), turnBetween({1, 0, 0}, *direction)};
            const double length = std::clamp(largest(m_content.size()) / 12, 0.3, 3.0);
            m_batcher.add(Pass::Edges, arrowLines(),
                          addSlot(overlaySlot(id, *overlay, glm::scale(pose.matrix(), glm::dvec3(length)))));
        }
    }

    void addShape(const Shape& shape)
    {
        const Overlay overlay = overlayOf(m_prefab, shape);
        // A field has nothing but its shapes to show its colour on.
        const Object& owner = m_prefab.objects[shape.body ? m_prefab.bodies[*shape.body].object : shape.object];
        const Object& painter = owner.kind == Kind::Field ? owner : m_prefab.objects[shape.object];
        for (const ShapePiece& piece : m_pieces.of(shape)) {
            const std::uint32_t slot = addSlot({shape.object, overlay, piece.world, overlayColour(overlay, painter)});
            // With the meshes away, what is solid takes their place.
            const bool isSolid =
                m_shading == Shading::CollisionOnly && (overlay == Overlay::Static || overlay == Overlay::Dynamic);
            const glm::vec3 shown = overlayColour(overlay, painter);
            const std::uint32_t surface =
                isSolid ? addSlot({shape.object, overlay, piece.world, {0.1F + shown * shown * 0.3F, 1}}) : slot;
            const Pass solidPass = isOneSided(shape.solid) ? Pass::ClosedMeshes : Pass::Meshes;
            for (const MeshPart& part : piece.figure->surface->parts)
                m_batcher.add(isSolid ? solidPass : Pass::Fills, part, surface);
            m_batcher.add(Pass::Edges, piece.figure->edges, slot);
        }
    }

    /// Axes and limits stay with the parent; the icon, which marks the anchor, goes with the child.
    void addJoint(const Joint& joint)
    {
        const double childSize =
            largest(roughBounds(m_prefab, m_prefab.objects[m_prefab.bodies[joint.child].object]).size());
        const double size = childSize > 0 ? childSize / 3 : std::max(0.05, largest(m_content.size()) / 10);
        Slot slot = overlaySlot(joint.object, Overlay::Joints, joint.parentFrame.matrix());
        slot.carrier = joint.parent ? std::optional(m_prefab.bodies[*joint.parent].object) : std::nullopt;
        m_batcher.add(Pass::Edges, m_jointLines.emplace_back(jointLines(joint, size)), addSlot(slot));
    }

    const Prefab& m_prefab;
    Shading m_shading;
    Bounds m_content;
    std::map<const Mesh*, MeshPart> m_wires;
    std::map<const Mesh*, bool> m_isClosed;
    ShapePieces m_pieces;
    std::deque<MeshPart> m_jointLines;
    Batcher m_batcher;
    DrawList m_list;
};

} // namespace

DrawList buildDrawList(const Prefab& prefab, Shading shading)
{
    return Lister(prefab, shading).build();
}

DrawList buildDrawList(const std::vector<Annotation>& annotations)
{
    DrawList list;
    Batcher batcher;
    for (const Annotation& annotation : annotations) {
        const QColor& colour = annotation.colour;
        for (const MeshPart& part : annotation.mesh->parts)
            batcher.add(annotation.pass, part, nextId(list.slotList));
        list.slotList.push_back(
            {.world = annotation.world, .colour = {colour.redF(), colour.greenF(), colour.blueF(), colour.alphaF()}});
    }
    list.batches = batcher.finish();
    return list;
}

} // namespace pfb
