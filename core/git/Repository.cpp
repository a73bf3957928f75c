#include "core/git/Repository.h"

#include "core/git/Git.h"
#include "core/model/Text.h"

#include <QByteArray>

#include <algorithm>

namespace fs = std::filesystem;

namespace pfb {

Result<Bytes> GitTree::Entry::contents(const fs::path& file) const
{
    return reader->read(object).transform_error([&](const Error& error) { return Error{file, error.cause}; });
}

Result<Repository> Repository::around(const fs::path& folder)
{
    const Result<std::string> root = gitLine(fullPath(folder), {"rev-parse", "--show-toplevel"});
    if (!root)
        return failure(fullPath(folder / "").parent_path(), root.error().cause);
    Repository repository;
    repository.m_root = *root;
    return repository;
}

Result<std::string> Repository::commitOf(const std::string& revision) const
{
    return gitLine(m_root, {"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"})
        .transform_error([&](const Error&) {
            return Error{
                m_root,
                formatted(R"(git knows no commit "{}"; a clone of one branch needs "git fetch" for it)", revision)};
        });
}

Result<std::string> Repository::mergeBase(const std::string& revision) const
{
    return commitOf(revision).and_then([&](const std::string& commit) {
        return gitLine(m_root, {"merge-base", "HEAD", commit}).transform_error([&](const Error&) {
            return Error{m_root,
                         formatted(R"(HEAD shares no history with "{}"; a shallow clone needs "git fetch --unshallow")",
                                   revision)};
        });
    });
}

Result<std::string> Repository::mainBranch() const
{
    const auto fetchAdvice = [](std::string_view branch) {
        return formatted(R"("git fetch origin {0}:refs/remotes/origin/{0}", with --unshallow in a shallow clone)",
                         branch);
    };
    // GitHub and GitLab say what a request is to be merged into.
    for (const char* variable : {"GITHUB_BASE_REF", "CI_MERGE_REQUEST_TARGET_BRANCH_NAME"}) {
        const std::string target = qgetenv(variable).toStdString();
        if (target.empty())
            continue;
        for (const std::string& name : {"origin/" + target, target})
            if (commitOf(name))
                return name;
        return failure(m_root,
                       formatted("this clone lacks {}, which {} names: run {}", target, variable, fetchAdvice(target)));
    }

    const std::vector<std::string_view> usual = wordsOf("main master trunk develop");
    std::vector<std::string> names;
    // A clone of one branch takes that for the default.
    const Result<std::string> head = commitOf("HEAD");
    const std::string byDefault = gitLine(m_root, {"rev-parse", "--abbrev-ref", "origin/HEAD"}).value_or("");
    const std::string current = gitLine(m_root, {"rev-parse", "--abbrev-ref", "HEAD"}).value_or("");
    const bool isOwn = byDefault == "origin/" + current || commitOf(byDefault).value_or("") == head.value_or("");
    if (!byDefault.empty() && !isOwn)
        names.push_back(byDefault);
    for (const std::string_view name : usual)
        names.insert(names.end(), {std::string(name), formatted("origin/{}", name)});
    if (!byDefault.empty() && std::ranges::contains(names, byDefault))
        names.insert(names.begin(), byDefault);

    const bool isShallow = gitLine(m_root, {"rev-parse", "--is-shallow-repository"}).value_or("") == "true";
    for (const std::string& name : names)
        if (const Result<std::string> commit = commitOf(name); commit && head && !(isShallow && *commit == *head))
            return name;
    return failure(
        m_root,
        formatted(
            R"(cannot tell what this work is to be merged into. Name that, as in "pfb review origin/main", after {}; )"
            R"(or run "pfb review HEAD" for what is not yet committed)",
            fetchAdvice("main")));
}

Result<GitTree> Repository::treeOf(const std::string& commit) const
{
    GitTree tree{m_root};
    return addTree(commit, tree).transform([&] { return std::move(tree); });
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by the depth of the folders
Result<void> Repository::addTree(const std::string& commit, GitTree& tree) const
{
    const auto lines = gitFields(m_root, {"ls-tree", "-r", "-z", "--full-tree", commit});
    if (!lines)
        return std::unexpected(lines.error());
    const auto reader = std::make_shared<BlobReader>(m_root);
    for (const std::string& line : *lines) {
        // "MODE TYPE OBJECT<tab>PATH"
        const std::size_t tab = line.find('\t');
        const std::string object(wordsOf(std::string_view(line).substr(0, tab)).back());
        const fs::path path = m_root / line.substr(tab + 1);
        if (!line.starts_with("160000")) {
            tree.files[path] = {object, line.starts_with("120000"), reader};
            continue;
        }
        tree.submodules[path] = object;
        Repository inner;
        inner.m_root = path;
        if (!isCheckedOut(path))
            tree.unread[path] = R"(this submodule is not checked out: run "git submodule update --init --recursive")";
        else if (const Result<void> added = inner.addTree(object, tree); !added)
            tree.unread[path] =
                formatted(R"(this submodule's commit {} cannot be read: run "git fetch --unshallow" in it ({}))",
                          object.substr(0, 10), added.error().cause);
    }
    return {};
}

bool isCheckedOut(const fs::path& submodule)
{
    std::error_code error;
    return fs::exists(submodule / ".git", error) && !fs::is_symlink(submodule, error);
}

std::optional<fs::path> repositoryRootOf(const fs::path& file)
{
    // The root of a submodule has only a file of that name, and so has that of a linked working tree.
    std::optional<fs::path> root;
    for (const fs::path& folder : foldersAbove(file)) {
        std::error_code error;
        const bool holdsSubmodule = root && fs::exists(folder / ".gitmodules", error);
        if ((!root || holdsSubmodule) && fs::exists(folder / ".git", error))
            root = folder;
        if (root == folder && fs::is_directory(folder / ".git", error))
            break;
    }
    return root;
}

} // namespace pfb
