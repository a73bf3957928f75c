#pragma once

#include "core/files/FileSource.h"

#include <map>
#include <memory>

namespace pfb {

class BlobReader;

/// Part of the error for a file whose content this clone has not fetched.
constexpr std::string_view notFetchedText = "its Git LFS content is not in the local store";

/// Files that git holds, by their full path in the working tree. Those of submodules are among them.
struct GitTree {
    struct Entry {
        std::string object;
        bool isLink = false;
        std::shared_ptr<BlobReader> reader;

        /// `file` is for messages.
        Result<Bytes> contents(const std::filesystem::path& file) const;
    };

    std::filesystem::path root;
    std::map<std::filesystem::path, Entry> files;
    std::map<std::filesystem::path, std::string> submodules; ///< With their commits.
    /// The submodules whose files are not among the others, and why.
    std::map<std::filesystem::path, std::string> unread;
};

/// A git repository. No revision can become an option.
class Repository {
public:
    static Result<Repository> around(const std::filesystem::path& folder);

    const std::filesystem::path& root() const { return m_root; }

    Result<std::string> commitOf(const std::string& revision) const;
    /// The newest commit that both HEAD and the revision have.
    Result<std::string> mergeBase(const std::string& revision) const;
    /// The branch that work is merged into. Fails rather than name the very branch that is checked out.
    Result<std::string> mainBranch() const;

    Result<GitTree> treeOf(const std::string& commit) const;

private:
    Result<void> addTree(const std::string& commit, GitTree& tree) const;

    std::filesystem::path m_root;
};

/// Whether a submodule's folder holds its repository.
bool isCheckedOut(const std::filesystem::path& submodule);

/// The root of the working tree that a file lies in, if any. It does not run git.
std::optional<std::filesystem::path> repositoryRootOf(const std::filesystem::path& file);

/// Files as a commit has them. Those outside the repository come from the disk. Safe across threads.
std::unique_ptr<FileSource> revisionSource(GitTree tree);
/// The disk, and beneath it the files of a tree that are not checked out.
std::unique_ptr<FileSource> sparseSource(GitTree tree);

} // namespace pfb
