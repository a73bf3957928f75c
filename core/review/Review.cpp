#include "core/review/Review.h"

#include "core/git/WorkingTree.h"
#include "core/review/Regressions.h"
#include "core/rules/Catalogue.h"
#include "core/rules/Policy.h"

#include <algorithm>
#include <atomic>

namespace fs = std::filesystem;

namespace pfb {
namespace {

class Reviewer {
public:
    Reviewer(GitTree base, WorkingTree tree, LoadOptions options)
        : m_root(base.root), m_oldSource(revisionSource(std::move(base))),
          m_newSource(sparseSource(std::move(tree.sparse))), m_tree(std::move(tree)), m_options(std::move(options))
    {
        for (const ChangedFile& change : m_tree.changes)
            m_changed.insert({change.before, change.after});
        m_changed.erase(fs::path());
        addLinks();
    }

    void run(Review& review, const TaskControl& control)
    {
        const std::vector<ChangedFile> changed = changedPrefabs(review.skipped);
        const std::vector<fs::path> others = possibleUsers();
        std::atomic<std::size_t> done = 0;
        std::vector<std::optional<FileReview>> results(changed.size() + others.size());
        parallelFor(results.size(), [&](std::size_t i) {
            const bool isChanged = i < changed.size();
            results[i] =
                reviewFile(isChanged ? changed[i] : ChangedFile{others[i - changed.size()], others[i - changed.size()]},
                           isChanged);
            control.report(static_cast<double>(++done) / static_cast<double>(results.size()));
        });
        for (std::optional<FileReview>& result : results)
            if (result)
                review.files.push_back(std::move(*result));
        std::ranges::sort(review.files, {}, &FileReview::path);
        review.inputs = m_newSource->tried();
    }

private:
    fs::path relative(const fs::path& file) const { return file.lexically_relative(m_root); }
    bool isReviewed(const fs::path& file) const { return isPrefabFile(file) && !isSkipped(relative(file)); }

    /// What has changed behind a link has changed under the link's name too. A linked folder's prefabs are reviewed
    /// under that name unless they are under their own.
    void addLinks()
    {
        std::set<fs::path> aliases;
        for (const fs::path& link : m_tree.links) {
            std::error_code error;
            const fs::path target = fs::weakly_canonical(link, error);
            const bool isChanged = m_changed.contains(link);
            if (error || !isWithin(target, m_root))
                continue;
            const auto aliasOf = [&](const fs::path& file) {
                return file == target ? link : link / file.lexically_relative(target);
            };
            for (auto file = m_changed.lower_bound(target); file != m_changed.end() && isWithin(*file, target); ++file)
                m_changedAliases[aliasOf(*file)] = *file;
            for (auto file = m_tree.files.upper_bound(target); file != m_tree.files.end() && isWithin(*file, target);
                 ++file)
                if (isPrefabFile(*file) && (isChanged || !isReviewed(*file)))
                    aliases.insert(aliasOf(*file));
        }
        m_tree.files.merge(aliases);
        for (const fs::path& file : m_changed)
            m_changedAliases.try_emplace(file, file);
    }

    std::vector<ChangedFile> changedPrefabs(std::size_t& skipped) const
    {
        std::map<fs::path, ChangedFile> prefabs;
        for (const ChangedFile& change : m_tree.changes) {
            const ChangedFile sides{isReviewed(change.before) ? change.before : fs::path(),
                                    isReviewed(change.after) ? change.after : fs::path()};
            if (sides.before.empty() && sides.after.empty())
                skipped += isPrefabFile(change.before) || isPrefabFile(change.after) ? 1 : 0;
            else if (const auto [entry, isNew] =
                         prefabs.try_emplace(sides.after.empty() ? sides.before : sides.after, sides);
                     !isNew)
                entry->second = {entry->first, entry->first}; // It was taken out of the index, but is still there.
        }
        return {std::from_range, prefabs | std::views::values};
    }

    /// A link or submodule has no ending to go by.
    static bool mayUse(std::string_view ending, const fs::path& part)
    {
        return !part.has_extension() || mayReferTo(ending, part);
    }

    /// The unchanged prefabs that might refer to a changed file.
    std::vector<fs::path> possibleUsers() const
    {
        std::map<std::string_view, bool> mayUseAny;
        std::vector<fs::path> users;
        for (const fs::path& file : m_tree.files) {
            if (m_changed.contains(file) || !isReviewed(file))
                continue;
            const auto [entry, isNew] = mayUseAny.try_emplace(prefabEnding(file));
            if (isNew)
                entry->second = std::ranges::any_of(m_changedAliases,
                                                    [&](const auto& part) { return mayUse(entry->first, part.first); });
            if (entry->second || m_changedAliases.contains(file))
                users.push_back(file);
        }
        return users;
    }

    /// Of a prefab that has been loaded.
    std::vector<fs::path> changedPartsOf(const ChangedFile& file) const
    {
        std::set<fs::path> parts;
        const auto add = [&](const fs::path& used) {
            if (const auto part = m_changedAliases.find(used);
                part != m_changedAliases.end() && part->second != file.before && part->second != file.after)
                parts.insert(relative(part->second));
        };
        const Project::Uses uses = m_new.usesOf(file.after);
        for (const fs::path& used : uses.files) {
            add(used);
            for (const fs::path& folder : foldersAbove(used))
                add(folder);
        }
        for (const fs::path& folder : uses.folders)
            for (auto part = m_changedAliases.upper_bound(folder);
                 part != m_changedAliases.end() && isWithin(part->first, folder); ++part)
                if (part->first.parent_path() == folder && mayReferTo(prefabEnding(file.after), part->first) &&
                    !isPrefabFile(part->first))
                    add(part->first);
        return {parts.begin(), parts.end()};
    }

    Result<CheckedPrefab> load(const fs::path& file, Project& project) const
    {
        LoadOptions options = m_options;
        options.project = &project;
        return file.empty() ? CheckedPrefab() : openPrefab(shownPath(file), options).transform(check);
    }

    std::optional<FileReview> reviewFile(ChangedFile file, bool isChanged)
    {
        Result<CheckedPrefab> after = load(file.after, m_new);
        std::vector<fs::path> parts = changedPartsOf(file);
        if (!isChanged && parts.empty())
            return std::nullopt;
        if (!isChanged && !m_oldSource->exists(file.before))
            file.before.clear();

        FileReview result{.path = relative(file.after.empty() ? file.before : file.after),
                          .status = statusOf(file),
                          .oldPath = relative(file.before),
                          .changedParts = std::move(parts),
                          .wasRead = after.has_value()};
        if (!after) {
            result.diff = diffPrefabs(shared({}), shared({}));
            report(result.report.findings, rules::unreadable, std::nullopt, after.error().message() + '.', "");
            return result;
        }
        compare(load(file.before, m_old), *after, result);
        const bool isSame = result.diff.changes.empty() && result.diff.fixedFindings.empty() &&
                            Tally(result.report).passes(Severity::Warning);
        return isSame && !isChanged ? std::nullopt : std::optional(std::move(result));
    }

    static FileReview::Status statusOf(const ChangedFile& file)
    {
        using enum FileReview::Status;
        if (file.before.empty() || file.after.empty())
            return file.before.empty() ? Added : Removed;
        return file.before == file.after ? Changed : Renamed;
    }

    static void compare(const Result<CheckedPrefab>& old, const CheckedPrefab& after, FileReview& result)
    {
        const CheckedPrefab none;
        const CheckedPrefab& before = old ? *old : none;
        // An old version that is not whole would hide the new one's faults behind its own.
        std::string gap = old ? "" : old.error().message() + '.';
        for (const Finding& finding : before.readerFindings)
            if (finding.rule == rules::invalidFile.id)
                gap = finding.message;

        result.diff = diffPrefabs(before.prefab, before.report, after.prefab, after.report);
        result.report = regressionsOf(before, after, result.diff, gap.empty() && !before.prefab->objects.empty());
        if (gap.empty() || result.status == FileReview::Status::Removed)
            return;
        result.wasCompared = old.has_value();
        Findings findings;
        Finding& finding = report(findings, rules::notCompared, std::nullopt,
                                  "The old version cannot be read, so every fault counts as new. " + gap, "");
        // A change may mend a broken file. But what has only not been fetched has not been looked at.
        if (gap.contains(notFetchedText))
            finding.severity = Severity::Error;
        findings.append_range(result.report.findings);
        result.report.findings = applyPolicy(after, std::move(findings)).findings;
    }

    fs::path m_root;
    std::unique_ptr<FileSource> m_oldSource;
    std::unique_ptr<FileSource> m_newSource;
    Project m_old{m_oldSource.get()};
    Project m_new{m_newSource.get()};
    WorkingTree m_tree;
    LoadOptions m_options;
    std::set<fs::path> m_changed;
    std::map<fs::path, fs::path> m_changedAliases; ///< The changed files, by every name that they have.
};

} // namespace

Tally Review::tally() const
{
    Tally sum;
    for (const FileReview& file : files)
        sum.add(file.report);
    return sum;
}

bool Review::passes(FailOn failOn) const
{
    return tally().passes(failOn) && std::ranges::all_of(files, &FileReview::wasRead);
}

Result<Review> reviewChanges(const std::string& revision, const LoadOptions& options, const TaskControl& control)
{
    const Result<Repository> repository = Repository::around(".");
    const auto name =
        repository.and_then([&](const Repository& own) { return revision.empty() ? own.mainBranch() : revision; });
    const auto commit = name.and_then([&](const std::string& wanted) { return repository->mergeBase(wanted); });
    auto base = commit.and_then([&](const std::string& id) { return repository->treeOf(id); });
    auto tree = base.and_then([&](const GitTree& old) { return compareWorkingTree(*commit, old); });
    if (!tree)
        return std::unexpected(tree.error());

    Review review{*name, *commit};
    Reviewer(std::move(*base), std::move(*tree), options).run(review, control);
    return review;
}

} // namespace pfb
