#include "app/cli/HeadlessRenderer.h"
#include "app/cli/Io.h"
#include "app/cli/Progress.h"
#include "app/report/ReviewReport.h"
#include "core/files/Disk.h"
#include "core/formats/ImageFile.h"
#include "core/model/Text.h"
#include "viewer/scene/DiffLook.h"

namespace pfb::cli {
namespace {

Result<std::string> htmlWithPictures(const Review& review, FailOn failOn)
{
    ProgressLine progress("Drawing");
    constexpr QSize pictureSize(900, 560);
    HeadlessRenderer& renderer = HeadlessRenderer::open(pictureSize);
    std::vector<Pictures> pictures(review.files.size());
    for (std::size_t i = 0; i < pictures.size(); ++i) {
        progress.control().report(static_cast<double>(i) / static_cast<double>(pictures.size()));
        const Diff& diff = review.files[i].diff;
        View view{.size = pictureSize};
        view.camera.frame(changeBoxes(diff, diff.changes), view.screen());
        view.camera.distance *= 1.15;
        for (const auto& [side, png] :
             {std::pair(Side::Before, &pictures[i].before), std::pair(Side::After, &pictures[i].after)}) {
            view.looks = {diffLook(diff, side)};
            view.prefab = side == Side::Before ? diff.before : diff.after;
            if (diff.changes.empty() || view.prefab->objects.empty())
                continue;
            const Result<std::string> picture = renderer.renderPng(view);
            if (!picture)
                return std::unexpected(picture.error());
            *png = *picture;
        }
    }
    return reviewHtml(review, failOn, pictures);
}

} // namespace

Result<Exit> run(const ReviewCommand& command)
{
    if (isPrefabFile(command.output) || isImageFile(command.output) || command.output.filename() == configFileName)
        return failure(command.output, "will not write a report under the name of a prefab, a texture or prefab.toml");
    const Result<Review> review = reviewChanges(command.revision, command.options, ProgressLine("Reviewing").control());
    const Result<std::string> report = review.and_then([&](const Review& result) {
        return command.format == OutputFormat::Markdown ? reviewMarkdown(result, command.failOn)
                                                        : htmlWithPictures(result, command.failOn);
    });
    if (!report)
        return std::unexpected(report.error());

    const Exit exit = review->passes(command.failOn) ? Exit::Fine : Exit::Faulty;
    if (command.output.empty())
        return finish(*report, exit);
    return writeFile(command.output, *report, review->inputs).and_then([&] {
        return finish(formatted("Review {}: {}.\n", reviewVerdict(*review, command.failOn), reviewSummary(*review)),
                      exit);
    });
}

} // namespace pfb::cli
