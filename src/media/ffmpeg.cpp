#include "media/ffmpeg.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): macOS has it in no header.

namespace sledsong::media {
namespace {

// A signal handler can reach nothing but a global.
std::atomic<pid_t> running_ffmpeg{0};

Error unstartable(const std::string& program, int cause) {
    return {
        cause == ENOENT
            ? fmt::format("a video or a recording needs {}, which is not on the PATH (on Debian: apt install ffmpeg)",
                          program)
            : fmt::format("cannot start {}: {}", program, std::generic_category().message(cause)),
        Error::Kind::failed};
}

/// Gives its status.
int wait_for(pid_t process) {
    int status = 0;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
    }
    running_ffmpeg.compare_exchange_strong(process, 0);
    return status;
}

void kill_and_wait_for(pid_t process) {
    if (process == 0) return;
    kill(process, SIGKILL);
    wait_for(process);
}

/// Both ends are closed in any program that is started. A socket, unlike a pipe, can be written to without the risk of
/// SIGPIPE.
std::optional<std::array<Descriptor, 2>> socket_pair() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) return std::nullopt;
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    return std::array{Descriptor(ends[0]), Descriptor(ends[1])};
}

/// Reads it to its end. Its last line ends with the cause, after the names of ffmpeg's own functions and of our
/// temporary file.
std::string cause_in(const Descriptor& log) {
    std::string text;
    std::array<char, 4096> chunk{};
    for (ssize_t got = 0; (got = read(log.number(), chunk.data(), chunk.size())) > 0 || (got < 0 && errno == EINTR);) {
        text.erase(0, text.size() - std::min(text.size(), chunk.size()));
        text.append(chunk.data(), std::max<ssize_t>(got, 0));
    }
    text.erase(text.find_last_not_of("\r\n ") + 1);
    text.erase(0, text.rfind('\n') + 1);
    const std::size_t colon = text.rfind(": ");
    return colon == std::string::npos ? text : text.substr(colon + 2);
}

}  // namespace

Result<Ffmpeg> Ffmpeg::start(std::vector<std::string> arguments, std::optional<int> extra_input) {
    arguments.insert(arguments.begin(), {"ffmpeg", "-nostdin", "-loglevel", "repeat+error"});
    return spawn(std::move(arguments), extra_input);
}

Result<Ffmpeg> Ffmpeg::start_probe(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"ffprobe", "-loglevel", "repeat+error"});
    return spawn(std::move(arguments), {});
}

Result<Ffmpeg> Ffmpeg::spawn(std::vector<std::string> command, std::optional<int> extra_input) {
    std::vector<char*> pointers(command.size() + 1);
    std::ranges::transform(command, pointers.begin(), [](std::string& argument) { return argument.data(); });

    std::optional<std::array<Descriptor, 2>> data = socket_pair();
    // It goes to no file, because it may have to tell of a full disk.
    std::optional<std::array<Descriptor, 2>> log = socket_pair();
    if (!data || !log) return unstartable(command[0], errno);
    const Descriptor& theirs = (*data)[1];

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, theirs.number(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, theirs.number(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, (*log)[1].number(), STDERR_FILENO);
    if (extra_input) posix_spawn_file_actions_adddup2(&actions, *extra_input, 3);
    pid_t process = 0;
    const int cause = posix_spawnp(&process, pointers.front(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (cause != 0) return unstartable(command[0], cause);
    running_ffmpeg = process;
    return Ffmpeg(process, std::move((*data)[0]), std::async(std::launch::async, cause_in, std::move((*log)[0])));
}

Ffmpeg::Ffmpeg(pid_t process, Descriptor socket, std::future<std::string> cause)
    : process_(process), socket_(std::move(socket)), cause_(std::move(cause)) {}

Ffmpeg::Ffmpeg(Ffmpeg&& other) noexcept
    : process_(std::exchange(other.process_, 0)), socket_(std::move(other.socket_)), cause_(std::move(other.cause_)) {}

Ffmpeg::~Ffmpeg() { kill_and_wait_for(process_); }

bool Ffmpeg::send(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t sent = ::send(socket_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) return false;
        if (sent > 0) bytes = bytes.subspan(sent);
    }
    return true;
}

std::size_t Ffmpeg::receive(std::span<std::byte> bytes) {
    std::size_t filled = 0;
    while (filled < bytes.size()) {
        const ssize_t got = read(socket_.number(), &bytes[filled], bytes.size() - filled);
        if (got == 0 || (got < 0 && errno != EINTR)) break;
        if (got > 0) filled += got;
    }
    return filled;
}

std::optional<Error> Ffmpeg::finish() {
    shutdown(socket_.number(), SHUT_WR);
    const int status = wait_for(std::exchange(process_, 0));
    if (status == 0) return std::nullopt;
    if (WIFSIGNALED(status)) {
        return Error{fmt::format("ffmpeg was ended by signal {}", WTERMSIG(status)), Error::Kind::failed};
    }
    const std::string cause = cause_.get();
    return Error{cause.empty() ? fmt::format("ffmpeg ended with status {}", WEXITSTATUS(status)) : cause,
                 Error::Kind::failed};
}

std::string file_argument(const std::filesystem::path& path) { return "file:" + path.string(); }

std::optional<Error> check_ffmpeg() {
    // That it starts is enough.
    const Result<Ffmpeg> ffmpeg = Ffmpeg::start({"-version"});
    return ffmpeg ? std::nullopt : std::optional(ffmpeg.error());
}

void kill_running_ffmpeg() { kill_and_wait_for(running_ffmpeg); }

}  // namespace sledsong::media
