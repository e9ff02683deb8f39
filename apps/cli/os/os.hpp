#pragma once

#include <filesystem>
#include <span>

/// What Windows does otherwise than the rest. Paths and arguments are UTF-8 on all.
namespace sledsong::cli::os {

/// Before anything is read or printed. It keeps the arguments.
void start(char** arguments);

/// That of this program's file, past any links.
std::filesystem::path program_folder();

/// Runs another program in place of this one, with the same arguments. It returns only if it cannot.
void become(const std::filesystem::path& program);

/// Gives its descriptor, or -1 and `errno`. With `is_new` it must not be there yet, and otherwise it must.
int open_to_write(const std::filesystem::path& path, bool is_new);

/// Waits until it is on the disk. A device or a pipe has nothing to wait for.
bool sync(int file);

/// If not, `errno` says why. For a folder, whether files may be made in it.
bool may_write(const std::filesystem::path& path);

/// The signals by which a person or the system asks a program to end.
std::span<const int> ending_signals();

}  // namespace sledsong::cli::os
