#include "viewer/render/Platform.h"

#include <QByteArray>
#include <QSurfaceFormat>

namespace pfb {
namespace {

void useOpenGl(QSurfaceFormat::RenderableType type, int minorVersion)
{
    // Qt3D's default backend, RHI, crashes on an offscreen surface.
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat format;
    format.setRenderableType(type);
    format.setVersion(3, minorVersion);
    if (type == QSurfaceFormat::OpenGL) {
        format.setProfile(QSurfaceFormat::CoreProfile);
        format.setOption(QSurfaceFormat::DeprecatedFunctions); // Or every line is one pixel wide.
    }
    QSurfaceFormat::setDefaultFormat(format);
}

} // namespace

void prepareWindowedGraphics()
{
    useOpenGl(QSurfaceFormat::OpenGL, 3);
}

#ifdef Q_OS_LINUX

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

void prepareHeadlessGraphics()
{
    // Qt's "offscreen" and "minimal" platforms give no OpenGL context; Mesa's surfaceless EGL does.
    qputenv("QT_QPA_PLATFORM", "eglfs");
    qputenv("QT_QPA_EGLFS_INTEGRATION", "none");
    qputenv("QT_QPA_EGLFS_FB", "/dev/null");
    qputenv("QT_QPA_EGLFS_DISABLE_INPUT", "1");
    qputenv("QT_QPA_EGLFS_HIDECURSOR", "1");
    qputenv("QT_QPA_EGLFS_WIDTH", "1280");
    qputenv("QT_QPA_EGLFS_HEIGHT", "720");
    qputenv("QT_QPA_EGLFS_DEPTH", "32");
    qputenv("QT_QPA_EGLFS_PHYSICAL_WIDTH", "339");
    qputenv("QT_QPA_EGLFS_PHYSICAL_HEIGHT", "190");
    qputenv("QT_QPA_PRESERVE_CONSOLE_STATE", "1");
    qputenv("QT_QPA_NO_SIGNAL_HANDLER", "1");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qputenv("EGL_PLATFORM", "surfaceless");
    qputenv("EGL_LOG_LEVEL", "fatal");
    useOpenGl(QSurfaceFormat::OpenGLES, 0);
}

#else

bool hasDisplay()
{
    return true;
}

void prepareHeadlessGraphics()
{
    prepareWindowedGraphics();
}

#endif

} // namespace pfb
