#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <array>
#include <csignal>
#include <cstdio>

#include "os/os.hpp"

namespace sledsong::cli::os {

/// The manifest has made arguments and paths UTF-8.
void start(char**) {
    SetConsoleOutputCP(CP_UTF8);
    // A track on standard output must keep its bytes.
    _setmode(_fileno(stdout), _O_BINARY);
}

std::filesystem::path program_folder() {
    std::wstring path(32'768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return std::filesystem::path(path).parent_path();
}

/// The media stack is not built for Windows.
void become(const std::filesystem::path&) {}

int open_to_write(const std::filesystem::path& path, bool is_new) {
    return _wopen(path.c_str(), _O_WRONLY | _O_BINARY | _O_NOINHERIT | (is_new ? _O_CREAT | _O_EXCL : 0),
                  _S_IREAD | _S_IWRITE);
}

bool sync(int file) {
    return GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(file))) != FILE_TYPE_DISK || _commit(file) == 0;
}

/// A folder's read-only mark means nothing here.
bool may_write(const std::filesystem::path& path) {
    constexpr int writing = 2;
    std::error_code absent;
    return std::filesystem::is_directory(path, absent) || _waccess(path.c_str(), writing) == 0;
}

std::span<const int> ending_signals() {
    static constexpr std::array signals{SIGINT, SIGTERM, SIGBREAK};
    return signals;
}

}  // namespace sledsong::cli::os

#endif
