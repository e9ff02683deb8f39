#pragma once

#include <limits>
#include <optional>
#include <string>

#include "input.hpp"
#include "media/synthesiser.hpp"
#include "scene/look.hpp"
#include "sledsong/settings.hpp"

namespace sledsong::cli {

/// Where a video's sound comes from: a recording, or else a song and a synthesiser, or else nowhere.
struct SoundtrackSource {
    std::optional<media::Recording> recording;
    double recording_offset_seconds = 0;  ///< Where in the recording the song's time 0 falls.
    std::optional<Song> song;
    std::optional<media::Synthesiser> synthesiser;
    media::Excerpt excerpt{.from_seconds = -std::numeric_limits<double>::infinity()};
    double music_start_seconds = 0;  ///< Ride time is song time plus this.

    /// Fits the music to a ride that was made with these settings.
    void follow(const Settings& chosen, double start_seconds);

    bool empty() const { return !recording && !synthesiser; }
};

struct SoundFlags {
    std::optional<std::string> audio_path;
    std::optional<double> audio_offset_seconds;
    std::optional<std::string> soundfont_path;
};

/// Finds the song in the recording that is to stand for it, and gives it that recording's tempo. Errors name the file.
[[nodiscard]] std::optional<Error> follow_audio(SongFile& file, const SoundFlags& flags);

/// The song's own sound, or the recording that is to stand for it. Errors name the file.
Result<SoundtrackSource> source_for(const SongFile& file, const SoundFlags& flags);

/// The recording, if there is one, where there is no song.
Result<SoundtrackSource> source_for(const SoundFlags& flags);

/// What is heard during that span of the ride. It waits on the output's disk. Errors name the file.
Result<media::Soundtrack> soundtrack_for(SoundtrackSource source, scene::Span span, const std::string& output_path);

}  // namespace sledsong::cli
