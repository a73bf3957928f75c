#include "core/git/Git.h"

#include "core/files/Disk.h"
#include "core/git/Repository.h"
#include "core/model/Text.h"

#include <QProcess>
#include <QRegularExpression>

#include <ranges>

namespace fs = std::filesystem;

namespace pfb {
namespace {

void startGit(QProcess& process, const fs::path& folder, const std::vector<std::string>& arguments)
{
    QStringList words{"--no-optional-locks", "-C", QString::fromStdString(folder.string())};
    for (const std::string& argument : arguments)
        words.append(QString::fromStdString(argument));
    process.start("git", words);
}

std::unexpected<Error> complaintOf(QProcess& process)
{
    if (process.error() == QProcess::FailedToStart)
        return failure({}, "git cannot be run: " + process.errorString().toStdString());
    return failure({}, "git: " + process.readAllStandardError().simplified().toStdString());
}

void endGit(QProcess& process)
{
    process.kill();
    process.waitForFinished();
}

/// The answer is "OBJECT TYPE SIZE", the contents and a line break; or "OBJECT missing".
Result<Bytes> askForBlob(QProcess& process, const std::string& object)
{
    process.write((object + '\n').c_str());
    while (!process.canReadLine())
        if (!process.waitForReadyRead(-1))
            return complaintOf(process);
    const QList<QByteArray> header = process.readLine().trimmed().split(' ');
    if (header.size() != 3)
        return failure({}, "this clone lacks its contents: run \"git fetch\"");
    if (header[2].toULongLong() > largestFile) {
        endGit(process);
        return failure({}, tooLarge);
    }

    Bytes bytes(header[2].toULongLong() + 1);
    for (qint64 done = 0; done < std::ssize(bytes);) {
        if (process.bytesAvailable() == 0 && !process.waitForReadyRead(-1))
            return complaintOf(process);
        done += process.read(bytes.data() + done, std::ssize(bytes) - done);
    }
    bytes.pop_back();
    return bytes;
}

} // namespace

Result<std::string> runGit(const fs::path& folder, const std::vector<std::string>& arguments)
{
    QProcess process;
    startGit(process, folder, arguments);
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return complaintOf(process);
    return process.readAllStandardOutput().toStdString();
}

Result<std::string> gitLine(const fs::path& folder, const std::vector<std::string>& arguments)
{
    return runGit(folder, arguments).transform([](const std::string& text) {
        return text.substr(0, text.find_last_not_of('\n') + 1);
    });
}

Result<std::vector<std::string>> gitFields(const fs::path& folder, const std::vector<std::string>& arguments)
{
    return runGit(folder, arguments).transform([](const std::string& text) {
        std::vector<std::string> fields;
        for (const auto field : text | std::views::split('\0'))
            if (!field.empty())
                fields.emplace_back(std::from_range, field);
        return fields;
    });
}

Result<Bytes> BlobReader::read(const std::string& object)
{
    std::unique_lock lock(m_mutex);
    std::future<Result<Bytes>> answer = m_requests.emplace_back(object).answer.get_future();
    if (!m_thread.joinable())
        m_thread = std::jthread([this](const std::stop_token& stop) { serve(stop); });
    lock.unlock();
    m_asked.notify_one();

    Result<Bytes> blob = answer.get();
    constexpr std::size_t longestPointer = 1024;
    if (!blob || blob->size() > longestPointer)
        return blob;
    static const QRegularExpression pointer(R"(\Aversion https://git-lfs[\s\S]*\noid sha256:([0-9a-f]{64}))");
    const QString id = pointer.match(QString::fromUtf8(blob->data(), std::ssize(*blob))).captured(1);
    return id.isEmpty() ? std::move(blob) : readLfs(id.toStdString());
}

Result<Bytes> BlobReader::readLfs(const std::string& id)
{
    std::call_once(m_lfsFound, [this] {
        m_lfsStore = m_repository / gitLine(m_repository, {"rev-parse", "--git-common-dir"}).value_or(".git") /
                     gitLine(m_repository, {"config", "lfs.storage"}).value_or("lfs");
    });
    const fs::path file = m_lfsStore / "objects" / id.substr(0, 2) / id.substr(2, 2) / id;
    DiskSource disk;
    if (!disk.exists(file))
        return failure({}, formatted(R"({}: run "git lfs fetch origin" with that revision)", notFetchedText));
    return disk.read(file);
}

void BlobReader::serve(const std::stop_token& stop)
{
    QProcess process;
    for (std::unique_lock lock(m_mutex); m_asked.wait(lock, stop, [this] { return !m_requests.empty(); });
         lock.lock()) {
        Request request = std::move(m_requests.front());
        m_requests.pop_front();
        lock.unlock();
        if (process.state() == QProcess::NotRunning)
            startGit(process, m_repository, {"cat-file", "--batch"});
        try {
            request.answer.set_value(askForBlob(process, request.object));
        } catch (const std::bad_alloc&) {
            endGit(process);
            request.answer.set_value(failure({}, outOfMemory));
        }
    }
    endGit(process);
}

} // namespace pfb
