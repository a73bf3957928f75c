#pragma once

#include "viewer/render/RenderThread.h"
#include "viewer/scene/Hud.h"

#include <QTimer>
#include <QWidget>

namespace pfb {

/// Shows a view and lets the user move its camera. An ordinary widget that paints the renderer's latest picture.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(QWidget* parent = nullptr);

    const View& view() const { return m_view; }
    /// Whether the picture on screen is the finished one for the current view.
    bool isSettled() const;

    /// Keeps the camera. Selected ids that the new prefab lacks are dropped.
    void setScene(const SharedPrefab& prefab, std::shared_ptr<const Motions> motions = {});
    void setSelection(std::vector<ObjectId> selection);
    void setOverlayShown(Overlay overlay, bool shown);
    void setCamera(const Camera& camera);
    void frameSelection();
    /// Frames the whole prefab, and keeps doing so as the viewport is resized, until the camera is moved.
    void frameAll();

signals:
    /// Nothing for a click on empty space.
    void objectClicked(std::optional<pfb::ObjectId> object);
    void legendClicked(pfb::Overlay overlay);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void redraw();
    void redrawInMotion();
    void showPicture(const Picture& picture);
    void click(const QPoint& position);

    View m_view;
    Hud m_hud;
    RenderThread m_renderer;
    Picture m_picture;
    QString m_failure;
    QTimer m_settleTimer;
    bool m_smoothIsSlow = false;
    bool m_framesAll = false;

    QPoint m_pressPosition;
    QPoint m_dragPosition;
    bool m_isDragging = false;
    std::optional<QPoint> m_lastClick;
};

} // namespace pfb
