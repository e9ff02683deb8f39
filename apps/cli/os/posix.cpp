#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <sstream>

#include "os/os.hpp"

namespace sledsong::cli::os {
namespace {

char** own_arguments = nullptr;

}  // namespace

void start(char** arguments) {
    own_arguments = arguments;
    // A limit on file size then fails the write, as a full disk does.
    (void)std::signal(SIGXFSZ, SIG_IGN);
}

/// It is found as the shell found it.
std::filesystem::path program_folder() {
    const std::filesystem::path called = own_arguments[0] != nullptr ? own_arguments[0] : "";
    std::filesystem::path program = called;
    std::error_code absent;
    const char* const path = std::getenv("PATH");
    std::istringstream folders(path != nullptr && !called.has_parent_path() ? path : "");
    for (std::string folder; std::getline(folders, folder, ':');) {
        program = folder / called;
        if (std::filesystem::is_regular_file(program, absent) && access(program.c_str(), X_OK) == 0) break;
    }
    return std::filesystem::canonical(program, absent).parent_path();
}

void become(const std::filesystem::path& program) { execv(program.c_str(), own_arguments); }

int open_to_write(const std::filesystem::path& path, bool is_new) {
    return open(path.c_str(), O_WRONLY | O_CLOEXEC | (is_new ? O_CREAT | O_EXCL : 0), 0666);
}

bool sync(int file) { return fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP; }

bool may_write(const std::filesystem::path& path) {
    std::error_code absent;
    return access(path.c_str(), std::filesystem::is_directory(path, absent) ? W_OK | X_OK : W_OK) == 0;
}

std::span<const int> ending_signals() {
    static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    return signals;
}

}  // namespace sledsong::cli::os
