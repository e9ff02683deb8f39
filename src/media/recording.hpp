#pragma once

#include <filesystem>

#include "media/soundtrack.hpp"

namespace sledsong::media {

/// Appends the sound of any file that ffmpeg reads, from `start_seconds` of it, with silence where it has none.
/// An error of the kind `bad_input` is the recording's fault.
[[nodiscard]] std::optional<Error> play_recording(const std::filesystem::path& path, double start_seconds,
                                                  double duration_seconds, Soundtrack& soundtrack);

}  // namespace sledsong::media
