#include "viewer/render/BatchEntities.h"

#include "core/model/Parallel.h"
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
using Qt3DCore::QEntity;

namespace {

std::vector<Step> stepsOf(Pass pass)
{
    switch (pass) {
    case Pass::ClosedMeshes: return {Step::ClosedMeshes};
    case Pass::Meshes: return {Step::Meshes};
    case Pass::Grid: return {Step::Grid};
    case Pass::Fills: return {Step::Fills};
    case Pass::Edges: return {Step::HiddenEdges, Step::Edges};
    case Pass::Icons: return {Step::HiddenIcons, Step::Icons};
    }
    return {};
}

QGeometryRenderer* makeGeometry(const Batch& batch, QEntity* parent)
{
    auto* renderer = new QGeometryRenderer(parent);
    auto* geometry = new Qt3DCore::QGeometry(renderer);
    const auto bufferOf = [&](const QByteArray& bytes) {
        auto* buffer = new Qt3DCore::QBuffer(geometry);
        buffer->setData(bytes);
        return buffer;
    };

    Qt3DCore::QBuffer* vertices = bufferOf(batch.vertices);
    const auto vertexCount = static_cast<uint>(batch.vertices.size() / sizeof(Vertex));
    const auto addChannel = [&](const char* name, QAttribute::VertexBaseType type, uint size, uint offset) {
        geometry->addAttribute(new QAttribute(vertices, name, type, size, vertexCount, offset, sizeof(Vertex)));
    };
    addChannel("position", QAttribute::Float, 3, offsetof(Vertex, position));
    addChannel("normal", QAttribute::Float, 3, offsetof(Vertex, normal));
    addChannel("uv", QAttribute::Float, 2, offsetof(Vertex, uv));
    addChannel("colour", QAttribute::UnsignedByte, 4, offsetof(Vertex, colour));
    // Nothing uses Qt3D's bounding volume, so it gets one vertex to walk instead of all.
    geometry->setBoundingVolumePositionAttribute(new QAttribute(vertices, QAttribute::Float, 3, 1, 0, 0, geometry));

    const auto slotCount = static_cast<uint>(batch.slotIds.size() / sizeof(float));
    auto* slotIds = new QAttribute(bufferOf(batch.slotIds), "slot", QAttribute::Float, 1, slotCount);
    slotIds->setDivisor(batch.isInstanced ? 1 : 0);
    geometry->addAttribute(slotIds);

    const auto indexCount = static_cast<uint>(batch.indices.size() / sizeof(std::uint32_t));
    auto* indices = new QAttribute(bufferOf(batch.indices), QAttribute::UnsignedInt, 1, indexCount);
    indices->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(indices);

    const bool isLines = batch.pass == Pass::Edges || batch.pass == Pass::Grid;
    renderer->setGeometry(geometry);
    renderer->setPrimitiveType(isLines ? QGeometryRenderer::Lines : QGeometryRenderer::Triangles);
    renderer->setVertexCount(static_cast<int>(indexCount));
    renderer->setInstanceCount(batch.isInstanced ? static_cast<int>(slotCount) : 1);
    return renderer;
}

std::map<const Texture*, QImage> decodeTextures(const std::vector<Batch>& batches)
{
    std::map<const Texture*, QImage> images;
    std::vector<const Texture*> textures;
    for (const Batch& batch : batches)
        if (batch.texture && images.try_emplace(batch.texture.get()).second)
            textures.push_back(batch.texture.get());
    parallelFor(textures.size(), [&](std::size_t i) { images.at(textures[i]) = decodeTexture(*textures[i]); });
    return images;
}

} // namespace

QEntity* makeBatchEntities(const std::vector<Batch>& batches, QAbstractTexture* slotTable, const FrameGraph& graph,
                           const Effects& effects, QEntity* parent)
{
    auto* root = new QEntity;
    if (slotTable)
        slotTable->setParent(root);
    const std::map<const Texture*, QImage> images = decodeTextures(batches);
    std::map<std::pair<Step, const Texture*>, QMaterial*> materials;
    const auto materialFor = [&](Step step, const Texture* texture) {
        QMaterial*& material = materials[{step, texture}];
        if (!material) {
            material = new QMaterial(root);
            material->setEffect(texture ? effects.forTexturedMeshes() : effects.forStep(step));
            if (slotTable)
                material->addParameter(new QParameter("slotTable", slotTable));
            if (texture)
                material->addParameter(new QParameter("baseColour", makeTexture(images.at(texture), material)));
        }
        return material;
    };

    for (const Batch& batch : batches) {
        QGeometryRenderer* geometry = makeGeometry(batch, root);
        for (const Step step : stepsOf(batch.pass)) {
            auto* entity = new QEntity(root);
            entity->addComponent(geometry);
            entity->addComponent(materialFor(step, batch.texture.get()));
            entity->addComponent(graph.layer(step));
        }
    }
    root->setParent(parent);
    return root;
}

} // namespace pfb
