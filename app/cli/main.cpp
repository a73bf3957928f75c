#include "app/cli/Arguments.h"
#include "app/cli/Io.h"
#include "core/system/System.h"

#include <iostream>

namespace {

int runCommand(int argc, char** argv)
{
    using namespace pfb::cli;
    try {
        const auto command = parseArguments(argc, argv);
        if (!command)
            return static_cast<int>(command.error());
        const pfb::Result<Exit> exit = std::visit([](const auto& chosen) { return run(chosen); }, *command);
        if (exit)
            return static_cast<int>(*exit);
        remark(exit.error().message());
    } catch (const std::exception& exception) {
        remark(exception.what());
    }
    return static_cast<int>(Exit::Unusable);
}

} // namespace

int main(int argc, char** argv)
{
    pfb::system::reserveStandardStreams();
    const int status = runCommand(argc, argv);
    std::cout.flush();
    std::_Exit(status); // The renderer may still be there, and must not have its libraries taken down under it.
}
