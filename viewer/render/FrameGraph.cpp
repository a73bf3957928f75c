#include "viewer/render/FrameGraph.h"

#include <QOffscreenSurface>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QLineWidth>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QPolygonOffset>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderStateSet>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QSubtreeEnabler>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

namespace pfb {

using namespace Qt3DRender;

namespace {

const QColor backgroundColour(0x272b33);
constexpr int samples = 4; // As in resolve.frag.

QDepthTest::DepthFunction depthTestOf(Step step)
{
    if (step == Step::Resolve)
        return QDepthTest::Always;
    return step == Step::HiddenEdges || step == Step::HiddenTraces || step == Step::HiddenIcons
               ? QDepthTest::Greater
               : QDepthTest::LessOrEqual;
}

/// Shaders give premultiplied colours, but for that of meshes. The target's alpha, which marks selected meshes, stays
/// as it is.
void addBlending(QRenderStateSet& states, Step step)
{
    auto* arguments = new QBlendEquationArguments;
    arguments->setSourceRgb(step == Step::SeeThrough ? QBlendEquationArguments::SourceAlpha
                                                     : QBlendEquationArguments::One);
    arguments->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
    arguments->setSourceAlpha(QBlendEquationArguments::Zero);
    arguments->setDestinationAlpha(QBlendEquationArguments::One);
    states.addRenderState(arguments);
    states.addRenderState(new QBlendEquation);
    states.addRenderState(new QNoDepthMask);
}

} // namespace

FrameGraph::FrameGraph(QOffscreenSurface& surface)
    : m_uniformHolder(new QTechniqueFilter(new QViewport(this))),
      m_pictureTarget(new QRenderTargetSelector(m_uniformHolder)), m_drawing(new QSubtreeEnabler(m_pictureTarget)),
      m_sceneTarget(new QRenderTargetSelector(m_drawing)), m_resolving(new QSubtreeEnabler(m_drawing)),
      m_lineWidth(new QLineWidth(this))
{
    setSurface(&surface);

    auto* clear = new QClearBuffers(m_sceneTarget);
    clear->setBuffers(QClearBuffers::ColorDepthBuffer);
    clear->setClearColor(backgroundColour);
    new QNoDraw(clear);

    for (const Step step : allSteps)
        addStep(step);

    m_capture = new QRenderCapture(m_pictureTarget);
    new QNoDraw(m_capture);
}

QFrameGraphNode* FrameGraph::parentFor(Step step)
{
    if (step == Step::HiddenEdges)
        return m_hiddenEdges = new QSubtreeEnabler(m_sceneTarget);
    if (step == Step::Resolve)
        return m_resolving;
    return m_sceneTarget;
}

void FrameGraph::addStep(Step step)
{
    auto* filter = new QLayerFilter(parentFor(step));
    auto* layer = new QLayer(filter);
    filter->addLayer(layer);
    m_layers.at(static_cast<std::size_t>(step)) = layer;

    auto* states = new QRenderStateSet(filter);
    auto* depth = new QDepthTest;
    depth->setDepthFunction(depthTestOf(step));
    states->addRenderState(depth);
    auto* culling = new QCullFace;
    culling->setMode(step == Step::Fills || step == Step::Paint ? QCullFace::Back : QCullFace::NoCulling);
    states->addRenderState(culling);
    if (step == Step::ClosedMeshes)
        m_closedCulling = culling;

    if (step == Step::ClosedMeshes || step == Step::Meshes) {
        // Meshes lie a pixel's worth of depth further back, so a shape exactly on its mesh wins at every angle.
        auto* offset = new QPolygonOffset;
        offset->setScaleFactor(1);
        offset->setDepthSteps(2);
        states->addRenderState(offset);
    } else if (step == Step::Resolve) {
        states->addRenderState(new QNoDepthMask);
    } else {
        addBlending(*states, step);
    }
    if (step >= Step::HiddenEdges && step <= Step::Traces)
        states->addRenderState(m_lineWidth);
}

QRenderTarget* FrameGraph::target(bool multisampled)
{
    QRenderTarget*& target = m_targets.at(multisampled ? 1 : 0);
    if (target)
        return target;

    target = new QRenderTarget(this);
    for (const auto& [point, format] : {std::pair(QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm),
                                        std::pair(QRenderTargetOutput::Depth, QAbstractTexture::D24)}) {
        QAbstractTexture* texture = nullptr;
        if (multisampled) {
            texture = new QTexture2DMultisample;
            texture->setSamples(samples);
        } else {
            texture = new QTexture2D;
        }
        texture->setFormat(format);
        texture->setSize(externalRenderTargetSize().width(), externalRenderTargetSize().height());
        auto* output = new QRenderTargetOutput;
        output->setAttachmentPoint(point);
        output->setTexture(texture);
        target->addOutput(output);
    }
    return target;
}

void FrameGraph::setTarget(const QSize& pixels, bool multisampled)
{
    if (pixels != externalRenderTargetSize()) {
        setExternalRenderTargetSize(pixels);
        for (QRenderTarget*& target : m_targets)
            delete std::exchange(target, nullptr);
    }
    m_pictureTarget->setTarget(target(false));
    m_sceneTarget->setTarget(target(multisampled));
    m_resolving->setEnabled(multisampled);
    setUniform("samples", QVariant::fromValue(target(multisampled)->outputs().front()->texture()));
}

void FrameGraph::setDrawing(bool isOn)
{
    m_drawing->setEnabled(isOn);
}

void FrameGraph::setCullingClosedMeshes(bool isOn)
{
    m_closedCulling->setMode(isOn ? QCullFace::Back : QCullFace::NoCulling);
}

void FrameGraph::setDrawingHiddenEdges(bool isOn)
{
    m_hiddenEdges->setEnabled(isOn);
}

void FrameGraph::setLineWidth(float pixels)
{
    if (m_lineWidth->value() != pixels)
        m_lineWidth->setValue(pixels);
}

void FrameGraph::setUniform(const QString& name, const QVariant& value)
{
    QParameter*& parameter = m_uniforms[name];
    if (!parameter) {
        parameter = new QParameter(name, value);
        m_uniformHolder->addParameter(parameter);
    }
    parameter->setValue(value);
}

} // namespace pfb
