#include "app/cli/HeadlessRenderer.h"
#include "app/cli/Io.h"
#include "app/cli/Progress.h"
#include "core/audit/ranking/Ranking.h"
#include "core/files/Disk.h"
#include "core/physics/Drop.h"
#include "core/rules/Policy.h"
#include "viewer/scene/TestLooks.h"
#include "viewer/scene/WalkLooks.h"

#include <future>

namespace pfb::cli {

namespace {

Result<View> viewFor(const RenderCommand& command, DiskSource& disk)
{
    const Snapshot& snapshot = command.snapshot;
    const Result<LoadedPrefab> loaded = validate(snapshot.drop).and_then([&] { return load(command.input, disk); });
    if (!loaded)
        return std::unexpected(loaded.error());
    ProgressLine progress(snapshot.moment ? "Dropping" : "Measuring");

    View view{.prefab = loaded->prefab, .display = snapshot.display, .size = command.size};
    if (snapshot.moment) {
        const Recording recording = simulate(setUpDrop(*view.prefab, snapshot.drop), progress.control());
        view.prefab = recording.setup.scene;
        view.motions = std::make_shared<const Motions>(recording.motionsAt(*snapshot.moment));
        view.looks = {traceLook(recording, *snapshot.moment, true, true)};
    } else if (snapshot.audit != AuditView::Off) {
        const AuditSettings& settings = loaded->config->audit;
        const bool isFit = snapshot.audit == AuditView::Fit;
        Audit result =
            audit(*view.prefab, settings, isFit ? FitDetail::Distances : FitDetail::None, progress.control());
        if (!isFit)
            rankPlaces(*view.prefab, loaded->config->walk, settings, result.findings);
        const HeatMap map =
            isFit ? heatMap(*view.prefab, result.fits, settings.tolerance)
                  : HeatMap{view.prefab, findingsLook(*view.prefab, applyPolicy(*loaded, result.findings).findings)};
        view.prefab = map.prefab;
        view.looks = {map.look};
    } else if (snapshot.showsWalk) {
        const Result<walk::Walk> walked =
            walk::walkLevel(*loaded, {snapshot.player.over(loaded->config->walk)}, progress.control());
        if (!walked)
            return std::unexpected(walked.error());
        const Findings findings = applyPolicy(*loaded, walked->findings).findings;
        view.looks = {walkLook(*walked->survey, findings), pathsLook(findings, walked->survey->player)};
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
    HeadlessRenderer& renderer = HeadlessRenderer::open(command.size); // OpenGL starts while the file is parsed.
    return loading.get()
        .and_then([&](const View& view) { return renderer.renderPng(view); })
        .and_then([&](const std::string& png) { return writeFile(command.output, png, disk.tried()); })
        .transform([] { return Exit::Fine; });
}

} // namespace pfb::cli
