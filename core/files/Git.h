#pragma once

#include "core/files/FileSource.h"

#include <map>
#include <memory>

namespace pfb {

/// A git repository, read through git's plumbing. Nothing here touches the working tree or the index, and no path or
/// revision can become an option or reach a shell.
class Repository {
public:
    struct Entry {
        std::string object;
        bool isLink = false;
    };
    /// Every file of a commit, by its full path in the working tree.
    using Tree = std::map<std::filesystem::path, Entry>;

    /// A file that may differ between a commit and the working tree. A path is empty on the side that lacks it.
    struct ChangedFile {
        std::filesystem::path before;
        std::filesystem::path after;
    };

    static Result<Repository> around(const std::filesystem::path& folder);

    const std::filesystem::path& root() const { return m_root; }
    Result<std::string> commitOf(const std::string& revision) const;
    /// The newest commit that both HEAD and the revision have.
    Result<std::string> mergeBase(const std::string& revision) const;
    /// The branch that work is merged into: origin's default, or main, or master, or else HEAD.
    std::string mainBranch() const;
    Result<std::shared_ptr<const Tree>> treeOf(const std::string& commit) const;
    /// Git LFS content comes from the local store. `file` is for messages.
    Result<Bytes> contentsOf(const Entry& entry, const std::filesystem::path& file) const;
    /// Untracked files count, unless git ignores them.
    Result<std::vector<ChangedFile>> changesSince(const std::string& commit) const;
    Result<std::vector<std::filesystem::path>> workingFiles() const;

private:
    Result<std::string> git(std::initializer_list<std::string> arguments) const;
    Result<std::string> gitLine(std::initializer_list<std::string> arguments) const;

    std::filesystem::path m_root;
};

/// Files as a commit has them. Those outside the repository come from the disk.
std::unique_ptr<FileSource> revisionSource(const Repository& repository, std::shared_ptr<const Repository::Tree> tree);

} // namespace pfb
