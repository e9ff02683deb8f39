#pragma once

#include <sys/types.h>

#include <cstddef>
#include <filesystem>
#include <future>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "media/descriptor.hpp"
#include "sledsong/result.hpp"

namespace sledsong::media {

/// The ffmpeg on the PATH, started without a shell. It is killed if it is dropped before `finish`.
class Ffmpeg {
public:
    /// It knows what `send` gives as `pipe:0`, what `receive` takes as `pipe:1`, and `extra_input` as `pipe:3`.
    static Result<Ffmpeg> start(std::vector<std::string> arguments, std::optional<int> extra_input = {});

    /// Its companion, which tells what a file holds.
    static Result<Ffmpeg> start_probe(std::vector<std::string> arguments);

    Ffmpeg(Ffmpeg&& other) noexcept;
    ~Ffmpeg();

    /// False if it has stopped reading; `finish` then tells why.
    bool send(std::span<const std::byte> bytes);

    /// Fills `bytes` unless its output ends first, and gives how many came.
    std::size_t receive(std::span<std::byte> bytes);

    /// Ends its input and waits for it. An error's message is the cause as ffmpeg gave it.
    [[nodiscard]] std::optional<Error> finish();

private:
    static Result<Ffmpeg> spawn(std::vector<std::string> command, std::optional<int> extra_input);

    Ffmpeg(pid_t process, Descriptor socket, std::future<std::string> cause);

    pid_t process_;
    Descriptor socket_;
    std::future<std::string> cause_;  ///< From its log, once that has ended.
};

/// As an argument that ffmpeg cannot take for an option or a protocol, whatever the name.
std::string file_argument(const std::filesystem::path& path);

/// Why ffmpeg cannot be run, so that no work is done in vain.
[[nodiscard]] std::optional<Error> check_ffmpeg();

/// For a signal handler: once this returns, the ffmpeg that was started last writes nothing more.
void kill_running_ffmpeg();

}  // namespace sledsong::media
