#pragma once

#include "viewer/render/RenderThread.h"
#include "viewer/scene/Hud.h"
#include "viewer/scene/Picking.h"
#include "viewer/widget/Navigator.h"
#include "viewer/widget/Ruler.h"

#include <QWidget>

namespace pfb {

/// What a click in the viewport does.
enum class Tool3d { Select, Measure, PickPoint };

/// Shows a view and lets the user move its camera. An ordinary widget that paints the renderer's latest picture.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(QWidget* parent = nullptr);

    const View& view() const { return m_view; }
    /// Whether the picture on screen is the finished one for the current view.
    bool isSettled() const;
    Tool3d tool() const { return m_tool; }
    /// Metres between the measuring tool's two points, once it has both.
    std::optional<double> measuredDistance() const { return m_ruler.distance(); }

    /// The surface in the middle of the view, or else the camera's target.
    glm::dvec3 pointAtCentre() const;

    void setContent(Content content);
    void setDisplay(const Display& display);
    void setCamera(const Camera& camera);
    /// As setCamera(), but a prefab that was framed whole stays so.
    void turnCamera(const Camera& camera);
    void lookThrough(const Object& object);
    void setTool(Tool3d tool);
    /// Shows the boxes with some of their surroundings.
    void frame(const std::vector<Bounds>& boxes);
    void frameSelection();
    /// Frames the whole prefab, and keeps doing so as the viewport is resized, until the camera is moved.
    void frameAll();

signals:
    /// Nothing for a click on empty space.
    void objectClicked(std::optional<pfb::ObjectId> object, bool extends);
    void pointPicked(const glm::dvec3& point);
    /// With the point of the scene that it is about, if any.
    void menuWanted(const QPoint& globalPosition, const std::optional<glm::dvec3>& point);
    void displayChanged();
    void toolChanged();
    void pictureShown();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void redraw();
    void redrawInMotion();
    void showPicture(const Picture& picture);
    void click(const QPoint& position, bool extends);
    void select(const std::vector<Hit>& hits, const QPoint& position, bool extends);
    void askForMenu(const QPoint& position);
    void setHoverName(const QString& name);

    View m_view;
    Hud m_hud;
    RenderThread m_renderer;
    Navigator m_navigator{m_view};
    Picture m_picture;
    QString m_failure;
    QTimer m_requestTimer; ///< Of no length: all that one event changes goes into one picture.
    QTimer m_settleTimer;
    bool m_smoothIsSlow = false;
    bool m_framesAll = false;

    Tool3d m_tool = Tool3d::Select;
    Ruler m_ruler;
    bool m_isSecondClick = false;
    std::optional<QPoint> m_lastClick;
    QTimer m_hoverTimer;
    QPoint m_hoverPosition;
    QString m_hoverName;
};

} // namespace pfb
