#include "app/cli/Io.h"
#include "app/cli/Studio.h"
#include "app/report/ReviewReport.h"
#include "core/files/Disk.h"
#include "core/formats/Textures.h"
#include "viewer/scene/DiffLook.h"

namespace pfb::cli {
namespace {

Result<std::string> htmlWithPictures(const Review& review)
{
    constexpr QSize pictureSize(900, 560);
    Studio& studio = Studio::open(pictureSize);
    std::vector<Pictures> pictures(review.files.size());
    for (std::size_t i = 0; i < pictures.size(); ++i) {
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
            const Result<std::string> picture = studio.photograph(view);
            if (!picture)
                return std::unexpected(picture.error());
            *png = *picture;
        }
    }
    return reviewHtml(review, pictures);
}

} // namespace

Result<Exit> run(const ReviewCommand& command)
{
    if (isPrefabFile(command.output) || isImageFile(command.output) || command.output.filename() == configFileName)
        return failure(command.output, "will not write a report under the name of a prefab, a texture or prefab.toml");
    const Result<Review> review = reviewChanges(command.revision, command.options);
    const Result<std::string> report = review.and_then([&](const Review& result) {
        return command.format == OutputFormat::Markdown ? reviewMarkdown(result) : htmlWithPictures(result);
    });
    if (!report)
        return std::unexpected(report.error());

    const Exit exit = review->passed() ? Exit::Fine : Exit::Faulty;
    if (command.output.empty())
        return finish(*report, exit);
    return writeFile(command.output, *report, review->inputs).and_then([&] {
        return finish(reviewSummary(*review) + ".\n", exit);
    });
}

} // namespace pfb::cli
