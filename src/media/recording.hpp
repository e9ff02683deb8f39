#pragma once

#include <string>
#include <vector>

#include "media/progress.hpp"
#include "media/soundtrack.hpp"
#include "music/performance.hpp"

/// The sound of any file that ffmpeg reads. An error of the kind `bad_input` is the recording's fault.
namespace sledsong::media {

/// The stream of a file that holds its music.
struct Recording {
    std::string path;
    int stream = 0;         ///< Among those of sound.
    int channel_count = 0;  ///< 0 for a pipe, which can be read only once.
    std::string title;
    std::string artist;
    std::vector<std::string> warnings;

    bool is_pipe() const { return channel_count == 0; }
};

Result<Recording> open_recording(const std::string& path);

/// Appends its sound from `start_seconds` of it, with silence where it has none. It is heard from the excerpt's start,
/// and fades at its end; both are in its own time.
[[nodiscard]] std::optional<Error> play_recording(const Recording& recording, music::Excerpt excerpt,
                                                  double start_seconds, double duration_seconds,
                                                  Soundtrack& soundtrack);

/// As a song to plan. Of one that is past the limit, what comes before `needed_seconds` will do.
Result<Song> hear_song(const Recording& recording, std::optional<double> needed_seconds, const Progress& progress = {});

/// Its notes alone, however long it is. `progress` starts again each half hour.
Result<Song> hear_notes(const Recording& recording, const Progress& progress = {});

}  // namespace sledsong::media
