#include "core/files/Git.h"

#include "core/files/Disk.h"

#include <QProcess>
#include <QRegularExpression>

#include <sstream>

namespace pfb {

namespace fs = std::filesystem;

namespace {

std::vector<std::string> fieldsOf(const std::string& text)
{
    std::vector<std::string> fields;
    std::istringstream stream(text);
    for (std::string field; std::getline(stream, field, '\0');)
        fields.push_back(field);
    return fields;
}

} // namespace

Result<std::string> Repository::git(std::initializer_list<std::string> arguments) const
{
    QStringList words{"--no-optional-locks", "-C", QString::fromStdString(m_root.string())};
    for (const std::string& argument : arguments)
        words.append(QString::fromStdString(argument));
    QProcess process;
    process.start("git", words, QIODevice::ReadOnly);
    if (!process.waitForFinished(-1))
        return failure({}, "git cannot be run: " + process.errorString().toStdString());
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return failure({}, "git: " + process.readAllStandardError().simplified().toStdString());
    return process.readAllStandardOutput().toStdString();
}

Result<std::string> Repository::gitLine(std::initializer_list<std::string> arguments) const
{
    return git(arguments).transform(
        [](const std::string& text) { return text.substr(0, text.find_last_not_of('\n') + 1); });
}

Result<Repository> Repository::around(const fs::path& folder)
{
    Repository repository;
    repository.m_root = fullPath(folder);
    const Result<std::string> root = repository.gitLine({"rev-parse", "--show-toplevel"});
    if (!root)
        return failure(repository.m_root, root.error().cause);
    repository.m_root = *root;
    return repository;
}

Result<std::string> Repository::commitOf(const std::string& revision) const
{
    return gitLine({"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"})
        .transform_error([&](const Error&) { return Error{m_root, "git knows no commit \"" + revision + '"'}; });
}

Result<std::string> Repository::mergeBase(const std::string& revision) const
{
    return commitOf(revision).and_then([&](const std::string& commit) {
        return gitLine({"merge-base", "HEAD", commit}).transform_error([&](const Error&) {
            return Error{m_root, "HEAD shares no history with \"" + revision +
                                     R"("; a shallow clone needs "git fetch --unshallow")"};
        });
    });
}

std::string Repository::mainBranch() const
{
    for (const char* name : {"origin/HEAD", "main", "master", "origin/main", "origin/master"})
        if (commitOf(name))
            return name;
    return "HEAD";
}

Result<std::shared_ptr<const Repository::Tree>> Repository::treeOf(const std::string& commit) const
{
    return git({"ls-tree", "-r", "-z", "--full-tree", commit}).transform([&](const std::string& listing) {
        // "MODE blob OBJECT<tab>PATH"
        constexpr std::size_t objectStart = std::string_view("100644 blob ").size();
        auto tree = std::make_shared<Tree>();
        for (const std::string& line : fieldsOf(listing))
            if (const std::size_t tab = line.find('\t'); line.find(" blob ") < tab)
                (*tree)[m_root / line.substr(tab + 1)] = {line.substr(objectStart, tab - objectStart),
                                                          line.starts_with("120000")};
        return std::shared_ptr<const Tree>(tree);
    });
}

Result<Bytes> Repository::contentsOf(const Entry& entry, const fs::path& file) const
{
    const Result<std::string> blob = gitLine({"cat-file", "-s", entry.object}).and_then([&](const std::string& size) {
        return std::stoull(size) > largestFile ? failure({}, tooLarge) : git({"cat-file", "blob", entry.object});
    });
    if (!blob)
        return failure(file, blob.error().cause);
    constexpr std::size_t longestPointer = 1024;
    static const QRegularExpression pointer(R"(\Aversion https://git-lfs[\s\S]*\noid sha256:([0-9a-f]{64}))");
    const std::string id =
        pointer.match(QString::fromStdString(blob->substr(0, longestPointer))).captured(1).toStdString();
    if (id.empty())
        return Bytes(blob->begin(), blob->end());

    const fs::path store = m_root / gitLine({"rev-parse", "--git-common-dir"}).value_or(".git") /
                           gitLine({"config", "lfs.storage"}).value_or("lfs");
    return DiskSource()
        .read(store / "objects" / id.substr(0, 2) / id.substr(2, 2) / id)
        .transform_error([&](const Error&) {
            return Error{file,
                         "its Git LFS content is not in the local store: run \"git lfs fetch\" for that revision"};
        });
}

Result<std::vector<Repository::ChangedFile>> Repository::changesSince(const std::string& commit) const
{
    const Result<std::string> tracked = git({"diff-index", "-z", "-M", "--name-status", commit, "--"});
    const Result<std::string> untracked = git({"ls-files", "-z", "--others", "--exclude-standard"});
    if (!tracked || !untracked)
        return std::unexpected((tracked ? untracked : tracked).error());

    std::vector<ChangedFile> changes;
    const std::vector<std::string> fields = fieldsOf(*tracked);
    for (std::size_t i = 0; i + 1 < fields.size(); i += fields[i].starts_with('R') ? 3 : 2) {
        const fs::path first = m_root / fields[i + 1];
        const fs::path last = fields[i].starts_with('R') ? m_root / fields.at(i + 2) : first;
        changes.push_back({fields[i] == "A" ? fs::path() : first, fields[i] == "D" ? fs::path() : last});
    }
    for (const std::string& name : fieldsOf(*untracked))
        changes.push_back({{}, m_root / name});
    return changes;
}

Result<std::vector<fs::path>> Repository::workingFiles() const
{
    return git({"ls-files", "-z"}).transform([&](const std::string& listing) {
        std::vector<fs::path> files;
        for (const std::string& name : fieldsOf(listing))
            files.push_back(m_root / name);
        return files;
    });
}

} // namespace pfb
