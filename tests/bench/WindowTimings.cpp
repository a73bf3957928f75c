// Works the window on one file, and prints a line for each step: its name, the milliseconds until its picture is
// finished, and the longest that the UI thread was held meanwhile. The file is written again, to time a reload.
// With "orbit" after the file, it stops after that step.

#include "core/files/Disk.h"
#include "tests/gui/driver/Driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QLineEdit>
#include <QSlider>

#include <print>

namespace {

using namespace pfb;

class Stopwatch {
public:
    explicit Stopwatch(test::Driver& user) : m_user(user) {}

    void time(const char* name, const std::function<void()>& step, const std::function<bool()>& isDone = {}) const
    {
        QElapsedTimer whole;
        QElapsedTimer sinceBeat;
        qint64 longest = 0;
        QEventLoop loop;
        QTimer beat;
        beat.setTimerType(Qt::PreciseTimer);
        QObject::connect(&beat, &QTimer::timeout, [&] {
            longest = std::max(longest, sinceBeat.restart());
            if (isDone ? isDone() : m_user.window.isSettled())
                loop.quit();
        });
        whole.start();
        sinceBeat.start();
        step();
        QCoreApplication::processEvents(); // The repaint that the step asked for.
        beat.start(1);
        loop.exec();
        std::println("{}\t{}\t{}", name, whole.elapsed(), longest);
    }

    void trigger(const char* name, const char* action) const
    {
        time(name, [&] { m_user.trigger(action); });
    }

private:
    test::Driver& m_user;
};

void timeOrbit(test::Driver& user)
{
    constexpr int frames = 45;
    QElapsedTimer timer;
    int drawn = 0;
    const auto turn = [&] {
        Camera camera = user.view().camera;
        camera.yaw += 2;
        user.viewport().setCamera(camera);
    };
    const QObject listener;
    QObject::connect(&user.viewport(), &Viewport::pictureShown, &listener, [&] {
        if (++drawn == 1)
            timer.start(); // The first frame may have had a new target to make.
        if (drawn <= frames)
            turn();
        else if (drawn == frames + 1)
            std::println("a frame while orbiting\t{}\t", timer.elapsed() / frames);
    });
    QEventLoop loop;
    QObject::connect(&user.viewport(), &Viewport::pictureShown, &loop, [&] { drawn > frames ? loop.quit() : void(); });
    turn();
    loop.exec();
    user.settle();
}

} // namespace

int main(int argc, char** argv)
try {
    test::WindowSuite::initMain();
    const QApplication application(argc, argv);
    const std::filesystem::path file = QApplication::arguments().value(1).toStdString();
    gui::applyTheme(gui::Appearance::Dark);
    test::Driver user(Launch::parse({}).value());
    gui::Session& session = user.session();
    const Stopwatch watch(user);

    watch.time("open", [&] { user.window.open(file); });
    timeOrbit(user);
    if (QApplication::arguments().contains("orbit"))
        return 0;
    auto& search = user.find<QLineEdit>("search");
    watch.time("search, all match", [&] { search.setText("o"); });
    watch.time("search, few match", [&] { search.setText("rock12*"); });
    watch.time("clear the search", [&] { search.clear(); });
    watch.trigger("expand all", "expandAll");
    watch.trigger("select all", "selectAll");
    watch.time("pick", [&] { user.click(user.viewport().rect().center()); });
    watch.trigger("select instances", "selectInstances");
    watch.trigger("hide", "hide");
    watch.trigger("show all", "showAll");
    watch.trigger("toggle an overlay", "overlay-static");
    watch.trigger("wireframe", "wireframe");
    watch.trigger("shaded", "shaded");

    const SharedPrefab first = session.document.prefab();
    if (!writeFile(file, test::contentsOf(file)))
        return 1;
    watch.time("reload on save", [] {}, [&] { return session.document.prefab() != first && user.window.isSettled(); });
    watch.time("compare", [&] { session.comparison.compareWithFile(file); });
    watch.trigger("stop comparing", "stopComparing");
    watch.time("audit", [&] { user.trigger("show-audit"); });
    watch.time("simulate", [&] { session.player.showMoment(0); });
    watch.time("scrub", [&] { user.find<QSlider>("timeline").setValue(60); });
    watch.trigger("reset the drop", "resetDrop");
} catch (const std::exception& exception) {
    std::fputs(exception.what(), stderr);
    return 1;
}
