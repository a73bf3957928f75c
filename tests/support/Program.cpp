#include "tests/support/Program.h"

#include <QProcess>

namespace pfb::test {

Run runProgram(const std::string& program, const std::vector<std::string>& arguments,
               const std::filesystem::path& folder)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "GITHUB_BASE_REF", "CI_MERGE_REQUEST_TARGET_BRANCH_NAME"})
        environment.remove(name);
    QStringList words;
    for (const std::string& argument : arguments)
        words.append(QString::fromStdString(argument));

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QString::fromStdString(folder.string()));
    process.start(QString::fromStdString(program), words);
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

std::string pfbProgram()
{
    return PFB_PROGRAM;
}

Run runPfb(const std::vector<std::string>& arguments, const std::filesystem::path& folder)
{
    return runProgram(pfbProgram(), arguments, folder);
}

} // namespace pfb::test
