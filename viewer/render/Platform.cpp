#include "viewer/render/Platform.h"

#include "core/system/System.h"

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

void prepareHeadlessGraphics()
{
    system::useHeadlessPlatform() ? useOpenGl(QSurfaceFormat::OpenGLES, 1) : prepareWindowedGraphics();
}

} // namespace pfb
