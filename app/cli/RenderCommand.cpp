#include "app/cli/Io.h"
#include "app/cli/Studio.h"
#include "core/files/Disk.h"
#include "core/physics/Drop.h"
#include "viewer/scene/TestLooks.h"

#include <future>

namespace pfb::cli {

namespace {

Result<View> viewFor(const RenderCommand& command, DiskSource& disk)
{
    const Snapshot& snapshot = command.snapshot;
    Result<Prefab> prefab = validate(snapshot.drop).and_then([&] { return load(command.input, disk); });
    if (!prefab)
        return std::unexpected(prefab.error());

    View view{.prefab = shared(std::move(*prefab)), .display = snapshot.display, .size = command.size};
    if (snapshot.moment) {
        const Recording recording = simulate(stageDrop(*view.prefab, snapshot.drop));
        view.prefab = recording.stage.scene;
        view.motions = std::make_shared<const Motions>(recording.motionsAt(*snapshot.moment));
        view.looks = {traceLook(recording, *snapshot.moment, true, true)};
    } else if (snapshot.audit != AuditView::Off) {
        const AuditSettings settings = auditSettingsOf(*view.prefab);
        const Audit result = audit(*view.prefab, settings, {.keepsDistances = snapshot.audit == AuditView::Fit});
        const HeatMap map = snapshot.audit == AuditView::Fit ? heatMap(*view.prefab, result, settings.tolerance)
                                                             : HeatMap{view.prefab, regionLook(*view.prefab, result)};
        view.prefab = map.prefab;
        view.looks = {map.look};
    }

    const auto selection = objectsAt(*view.prefab, snapshot.selection);
    const auto visibility = visibilityOf(*view.prefab, snapshot);
    if (!selection || !visibility)
        return std::unexpected(selection ? visibility.error() : selection.error());
    view.selection = *selection;
    view.hidden = visibility->hiddenObjects(*view.prefab);
    view.camera = snapshot.direction;
    view.camera.frame(focusBoxes(view), view.screen());
    view.camera = snapshot.camera.value_or(view.camera);
    return view;
}

} // namespace

Result<Exit> run(const RenderCommand& command)
{
    QThread::currentThread(); // Qt takes the first thread that it sees for the main one.
    DiskSource disk;
    auto loading = std::async(std::launch::async, [&] { return viewFor(command, disk); });
    Studio& studio = Studio::open(command.size); // OpenGL starts while the file is parsed.
    return loading.get()
        .and_then([&](const View& view) { return studio.photograph(view); })
        .and_then([&](const std::string& png) { return writeFile(command.output, png, disk.tried()); })
        .transform([] { return Exit::Fine; });
}

} // namespace pfb::cli
