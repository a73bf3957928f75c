#include "app/cli/Io.h"
#include "app/cli/Studio.h"
#include "core/files/Disk.h"

#include <future>

namespace pfb::cli {

Result<Exit> run(const RenderCommand& command)
{
    QThread::currentThread(); // Qt takes the first thread that it sees for the main one.
    auto loading = std::async(std::launch::async, [&] { return load(command.input); });
    Studio studio; // OpenGL starts while the file is parsed.
    Result<Prefab> prefab = loading.get();
    if (!prefab)
        return tl::unexpected(prefab.error());

    View view{.prefab = std::make_shared<const Prefab>(std::move(*prefab)),
              .overlays = command.overlays,
              .size = command.size};
    view.camera.frame(focusBoxes(view), view.screen());
    return studio.photograph(view)
        .and_then([&](const QByteArray& png) {
            return writeFile(command.output, std::string_view(png.data(), png.size()), command.input.file);
        })
        .map([] { return Exit::Fine; });
}

} // namespace pfb::cli
