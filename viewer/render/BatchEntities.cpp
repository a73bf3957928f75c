#include "viewer/render/BatchEntities.h"

#include "core/tasks/Parallel.h"
#include "viewer/render/Textures.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>

#include <map>

namespace pfb {

using namespace Qt3DRender;
using Qt3DCore::QAttribute;

namespace {

std::vector<Step> stepsOf(Pass pass)
{
    switch (pass) {
    case Pass::ClosedMeshes: return {Step::ClosedMeshes};
    case Pass::Meshes: return {Step::Meshes};
    case Pass::Grid: return {Step::Grid};
    case Pass::SeeThrough: return {Step::SeeThrough};
    case Pass::Fills: return {Step::Fills};
    case Pass::Edges: return {Step::HiddenEdges, Step::Edges};
    case Pass::Paint: return {Step::Paint};
    case Pass::Traces: return {Step::HiddenTraces, Step::Traces};
    case Pass::Icons: return {Step::HiddenIcons, Step::Icons};
    case Pass::Screen: return {Step::Resolve};
    }
    return {};
}

std::map<TextureUse, Mipmaps> decodeTextures(const std::vector<Batch>& batches)
{
    std::map<TextureUse, Mipmaps> images;
    std::vector<TextureUse> paints;
    for (const Batch& batch : batches)
        if (batch.paint.texture && images.try_emplace(batch.paint).second)
            paints.push_back(batch.paint);
    parallelFor(paints.size(), [&](std::size_t i) {
        images.at(paints[i]) = mipmapsOf(decodeTexture(*paints[i].texture, paints[i].hasAlpha));
    });
    return images;
}

} // namespace

/// One draw call, in each of its batch's steps.
class BatchEntities::Call : public QEntity {
public:
    Call(const Drawn& batch, QEntity* parent)
        : QEntity(parent), m_renderer(new QGeometryRenderer(this)),
          m_slotIds(new QAttribute(new Qt3DCore::QBuffer(this), "slot", QAttribute::Float, 1, 0)),
          m_indices(new QAttribute(new Qt3DCore::QBuffer(this), QAttribute::UnsignedInt, 1, 0))
    {
        auto* geometry = new Qt3DCore::QGeometry(m_renderer);
        const auto vertexCount = static_cast<uint>(itemsOf<Vertex>(batch.vertices->data()).size());
        const auto addChannel = [&](const char* name, QAttribute::VertexBaseType type, uint size, uint offset) {
            geometry->addAttribute(
                new QAttribute(batch.vertices, name, type, size, vertexCount, offset, sizeof(Vertex)));
        };
        addChannel("position", QAttribute::Float, 3, offsetof(Vertex, position));
        addChannel("normal", QAttribute::Float, 3, offsetof(Vertex, normal));
        addChannel("uv", QAttribute::Float, 2, offsetof(Vertex, uv));
        addChannel("colour", QAttribute::UnsignedByte, 4, offsetof(Vertex, colour));
        // Nothing uses Qt3D's bounding volume, so it gets one vertex to walk instead of all.
        geometry->setBoundingVolumePositionAttribute(
            new QAttribute(batch.vertices, QAttribute::Float, 3, 1, 0, 0, geometry));
        m_slotIds->setDivisor(batch.isInstanced ? 1 : 0);
        geometry->addAttribute(m_slotIds);
        m_indices->setAttributeType(QAttribute::IndexAttribute);
        geometry->addAttribute(m_indices);
        m_renderer->setGeometry(geometry);
        m_renderer->setPrimitiveType(batch.isLines ? QGeometryRenderer::Lines : QGeometryRenderer::Triangles);

        for (const auto& [layer, material] : batch.steps) {
            auto* entity = new QEntity(this);
            entity->addComponent(m_renderer);
            entity->addComponent(material);
            entity->addComponent(layer);
        }
    }

    void set(const Draw& draw)
    {
        const auto indexCount = static_cast<int>(itemsOf<std::uint32_t>(draw.indices).size());
        const auto slotCount = static_cast<int>(itemsOf<float>(draw.slotIds).size());
        setEnabled(indexCount > 0 && slotCount > 0);
        if (!isEnabled())
            return;
        m_indices->buffer()->setData(draw.indices);
        m_indices->setCount(indexCount);
        m_slotIds->buffer()->setData(draw.slotIds);
        m_slotIds->setCount(slotCount);
        m_renderer->setVertexCount(indexCount);
        m_renderer->setInstanceCount(m_slotIds->divisor() > 0 ? slotCount : 1);
    }

private:
    QGeometryRenderer* m_renderer;
    QAttribute* m_slotIds;
    QAttribute* m_indices;
};

BatchEntities::BatchEntities(const std::vector<Batch>& batches, QAbstractTexture* slotTable, const FrameGraph& graph,
                             const Effects& effects, QEntity* parent)
{
    if (slotTable)
        slotTable->setParent(this);
    const std::map<TextureUse, Mipmaps> images = decodeTextures(batches);
    std::map<std::pair<Step, TextureUse>, QMaterial*> materials;
    const auto materialFor = [&](Step step, const TextureUse& paint) {
        QMaterial*& material = materials[{step, paint}];
        if (!material) {
            material = new QMaterial(this);
            material->setEffect(paint.texture ? effects.forTexturedMeshes() : effects.forStep(step));
            if (slotTable)
                material->addParameter(new QParameter("slotTable", slotTable));
            if (paint.texture)
                material->addParameter(
                    new QParameter("baseColour", makeTexture(images.at(paint), paint.sampler, material)));
        }
        return material;
    };

    for (const Batch& batch : batches) {
        Drawn& drawn =
            m_batches.emplace_back(Drawn{new Qt3DCore::QBuffer(this), drawsLines(batch.pass), batch.isInstanced});
        drawn.vertices->setData(batch.vertices);
        for (const Step step : stepsOf(batch.pass))
            drawn.steps.emplace_back(graph.layer(step), materialFor(step, batch.paint));
        setDraws(m_batches.size() - 1, {batch.whole});
    }
    setParent(parent); // Last, so that Qt3D takes in the whole tree at once.
}

void BatchEntities::setDraws(std::size_t batch, const std::vector<Draw>& draws)
{
    std::vector<Call*>& calls = m_batches[batch].calls;
    while (calls.size() < draws.size())
        calls.push_back(new Call(m_batches[batch], this));
    for (std::size_t call = 0; call < calls.size(); ++call)
        calls[call]->set(call < draws.size() ? draws[call] : Draw());
}

} // namespace pfb
