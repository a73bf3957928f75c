#include "app/cli/HeadlessRenderer.h"

#include "app/cli/Io.h"
#include "viewer/render/Platform.h"
#include "viewer/scene/Hud.h"
#include "viewer/scene/Png.h"

#include <QPainter>

namespace pfb::cli {
namespace {

/// Qt warns about the screen that is not there, and aborts if EGL is missing too.
void handleQtMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    if (type != QtFatalMsg)
        return;
    remark("cannot draw without Mesa's EGL driver (libegl-mesa0, libgl1-mesa-dri): " + message.toStdString());
    std::_Exit(static_cast<int>(Exit::Unusable));
}

/// Returns the argument count, so that it can run before the application is made.
int prepareQt()
{
    qInstallMessageHandler(handleQtMessage);
    prepareHeadlessGraphics();
    return 1;
}

char** programArguments()
{
    static std::string name = "pfb";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    return arguments.data();
}

} // namespace

HeadlessRenderer& HeadlessRenderer::open(const QSize& pictureSize)
{
    static auto* const renderer = new HeadlessRenderer(pictureSize);
    return *renderer;
}

HeadlessRenderer::HeadlessRenderer(const QSize& pictureSize)
    : m_argumentCount(prepareQt()), m_application(m_argumentCount, programArguments()), m_renderer(pictureSize)
{
    QGuiApplication::setFont(interfaceFont());
}

Result<std::string> HeadlessRenderer::renderPng(const View& view)
{
    return m_renderer.renderNow(view).and_then([&](Picture picture) {
        QPainter painter(&picture.image);
        Hud(*view.prefab).paint(painter, view);
        painter.end();
        return pngOf(picture.image);
    });
}

} // namespace pfb::cli
