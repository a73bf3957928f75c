#include "core/review/Versions.h"

#include "core/git/Repository.h"

#include <QRegularExpression>

namespace pfb {

namespace fs = std::filesystem;

namespace {

Result<LoadedPrefab> loadFrom(const Repository& repository, const std::string& revision, const fs::path& file,
                              LoadOptions options)
{
    return repository.commitOf(revision)
        .and_then([&](const std::string& commit) { return repository.treeOf(commit); })
        .and_then([&](GitTree&& tree) {
            const std::unique_ptr<FileSource> source = revisionSource(std::move(tree));
            options.source = source.get();
            return openPrefab(file, options).transform_error([&](Error error) {
                error.file = revision + ':' + fullPath(error.file).lexically_relative(repository.root()).string();
                return error;
            });
        });
}

} // namespace

Result<LoadedPrefab> loadVersion(const std::string& fileOrRevision, const LoadOptions& options)
{
    // A colon inside braces, as in "main@{10:30}", is part of the revision.
    const auto parts =
        QRegularExpression(R"(^((?:[^:{]|\{[^}]*\})+):(.+)$)").match(QString::fromStdString(fileOrRevision));
    if (std::error_code error; fs::exists(fileOrRevision, error) || !parts.hasMatch())
        return openPrefab(fileOrRevision, options);

    const std::string path = parts.captured(2).toStdString();
    if (fs::path(path).is_absolute())
        return loadAtRevision(path, parts.captured(1).toStdString(), options);
    const Result<Repository> repository = Repository::around(".");
    if (!repository)
        return failure(fileOrRevision,
                       "there is no such file, and git cannot look for it (" + repository.error().cause + ')');
    const fs::path file =
        path.starts_with("./") || path.starts_with("../") ? fullPath(path) : repository->root() / path;
    return loadFrom(*repository, parts.captured(1).toStdString(), shownPath(file), options);
}

Result<LoadedPrefab> loadAtRevision(const fs::path& file, const std::string& revision, const LoadOptions& options)
{
    // Git knows its working tree by its real path.
    std::error_code error;
    const fs::path folder = fs::weakly_canonical(fullPath(file).parent_path(), error);
    return Repository::around(folder).and_then([&](const Repository& repository) {
        return loadFrom(repository, revision, folder / file.filename(), options);
    });
}

} // namespace pfb
