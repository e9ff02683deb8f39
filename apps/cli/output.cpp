#include "output.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <random>
#include <system_error>
#include <tuple>

#include "media/ffmpeg.hpp"

namespace sledsong::cli {
namespace {

namespace fs = std::filesystem;

// A signal handler can reach nothing but a global.
std::atomic<const char*> unfinished_path{nullptr};

extern "C" void remove_unfinished_and_end(int signal) {
    media::kill_running_ffmpeg();
    if (const char* path = unfinished_path.load()) unlink(path);
    // On a terminal it first wipes the progress bar.
    constexpr std::string_view wipe = "\r\x1b[K";
    constexpr std::string_view message = "sledsong: interrupted; nothing unfinished was kept\n";
    if (isatty(STDERR_FILENO) != 0) std::ignore = write(STDERR_FILENO, wipe.data(), wipe.size());
    std::ignore = write(STDERR_FILENO, message.data(), message.size());
    (void)std::signal(signal, SIG_DFL);
    (void)std::raise(signal);
}

/// A name beside the output. Whatever still has it is removed when this ends, or when a signal ends the program.
class DraftName {
public:
    explicit DraftName(const fs::path& folder)
        : path_(folder / fmt::format(".sledsong-{:08x}", std::random_device{}())) {
        unfinished_path = path_.c_str();
        handle_interruptions();
    }

    DraftName(const DraftName&) = delete;
    DraftName& operator=(const DraftName&) = delete;

    ~DraftName() {
        unlink(path_.c_str());
        unfinished_path = nullptr;
    }

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

Error unwritable(int cause, Error::Kind kind) {
    return {"cannot write it: " + std::generic_category().message(cause), kind};
}

bool write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(written);
    }
    // A device or a pipe has nothing to sync.
    return fsync(file) == 0 || errno == EINVAL;
}

std::optional<Error> write_file(const fs::path& path, int open_flags, std::string_view bytes) {
    const int file = open(path.c_str(), O_WRONLY | O_CLOEXEC | open_flags, 0666);
    if (file < 0) return unwritable(errno, Error::Kind::failed);
    int cause = write_all(file, bytes) ? 0 : errno;
    if (close(file) != 0 && cause == 0) cause = errno;
    if (cause != 0) return unwritable(cause, Error::Kind::failed);
    return std::nullopt;
}

/// Where a link leads, so that the link itself survives the rename.
fs::path target_of(const fs::path& output) {
    std::error_code unresolved;
    const fs::path target = fs::weakly_canonical(fs::absolute(output), unresolved);
    return unresolved ? fs::absolute(output) : target;
}

}  // namespace

std::string output_or(const std::string& asked, const fs::path& input, std::string_view ending) {
    if (!asked.empty()) return asked;
    const fs::path name = input.stem();
    return (name.extension() == ".track" ? name.stem() : name).string().append(ending);
}

std::optional<Error> check_output(const fs::path& output, const fs::path& input) {
    std::error_code absent;
    const fs::file_status status = fs::status(output, absent);
    if (status.type() == fs::file_type::none) return unwritable(absent.value(), Error::Kind::bad_input);
    if (fs::is_directory(status)) return Error{"it is a folder; name the file to write"};
    if (fs::equivalent(output, input, absent)) return Error{"the output would overwrite the input"};
    if (fs::exists(status) && access(output.c_str(), W_OK) != 0) return unwritable(errno, Error::Kind::bad_input);
    if (fs::is_other(status)) return std::nullopt;

    const fs::path folder = folder_of(output);
    if (!fs::is_directory(folder, absent)) return Error{"its folder does not exist"};
    if (access(folder.c_str(), W_OK | X_OK) != 0) return unwritable(errno, Error::Kind::bad_input);
    return std::nullopt;
}

std::optional<Error> write_whole(const fs::path& output, std::string_view bytes) {
    std::error_code absent;
    // A rename would replace a device or a pipe, such as /dev/null, with a file.
    if (fs::is_other(output, absent)) return write_file(output, 0, bytes);
    return write_whole(output, [&](const fs::path& draft) { return write_file(draft, 0, bytes); });
}

std::optional<Error> write_whole(const fs::path& output, const DraftWriter& write_draft) {
    std::error_code cause;
    const fs::file_status earlier = fs::status(output, cause);
    const DraftName draft(folder_of(output));
    if (auto fault = write_file(draft.path(), O_CREAT | O_EXCL, {})) return fault;
    if (auto fault = write_draft(draft.path())) return fault;
    // Writing nothing syncs what another program wrote.
    if (auto fault = write_file(draft.path(), 0, {})) return fault;
    if (fs::exists(earlier)) fs::permissions(draft.path(), earlier.permissions(), cause);
    fs::rename(draft.path(), target_of(output), cause);
    if (cause) return unwritable(cause.value(), Error::Kind::failed);
    return std::nullopt;
}

fs::path folder_of(const fs::path& output) { return target_of(output).parent_path(); }

void handle_interruptions() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        // Under nohup a signal is ignored, and must stay so.
        if (std::signal(signal, remove_unfinished_and_end) == SIG_IGN) (void)std::signal(signal, SIG_IGN);
    }
    // A limit on file size then fails the write, as a full disk does.
    (void)std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace sledsong::cli
