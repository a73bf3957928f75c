#include "app/gui/widgets/Theme.h"
#include "app/gui/window/MainWindow.h"
#include "app/gui/window/StartPage.h"
#include "app/options/Launch.h"
#include "app/report/Terminal.h"
#include "core/system/System.h"
#include "viewer/render/Platform.h"
#include "viewer/scene/Png.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QScopeGuard>
#include <QTimer>
#include <QTranslator>

#include <print>

namespace {

using namespace pfb;
using namespace pfb::gui;

void translate(const QString& catalogue, const QString& folder)
{
    auto* translator = new QTranslator(qApp);
    if (translator->load(QLocale(), catalogue, "_", folder))
        QCoreApplication::installTranslator(translator);
}

void quitWithScreenshot(MainWindow& window, const std::filesystem::path& file)
{
    auto* poll = new QTimer(&window);
    QObject::connect(poll, &QTimer::timeout, &window, [&window, file] {
        if (!window.isSettled())
            return;
        const Result<void> saved = pngOf(window.grab().toImage()).and_then([&](const std::string& png) {
            return writeFile(file, png, window.session().document.files());
        });
        if (!saved)
            std::println(stderr, "prefab-inspector: {}", printable(saved.error().message()));
        QCoreApplication::exit(saved ? 0 : unusable);
    });
    poll->start(std::chrono::milliseconds(20));
}

} // namespace

int main(int argc, char** argv)
try {
    system::reserveStandardStreams();
    const auto launch = Launch::parse({argv + 1, argv + argc});
    if (!launch)
        return launch.error();
    if (!system::hasDisplay()) {
        std::println(stderr, "prefab-inspector: there is no display. The pfb command works without one.");
        return unusable;
    }

    prepareWindowedGraphics();
    argc = 1; // Qt would take some of our options, such as --name, for its own.
    const QApplication application(argc, argv);
    QApplication::setApplicationName("prefab-inspector");
    QApplication::setApplicationDisplayName("Prefab Inspector");
    QGuiApplication::setDesktopFileName("prefab-inspector");
    translate("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    translate("prefab-inspector", toQt((dataFolder() / "translations").string()));
    applyTheme(Preferences().appearance());

    const auto workEnds = qScopeGuard(waitForBackgroundWork); // The window stops its jobs as it goes.
    MainWindow window(launch->options.reading);
    window.open(*launch);
    window.show();
    if (!launch->screenshot.empty())
        quitWithScreenshot(window, launch->screenshot);
    return QApplication::exec();
} catch (const std::exception& exception) {
    std::fputs(exception.what(), stderr);
    return unusable;
}
