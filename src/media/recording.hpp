#pragma once

#include <filesystem>
#include <vector>

#include "media/soundtrack.hpp"

namespace sledsong::media {

/// Appends the sound of any file that ffmpeg reads, from `start_seconds` of it, with silence where it has none.
/// An error of the kind `bad_input` is the recording's fault.
[[nodiscard]] std::optional<Error> play_recording(const std::filesystem::path& path, double start_seconds,
                                                  double duration_seconds, Soundtrack& soundtrack);

/// Its sound as `read_recording` takes it. Of one that is past the limit, what comes before `needed_seconds` will do.
Result<std::vector<std::int16_t>> decode_for_hearing(const std::filesystem::path& path,
                                                     std::optional<double> needed_seconds);

}  // namespace sledsong::media
