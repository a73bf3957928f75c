#include "viewer/render/Renderer.h"

#include "core/model/Measure.h"
#include "core/model/Text.h"
#include "viewer/render/BatchEntities.h"
#include "viewer/render/Outline.h"
#include "viewer/render/RenderLayer.h"
#include "viewer/render/Textures.h"
#include "viewer/scene/Icons.h"
#include "viewer/scene/TestLooks.h"

#include <QMatrix4x4>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSettings>

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace pfb {
namespace {

constexpr float edgePixels = 1.4F;
/// A capture takes two frames. If OpenGL fails it never completes.
constexpr int mostFramesPerCapture = 20;

QVector3D toQt(const glm::vec3& v)
{
    return {v.x, v.y, v.z};
}

QMatrix4x4 toQt(const glm::dmat4& matrix)
{
    return QMatrix4x4(glm::value_ptr(glm::mat4(glm::transpose(matrix))));
}

} // namespace

Result<std::unique_ptr<Renderer>> Renderer::create(QOffscreenSurface& surface)
{
    const QSurfaceFormat wanted = QSurfaceFormat::defaultFormat();
    QOpenGLContext probe;
    if (!surface.isValid() || !probe.create() || probe.format().version() < wanted.version())
        return failure({}, formatted("OpenGL {}.{} is not available. Install a graphics driver, or Mesa "
                                     "(libgl1-mesa-dri), which needs no GPU",
                                     wanted.majorVersion(), wanted.minorVersion()));
    return std::make_unique<Renderer>(surface);
}

Renderer::Renderer(QOffscreenSurface& surface)
    : m_engine(std::make_unique<Qt3DCore::QAspectEngine>()), m_root(new Qt3DCore::QEntity),
      m_graph(new FrameGraph(surface)), m_effects(new Effects(m_root))
{
    auto* settings = new Qt3DRender::QRenderSettings(m_root);
    settings->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
    settings->setActiveFrameGraph(m_graph);
    m_root->addComponent(settings);

    m_graph->setUniform("icons", QVariant::fromValue(makeTexture(mipmapsOf(iconAtlas()), {}, m_root)));
    m_graph->setTarget({16, 16}, true);
    new BatchEntities(fixedBatches(), nullptr, *m_graph, *m_effects, m_root);

    m_engine->setRunMode(Qt3DCore::QAspectEngine::Manual);
    m_engine->registerAspect(new Qt3DCore::QCoreAspect);
    m_engine->registerAspect(new Qt3DRender::QRenderAspect);
    m_engine->setRootEntity(Qt3DCore::QEntityPtr(m_root));
    // These compile the shaders, while the caller is still loading its file.
    m_engine->processFrame();
    m_engine->processFrame();
}

Renderer::~Renderer() = default;

std::unique_ptr<RenderLayer> Renderer::makeLayer(DrawList list)
{
    return std::make_unique<RenderLayer>(std::move(list), m_content.centre(), *m_graph, *m_effects, m_root);
}

void Renderer::updateScene(const View& view)
{
    if (view.prefab != m_prefab || view.display.shading != m_shading) {
        m_prefab = view.prefab;
        m_shading = view.display.shading;
        m_content = contentBounds(*m_prefab);
        m_looks.clear(); // They are placed relative to the content too.
        m_scene = nullptr;
        m_scene = makeLayer(buildDrawList(*m_prefab, m_shading));
    }
    m_scene->update(view);
}

void Renderer::updateLooks(const View& view)
{
    if (view.display.figure && (!m_figure || glm::dvec3(m_figure->annotations[0].world[3]) != *view.display.figure))
        m_figure = figureLook(*view.display.figure);
    std::vector<SharedLook> wanted = view.looks;
    if (view.display.figure)
        wanted.push_back(m_figure);

    std::erase_if(m_looks, [&](const auto& entry) { return !std::ranges::contains(wanted, entry.first); });
    for (const SharedLook& look : wanted) {
        if (std::unique_ptr<RenderLayer>& layer = m_looks[look]; !layer) {
            layer = makeLayer(buildDrawList(look->annotations));
            layer->update({});
        }
    }
}

bool Renderer::maySeeInsideMeshes(const View& view) const
{
    // The near plane cuts a mesh open a little before the eye is in it.
    const Bounds eye = Bounds{view.camera.eye(), view.camera.eye()}.grown(view.camera.distance / 50);
    return view.display.section ||
           std::ranges::any_of(m_scene->list().closedBounds, [&](const Bounds& box) { return box.touches(eye); });
}

void Renderer::setUniforms(const View& view)
{
    const Camera& camera = view.camera;
    m_graph->setUniform("viewProjection", toQt(camera.viewProjection(view.screen(), m_content)));
    m_graph->setUniform("eye", toQt(camera.eye() - m_content.centre()));
    m_graph->setUniform("parallelToEye", toQt(camera.axes()[2] * (camera.isOrthographic ? camera.distance : 0)));
    const std::optional<SectionPlane>& cut = view.display.section;
    m_graph->setUniform("section", cut ? QVector4D(toQt(glm::dmat3(1)[cut->axis]),
                                                   static_cast<float>(cut->offset - camera.eye()[cut->axis]))
                                       : QVector4D(0, 0, 0, 1));
    m_graph->setUniform("xRay", view.display.xRay ? 1.0F : 0.0F);
    m_graph->setUniform("pixelRatio", static_cast<float>(view.pixelRatio));
    m_graph->setUniform("targetSize", QVector2D(QPointF(view.size.width(), view.size.height())));
    m_graph->setUniform("keyLight", toQt(camera.axes() * glm::normalize(glm::dvec3(-0.55, 0.6, 0.6))));
    m_graph->setUniform("pixelSpan", static_cast<float>(camera.pixelSpan(view.screen())));
    m_graph->setUniform("iconPixels", static_cast<float>(iconPixels));
    m_graph->setLineWidth(static_cast<float>(edgePixels * view.pixelRatio));
}

void Renderer::setGridUniforms(const View& view)
{
    const Camera& camera = view.camera;
    // The grid's cells are a power of ten wide, and its finest lines fade out before the next power takes over.
    const double level =
        std::log10(std::max(camera.distance, std::abs(camera.eye().y)) * 150 / std::min(view.screen().y, 750.0));
    const double cell = std::pow(10, std::floor(level));
    const glm::dvec3 tens = glm::round(camera.target / (10 * cell)) * glm::dvec3(10, 0, 10);
    m_graph->setUniform("gridCell", static_cast<float>(cell));
    m_graph->setUniform("gridAge", static_cast<float>(level - std::floor(level)));
    m_graph->setUniform("gridFirstCell", toQt(tens));
    m_graph->setUniform("gridCentre", toQt(tens * cell - camera.eye()));
    m_graph->setUniform("gridFocus", toQt(camera.target * glm::dvec3(1, 0, 1) - camera.eye()));
}

void Renderer::reserve(const QSize& pixels)
{
    m_graph->setTarget(pixels, true);
    m_graph->setDrawing(false);
    m_engine->processFrame();
}

Result<QImage> Renderer::render(const View& view)
{
    updateScene(view);
    updateLooks(view);
    m_graph->setTarget(view.size * view.pixelRatio, !view.isDraft);
    m_graph->setCullingClosedMeshes(!maySeeInsideMeshes(view));
    m_graph->setDrawingHiddenEdges(view.display.xRay || !view.selection.empty() || !view.looks.empty() ||
                                   !view.prefab->joints.empty());
    setUniforms(view);
    setGridUniforms(view);

    const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(m_graph->capture().requestCapture());
    for (int frame = 0; frame < mostFramesPerCapture && !reply->isComplete(); ++frame) {
        // The first frame draws and reads back. The second only hands the image over, but would draw again.
        m_graph->setDrawing(frame == 0);
        m_engine->processFrame();
    }
    QImage image = reply->image();
    if (image.isNull())
        return failure({}, "OpenGL did not deliver a picture; it may be too large for this graphics driver");
    if (!view.selection.empty())
        outlineSelection(image, qRound(2 * view.pixelRatio));
    image.reinterpretAsFormat(QImage::Format_RGB32);
    image.setDevicePixelRatio(view.pixelRatio);
    return image;
}

} // namespace pfb
