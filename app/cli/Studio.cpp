#include "app/cli/Studio.h"

#include "app/cli/Io.h"
#include "viewer/render/Platform.h"
#include "viewer/scene/Hud.h"

#include <QBuffer>
#include <QPainter>

namespace pfb::cli {
namespace {

/// Qt's scale runs backwards: this is zlib's fastest level that still compresses.
constexpr int pngQuality = 85;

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

Studio& Studio::open()
{
    static auto* const studio = new Studio;
    return *studio;
}

Studio::Studio() : m_argumentCount(prepareQt()), m_application(m_argumentCount, programArguments())
{
    QGuiApplication::setFont(interfaceFont());
}

Result<QByteArray> Studio::photograph(const View& view)
{
    return m_renderer.renderNow(view).map([&](Picture picture) {
        QPainter painter(&picture.image);
        Hud(*view.prefab).paint(painter, view);
        painter.end();
        QBuffer png;
        picture.image.save(&png, "PNG", pngQuality);
        return png.data();
    });
}

} // namespace pfb::cli
