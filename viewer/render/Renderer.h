#pragma once

#include "core/model/Result.h"
#include "viewer/scene/DrawList.h"

#include <QImage>

#include <map>

class QOffscreenSurface;

namespace Qt3DCore {
class QAspectEngine;
class QEntity;
} // namespace Qt3DCore

namespace pfb {

class Effects;
class FrameGraph;
class RenderLayer;

/// Draws views into images, with Qt3D. Lives on one thread; the surface must outlive it.
class Renderer {
public:
    /// Fails, saying why, where OpenGL is missing or too old.
    static Result<std::unique_ptr<Renderer>> create(QOffscreenSurface& surface);

    explicit Renderer(QOffscreenSurface& surface);
    ~Renderer();

    /// Allocates what a smooth picture of this size is drawn into.
    void reserve(const QSize& pixels);
    Result<QImage> render(const View& view);

private:
    std::unique_ptr<RenderLayer> makeLayer(DrawList list);
    void updateScene(const View& view);
    void updateLooks(const View& view);
    bool maySeeInsideMeshes(const View& view) const;
    void setGridUniforms(const View& view);
    void setUniforms(const View& view);

    std::unique_ptr<Qt3DCore::QAspectEngine> m_engine;
    Qt3DCore::QEntity* m_root; ///< Set once: replacing Qt3D's root leaks and hangs.
    FrameGraph* m_graph;
    Effects* m_effects;

    SharedPrefab m_prefab;
    Bounds m_content;
    Shading m_shading = Shading::Shaded;
    std::unique_ptr<RenderLayer> m_scene;
    std::map<SharedLook, std::unique_ptr<RenderLayer>> m_looks;
    SharedLook m_figure;
};

} // namespace pfb
