#include "core/system/System.h"

#include <QtGlobal>

#ifdef Q_OS_LINUX

#include <QByteArray>

#include <fcntl.h>
#include <pthread.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace pfb::system {

std::filesystem::path installationFolder()
{
    std::error_code error;
    return std::filesystem::read_symlink("/proc/self/exe", error).parent_path().parent_path();
}

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

bool useHeadlessPlatform()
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
    return true;
}

bool hasTerminal()
{
    return isatty(STDERR_FILENO) != 0 && qgetenv("TERM") != "dumb";
}

void reserveStandardStreams()
{
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY); // It gets the lowest free number.
}

void becomeHelper()
{
    constexpr int pipeBytes = 1 << 20;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit none{0, 0};
    setrlimit(RLIMIT_CORE, &none);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO})
        fcntl(stream, F_SETPIPE_SZ, pipeBytes);

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, helperStackBytes);
    pthread_setattr_default_np(&attributes);
    pthread_attr_destroy(&attributes);
}

void limitMemory([[maybe_unused]] std::size_t bytes)
{
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // These reserve terabytes.
    // The limit counts what each thread has only reserved: its stack, and its own part of the heap.
    const std::size_t reserved = 2 * helperStackBytes * std::thread::hardware_concurrency();
    rlimit limit{};
    getrlimit(RLIMIT_DATA, &limit);
    limit.rlim_cur = std::min<rlim_t>(bytes + reserved, limit.rlim_max);
    setrlimit(RLIMIT_DATA, &limit);
#endif
}

} // namespace pfb::system

#else

#include <QCoreApplication>
#include <QDir>

#include <optional>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace pfb::system {

std::filesystem::path installationFolder()
{
    static const std::filesystem::path folder = [] {
        int count = 0;
        std::optional<QCoreApplication> application;
        if (!QCoreApplication::instance())
            application.emplace(count, nullptr);
        return QDir(QCoreApplication::applicationDirPath()).filesystemPath().parent_path();
    }();
    return folder;
}

bool hasDisplay()
{
    return true;
}

bool useHeadlessPlatform()
{
    return false;
}

bool hasTerminal()
{
    return false;
}

void reserveStandardStreams() {}

void becomeHelper()
{
#ifdef Q_OS_WIN
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
}

void limitMemory(std::size_t /*bytes*/) {}

} // namespace pfb::system

#endif
