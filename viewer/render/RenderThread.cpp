#include "viewer/render/RenderThread.h"

#include "viewer/render/Renderer.h"

#include <QElapsedTimer>
#include <QEventLoop>

namespace pfb {

RenderThread::RenderThread(const QSize& expectedPixels)
{
    m_surface.create(); // On some platforms this is a hidden window, which only the main thread may make.
    m_surface.moveToThread(&m_thread);
    m_worker.moveToThread(&m_thread);
    m_thread.setObjectName("renderer");
    m_thread.start();
    QMetaObject::invokeMethod(&m_worker, [this, expectedPixels] {
        m_renderer = Renderer::create(m_surface);
        if (m_renderer && expectedPixels.isValid())
            (*m_renderer)->reserve(expectedPixels);
    });
}

RenderThread::~RenderThread()
{
    QMetaObject::invokeMethod(&m_worker, [this] {
        m_renderer = nullptr;
        m_surface.moveToThread(thread());
        m_thread.quit();
    });
    m_thread.wait();
}

void RenderThread::request(View view)
{
    if (std::exchange(m_isDrawing, true)) {
        m_waiting = std::move(view);
        return;
    }
    QMetaObject::invokeMethod(&m_worker, [this, view = std::move(view)] {
        QMetaObject::invokeMethod(this, [this, picture = draw(view)] { deliver(picture); });
    });
}

Result<Picture> RenderThread::draw(const View& view)
{
    if (!m_renderer)
        return std::unexpected(m_renderer.error());
    QElapsedTimer timer;
    timer.start();
    return (*m_renderer)->render(view).transform([&](const QImage& image) {
        return Picture{view, image, std::chrono::milliseconds(timer.elapsed())};
    });
}

void RenderThread::deliver(const Result<Picture>& picture)
{
    m_isDrawing = false;
    if (m_waiting)
        request(*std::exchange(m_waiting, std::nullopt));
    if (picture)
        emit finished(*picture);
    else
        emit failed(picture.error());
}

Result<Picture> RenderThread::renderNow(View view)
{
    Result<Picture> result;
    QEventLoop loop;
    connect(this, &RenderThread::finished, &loop, [&](const Picture& picture) { result = picture; });
    connect(this, &RenderThread::failed, &loop, [&](const Error& error) { result = std::unexpected(error); });
    request(std::move(view));
    while (!isIdle())
        loop.processEvents(QEventLoop::WaitForMoreEvents);
    return result;
}

} // namespace pfb
