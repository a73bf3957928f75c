#include "app/options/Launch.h"

#include "app/options/Options.h"
#include "app/report/Terminal.h"
#include "core/physics/Setup.h"

#include <print>

namespace pfb {

std::expected<Launch, int> Launch::parse(std::vector<std::string> arguments)
{
    Launch launch;
    CLI::App app("Shows what a game engine will get from a prefab.", "prefab-inspector");
    app.set_version_flag("--version", "prefab-inspector " PFB_VERSION);
    app.add_option("files", launch.files,
                   "A prefab or a folder; or an older version, then the prefab to compare it with")
        ->type_name("[OLD] FILE")
        ->expected(0, 2);
    addPath(app, "--screenshot", launch.screenshot, "Save a picture of the window, and quit", false);
    addLoadOptions(app, launch.options);
    addSnapshotOptions(app, launch.snapshot);

    const auto refuse = [](const std::string& cause) {
        std::println(stderr, "prefab-inspector: {} (see --help)", printable(cause));
        return std::unexpected(unusable);
    };
    try {
        std::ranges::reverse(arguments); // As CLI11 wants them.
        app.parse(arguments);
    } catch (const CLI::Success& help) {
        return std::unexpected(app.exit(help));
    } catch (const CLI::ParseError& error) {
        return refuse(error.what());
    }
    if (const Result<void> valid = validate(launch.snapshot.drop); !valid)
        return refuse(valid.error().message());
    return launch;
}

} // namespace pfb
