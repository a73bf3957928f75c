#pragma once

#include "core/model/Result.h"
#include "viewer/scene/View.h"

#include <QImage>
#include <QOffscreenSurface>
#include <QThread>

#include <chrono>

namespace pfb {

class Renderer;

struct Picture {
    View view;
    QImage image;
    std::chrono::milliseconds cost{0};
};

/// A renderer on a thread of its own, since a heavy frame without a GPU takes 100 ms and more. Starts at once, so
/// that OpenGL is ready by the time a file has loaded.
class RenderThread : public QObject {
    Q_OBJECT

public:
    /// If the size of the first picture is known, room is made for it meanwhile.
    explicit RenderThread(const QSize& expectedPixels = {});
    ~RenderThread() override;

    /// Asks for a picture. While one is being drawn, only the latest request is kept.
    void request(View view);
    bool isIdle() const { return !m_isDrawing; }

    /// Waits for a picture, running an event loop meanwhile.
    Result<Picture> renderNow(View view);

signals:
    void finished(const pfb::Picture& picture);
    void failed(const pfb::Error& error);

private:
    Result<Picture> draw(const View& view);
    void deliver(const Result<Picture>& picture);

    QOffscreenSurface m_surface;
    QThread m_thread;
    QObject m_worker;
    Result<std::unique_ptr<Renderer>> m_renderer; ///< Used on the thread only.
    std::optional<View> m_waiting;
    bool m_isDrawing = false;
};

} // namespace pfb
