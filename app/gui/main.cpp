#include "app/gui/MainWindow.h"
#include "app/gui/Theme.h"
#include "viewer/render/Platform.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QTimer>

#include <cstdio>

namespace {

constexpr int unusable = 2;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(main)
};

void quitWithScreenshot(pfb::gui::MainWindow& window, const QString& file)
{
    auto* poll = new QTimer(&window);
    QObject::connect(poll, &QTimer::timeout, &window, [&window, file] {
        if (!window.isSettled())
            return;
        const bool saved = window.grab().save(file, "PNG");
        if (!saved)
            std::fprintf(stderr, "prefab-inspector: cannot write %s\n", qUtf8Printable(file));
        QCoreApplication::exit(saved ? 0 : unusable);
    });
    poll->start(std::chrono::milliseconds(20));
}

} // namespace

int main(int argc, char** argv)
{
    // Without a display Qt would abort. This platform lets us print the help, or say what is wrong.
    const bool hasDisplay = pfb::hasDisplay();
    if (!hasDisplay)
        qputenv("QT_QPA_PLATFORM", "minimal");
    pfb::prepareWindowedGraphics();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("prefab-inspector");
    QApplication::setApplicationDisplayName("Prefab Inspector");
    QApplication::setApplicationVersion(PFB_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(Words::tr("Shows what a game engine will get from a prefab."));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption screenshot("screenshot", Words::tr("Save a picture of the window, and quit."), "PNG");
    parser.addOption(screenshot);
    parser.addPositionalArgument("file", Words::tr("The prefab to open, after any older version to compare it with."),
                                 "[[OLD] FILE]");
    parser.process(application);
    if (!hasDisplay) {
        std::fputs("prefab-inspector: there is no display. The pfb command works without one.\n", stderr);
        return unusable;
    }

    pfb::gui::applyTheme();
    pfb::gui::MainWindow window;
    const QStringList files = parser.positionalArguments();
    if (files.size() > 2)
        parser.showHelp(unusable);
    if (files.size() == 2)
        window.compareWith(files.constFirst().toStdString());
    if (!files.isEmpty())
        window.open(QFileInfo(files.constLast()).filesystemFilePath());
    window.show();
    if (parser.isSet(screenshot))
        quitWithScreenshot(window, parser.value(screenshot));
    return QApplication::exec();
}
