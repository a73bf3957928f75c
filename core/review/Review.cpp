#include "core/review/Review.h"

#include "core/files/Disk.h"
#include "core/files/Git.h"
#include "core/model/Parallel.h"
#include "core/rules/Catalogue.h"

#include <algorithm>
#include <ranges>

namespace pfb {

namespace fs = std::filesystem;

namespace {

class Reviewer {
public:
    Reviewer(Repository repository, std::shared_ptr<const Repository::Tree> tree, LoadOptions options)
        : m_repository(std::move(repository)), m_tree(std::move(tree)), m_options(std::move(options))
    {
    }

    /// The changed prefabs, and the unchanged ones that might refer to a changed file.
    std::vector<Repository::ChangedFile> candidates(const std::vector<Repository::ChangedFile>& changes,
                                                    const std::vector<fs::path>& files)
    {
        std::vector<Repository::ChangedFile> list;
        for (const Repository::ChangedFile& change : changes) {
            m_changed.insert({change.before, change.after});
            if (isReviewed(change.after.empty() ? change.before : change.after))
                list.push_back(change);
        }
        m_changed.erase(fs::path());
        for (const fs::path& file : files)
            if (!m_changed.contains(file) && isReviewed(file) &&
                std::ranges::any_of(m_changed, [&](const fs::path& part) { return mayReferTo(file, part); }))
                list.push_back({file, file});
        return list;
    }

    std::optional<FileReview> review(const Repository::ChangedFile& file, DiskSource& disk) const
    {
        FileReview result{.path = relative(file.after.empty() ? file.before : file.after)};
        result.status = file.before.empty() ? FileReview::Status::Added : FileReview::Status::Changed;
        result.status = file.after.empty() ? FileReview::Status::Removed : result.status;

        Result<Prefab> after = load(file.after, disk);
        for (const fs::path& part : m_changed)
            if (part != file.after && part != file.before && mayReferTo(file.after, part) && disk.hasLookedAt(part))
                result.changedParts.push_back(relative(part));
        if (!m_changed.contains(file.after) && !file.after.empty() && result.changedParts.empty())
            return std::nullopt;

        Result<Prefab> before = load(file.before, *revisionSource(m_repository, m_tree));
        const bool wasReadable = before.has_value();
        if (!after || !before)
            result.problems.push_back(unreadable(after ? before.error() : after.error(), !after, wasReadable));
        result.diff = before && after ? diffPrefabs(shared(std::move(*before)), shared(std::move(*after)))
                                      : diffPrefabs(shared({}), shared({}));
        result.problems.append_range(problemsOf(result.diff) | std::views::as_rvalue);

        const bool isSame = file.before == file.after && result.diff.changes.empty() && result.problems.empty() &&
                            result.diff.fixedFindings.empty();
        return isSame && !m_changed.contains(file.after) ? std::nullopt : std::optional(std::move(result));
    }

private:
    fs::path relative(const fs::path& file) const { return file.lexically_relative(m_repository.root()); }

    bool isReviewed(const fs::path& file) const
    {
        const fs::path path = relative(file);
        return isPrefabFile(file) &&
               std::ranges::none_of(path, [](const fs::path& part) { return isSkippedName(part.string()); });
    }

    Result<Prefab> load(const fs::path& file, FileSource& source) const
    {
        LoadOptions options = m_options;
        options.source = &source;
        return file.empty() ? Prefab{} : loadPrefab(shownPath(file), options);
    }

    /// A file that was already broken is no fault of this change.
    static Problem unreadable(const Error& error, bool isNewSide, bool wasReadable)
    {
        return {isNewSide && wasReadable ? Severity::Error : Severity::Warning, std::string(rules::unreadable.id), "",
                (isNewSide ? "" : "The old version cannot be read, so nothing was compared. ") + error.message() + '.'};
    }

    Repository m_repository;
    std::shared_ptr<const Repository::Tree> m_tree;
    LoadOptions m_options;
    std::set<fs::path> m_changed;
};

} // namespace

bool Review::passed() const
{
    return std::ranges::none_of(files, [](const FileReview& file) {
        return std::ranges::contains(file.problems, Severity::Error, &Problem::severity);
    });
}

Result<Review> reviewChanges(const std::string& revision, const LoadOptions& options)
{
    const Result<Repository> repository = Repository::around(".");
    if (!repository)
        return std::unexpected(repository.error());
    Review review{revision.empty() ? repository->mainBranch() : revision};
    const auto tree = repository->mergeBase(review.revision).and_then([&](const std::string& base) {
        return repository->treeOf(review.base = base);
    });
    const auto changes = tree.and_then([&](const auto&) { return repository->changesSince(review.base); });
    const auto files = changes.and_then([&](const auto&) { return repository->workingFiles(); });
    if (!files)
        return std::unexpected(files.error());

    Reviewer reviewer(*repository, *tree, options);
    const std::vector<Repository::ChangedFile> candidates = reviewer.candidates(*changes, *files);
    std::vector<DiskSource> disks(candidates.size());
    std::vector<std::optional<FileReview>> results(candidates.size());
    parallelFor(candidates.size(), [&](std::size_t i) { results[i] = reviewer.review(candidates[i], disks[i]); });
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        review.inputs.insert(disks[i].tried().begin(), disks[i].tried().end());
        if (results[i])
            review.files.push_back(std::move(*results[i]));
    }
    std::ranges::sort(review.files, {}, &FileReview::path);
    return review;
}

} // namespace pfb
