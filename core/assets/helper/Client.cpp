#include "core/assets/helper/Client.h"

#include "core/model/Text.h"

#include <QElapsedTimer>
#include <QProcess>

namespace pfb::helper {
namespace {

using namespace std::chrono_literals;

constexpr double bytesPerTimeout = 15e6;
/// Starting takes longer than parsing a file this small, so the helper is kept for the next. After a larger one it
/// ends, which gives its memory back.
constexpr std::size_t mostBytesToStay = 1 << 20;
constexpr std::uint64_t largestMessage = 16ULL << 30;
constexpr std::size_t chunkBytes = 1 << 20;
constexpr int pollMilliseconds = 20;

/// Ends a conversation from deep within it.
struct Abandoned {
    std::string cause;
};

struct Killer {
    void operator()(QProcess* process) const
    {
        process->kill();
        process->waitForFinished();
        delete process;
    }
};

using Process = std::unique_ptr<QProcess, Killer>;

Process start(const std::filesystem::path& program)
{
    Process process(new QProcess);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("MIMALLOC_LARGE_OS_PAGES", "1"); // Else a third of a parse is page faults.
    process->setProcessEnvironment(environment);
    process->setStandardErrorFile(QProcess::nullDevice());
    process->start(QString::fromStdString(program.string()), {});
    if (!process->waitForStarted())
        throw Abandoned{formatted("cannot start {}, which reads it: install the program again", program.string())};
    return process;
}

class Conversation {
public:
    Conversation(QProcess& process, const ReadOptions& options) : m_process(process), m_options(options)
    {
        m_clock.start();
    }

    std::size_t bytesSent() const { return m_bytesSent; }

    void send(Frame::Type type, std::string_view bytes)
    {
        const Frame frame{type, bytes.size()};
        m_bytesSent += bytes.size();
        m_process.write(reinterpret_cast<const char*>(&frame), sizeof frame);
        for (std::size_t at = 0; at < bytes.size(); at += chunkBytes) {
            const std::string_view chunk = bytes.substr(at, chunkBytes);
            m_process.write(chunk.data(), std::ssize(chunk));
            while (m_process.bytesToWrite() > 0)
                await(&QProcess::waitForBytesWritten);
        }
    }

    std::pair<Frame::Type, std::string> receive()
    {
        Frame frame;
        read(reinterpret_cast<char*>(&frame), sizeof frame);
        if (frame.size > largestMessage)
            throw Abandoned{crashed};
        std::string bytes(frame.size, '\0');
        read(bytes.data(), std::ssize(bytes));
        return {frame.type, std::move(bytes)};
    }

    static constexpr const char* crashed =
        "reading it crashed the parser, or ran it out of memory, so it is probably damaged: export or copy it again";

private:
    void read(char* data, qint64 size)
    {
        for (qint64 done = 0; (done += std::max<qint64>(m_process.read(data + done, size - done), 0)) < size;)
            await(&QProcess::waitForReadyRead);
    }

    void await(bool (QProcess::*wait)(int))
    {
        const auto allowed = m_options.timeout * (1 + static_cast<double>(m_bytesSent) / bytesPerTimeout);
        if (m_options.stop.stop_requested())
            throw Abandoned{"reading it was cancelled"};
        if (m_clock.elapsed() * 1ms > allowed)
            throw Abandoned{formatted("reading it took more than the limit of {:.0f} s, so it is probably damaged",
                                      allowed.count())};
        if (m_process.state() == QProcess::NotRunning)
            throw Abandoned{crashed};
        (m_process.*wait)(pollMilliseconds);
    }

    QProcess& m_process;
    const ReadOptions& m_options;
    QElapsedTimer m_clock;
    std::size_t m_bytesSent = 0;
};

Result<Answer> converse(Conversation& helper, const SideFiles& sideFiles)
{
    for (Answer answer;;) {
        auto [type, bytes] = helper.receive();
        if (type == Frame::Type::Value) {
            answer.value = std::move(bytes);
            return answer;
        }
        if (type != Frame::Type::Wanted)
            return std::unexpected(decode<Error>(bytes).value_or(Error{{}, Conversation::crashed}));
        const Result<Bytes> contents = sideFiles.read(bytes);
        answer.sideFiles.push_back({bytes, contents ? digestOf(asText(*contents)) : ""});
        helper.send(contents ? Frame::Type::Contents : Frame::Type::Missing,
                    contents ? asText(*contents) : contents.error().cause);
    }
}

} // namespace

Result<Answer> ask(const Request& request, Bytes contents, const SideFiles& sideFiles, const ReadOptions& options)
{
    thread_local Process kept;
    thread_local Process dying; // Nobody need wait for its memory to be freed.
    try {
        Process process = std::move(kept);
        if (!process || process->program().toStdString() != options.helper.string() || process->waitForFinished(0))
            process = start(options.helper);
        Conversation helper(*process, options);
        helper.send(Frame::Type::Request, encode(request));
        helper.send(Frame::Type::Contents, asText(std::exchange(contents, {})));
        Result<Answer> answer = converse(helper, sideFiles);
        if (answer && helper.bytesSent() <= mostBytesToStay) {
            kept = std::move(process);
        } else {
            process->kill();
            dying = std::move(process);
        }
        return answer;
    } catch (const Abandoned& abandoned) {
        return failure({}, abandoned.cause);
    }
}

} // namespace pfb::helper
