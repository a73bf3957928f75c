#pragma once

#include <QHash>
#include <Qt3DRender/QRenderSurfaceSelector>

#include <array>

class QOffscreenSurface;

namespace Qt3DRender {
class QAbstractTexture;
class QCullFace;
class QLayer;
class QLineWidth;
class QParameter;
class QRenderCapture;
class QRenderTarget;
class QRenderTargetSelector;
class QSubtreeEnabler;
class QTechniqueFilter;
} // namespace Qt3DRender

namespace pfb {

/// The steps of a frame, in order; within one, Qt3D keeps none. Hidden edges and icons are drawn faintly where
/// something covers them. The last step averages each pixel's samples; left to Mesa, that costs 50 ms of compiling on
/// every run.
enum class Step {
    ClosedMeshes,
    Meshes,
    Grid,
    SeeThrough,
    Fills,
    Paint,
    HiddenEdges,
    Edges,
    HiddenTraces,
    Traces,
    HiddenIcons,
    Icons,
    Resolve
};

inline constexpr std::array allSteps{Step::ClosedMeshes, Step::Meshes, Step::Grid,        Step::SeeThrough,
                                     Step::Fills,        Step::Paint,  Step::HiddenEdges, Step::Edges,
                                     Step::HiddenTraces, Step::Traces, Step::HiddenIcons, Step::Icons,
                                     Step::Resolve};

/// Draws each step's layer into an offscreen target, then reads it back.
/// It has no frustum culling, because Qt3D's drops visible instances.
class FrameGraph : public Qt3DRender::QRenderSurfaceSelector {
public:
    explicit FrameGraph(QOffscreenSurface& surface);

    Qt3DRender::QLayer* layer(Step step) const { return m_layers.at(static_cast<std::size_t>(step)); }
    Qt3DRender::QRenderCapture& capture() const { return *m_capture; }

    void setTarget(const QSize& pixels, bool multisampled);
    /// While off, a frame leaves the target as it is.
    void setDrawing(bool isOn);
    /// Each of these spares work that would not show.
    void setCullingClosedMeshes(bool isOn);
    void setDrawingHiddenEdges(bool isOn);
    void setLineWidth(float pixels);
    /// Sets a uniform for every shader.
    void setUniform(const QString& name, const QVariant& value);

private:
    void addStep(Step step);
    Qt3DRender::QRenderTarget* target(bool multisampled);
    Qt3DRender::QFrameGraphNode* parentFor(Step step);

    Qt3DRender::QTechniqueFilter* m_uniformHolder;
    Qt3DRender::QRenderTargetSelector* m_pictureTarget;
    Qt3DRender::QSubtreeEnabler* m_drawing;
    Qt3DRender::QRenderTargetSelector* m_sceneTarget;
    Qt3DRender::QSubtreeEnabler* m_resolving;
    Qt3DRender::QLineWidth* m_lineWidth;
    Qt3DRender::QCullFace* m_closedCulling = nullptr;
    Qt3DRender::QSubtreeEnabler* m_hiddenEdges = nullptr;
    Qt3DRender::QRenderCapture* m_capture = nullptr;
    std::array<Qt3DRender::QLayer*, allSteps.size()> m_layers{};
    std::array<Qt3DRender::QRenderTarget*, 2> m_targets{}; ///< Plain and multisampled, each made when first needed.
    QHash<QString, Qt3DRender::QParameter*> m_uniforms;
};

} // namespace pfb
