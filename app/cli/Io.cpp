#include "app/cli/Io.h"

#include "app/report/Terminal.h"
#include "core/formats/Load.h"

#include <cerrno>
#include <cstdio>
#include <print>

namespace pfb::cli {

Result<LoadedPrefab> load(const Input& input, DiskSource& disk)
{
    LoadOptions options = input.options;
    options.source = &disk;
    return requireApplicable(options.import, {input.file}).and_then([&] { return openPrefab(input.file, options); });
}

Result<Exit> finish(std::string_view text, Exit exit)
{
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        return failure({}, "cannot write the output: " + std::generic_category().message(errno));
    return exit;
}

void remark(std::string_view message)
{
    std::println(stderr, "pfb: {}", printable(message));
}

} // namespace pfb::cli
