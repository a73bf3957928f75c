#pragma once

#include "core/files/FileSource.h"

#include <condition_variable>
#include <deque>
#include <future>
#include <thread>

/// Runs git's plumbing. Nothing here touches the working tree or the index, and nothing reaches a shell.
namespace pfb {

/// What git prints. Its complaint is the error's cause.
Result<std::string> runGit(const std::filesystem::path& folder, const std::vector<std::string>& arguments);
/// The same without the line break.
Result<std::string> gitLine(const std::filesystem::path& folder, const std::vector<std::string>& arguments);
/// The fields of what git prints with -z.
Result<std::vector<std::string>> gitFields(const std::filesystem::path& folder,
                                           const std::vector<std::string>& arguments);

/// Reads a repository's blobs through one git process, for any thread.
class BlobReader {
public:
    explicit BlobReader(std::filesystem::path repository) : m_repository(std::move(repository)) {}

    /// Git LFS content comes from the local store.
    Result<Bytes> read(const std::string& object);

private:
    struct Request {
        std::string object;
        std::promise<Result<Bytes>> answer;
    };

    void serve(const std::stop_token& stop);
    Result<Bytes> readLfs(const std::string& id);

    std::filesystem::path m_repository;
    std::once_flag m_lfsFound;
    std::filesystem::path m_lfsStore;
    std::mutex m_mutex;
    std::condition_variable_any m_asked;
    std::deque<Request> m_requests;
    std::jthread m_thread; ///< A QProcess belongs to one thread.
};

} // namespace pfb
