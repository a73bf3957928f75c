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
class SlotTable;

/// Draws views into images, with Qt3D. Lives on one thread; the surface must outlive it.
class Renderer {
public:
    /// Fails, saying why, where OpenGL is missing or too old.
    static Result<std::unique_ptr<Renderer>> create(QOffscreenSurface& surface);

    explicit Renderer(QOffscreenSurface& surface);
    ~Renderer();

    Result<QImage> render(const View& view);

private:
    /// The prefab or one look, on the GPU.
    struct Layer {
        Qt3DCore::QEntity* root = nullptr;
        SlotTable* table = nullptr;
    };

    Layer makeLayer(DrawList list);
    void updateLayers(const View& view);
    bool maySeeInsideMeshes(const View& view) const;
    void setGridUniforms(const View& view);
    void setUniforms(const View& view);

    std::unique_ptr<Qt3DCore::QAspectEngine> m_engine;
    Qt3DCore::QEntity* m_root; ///< Set once: replacing Qt3D's root leaks and hangs.
    FrameGraph* m_graph;
    Effects* m_effects;

    SharedPrefab m_prefab;
    Bounds m_content;
    std::vector<Bounds> m_closedBounds;
    Shading m_shading = Shading::Shaded;
    Layer m_scene;
    std::map<SharedLook, Layer> m_looks;
    SharedLook m_figure;
};

} // namespace pfb
