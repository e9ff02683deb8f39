#pragma once

#include <optional>
#include <string>

#include "media/synthesiser.hpp"
#include "scene/look.hpp"
#include "sledsong/settings.hpp"

namespace sledsong::cli {

/// Where a video's sound comes from: a recording, or else a song and a synthesiser, or else nowhere.
struct SoundtrackSource {
    std::optional<std::string> recording_path;
    double recording_offset_seconds = 0;  ///< Where in the recording the song's time 0 falls.
    std::optional<Song> song;
    std::optional<media::Synthesiser> synthesiser;
    media::Excerpt excerpt;
    double music_start_seconds = 0;  ///< Ride time is song time plus this.

    /// Fits the music to a ride that was made with these settings.
    void follow(const Settings& chosen, double start_seconds);

    bool empty() const { return !recording_path && !synthesiser; }
};

/// The SoundFont that was named, or the default. Errors name the file.
Result<media::Synthesiser> open_synthesiser(const std::optional<std::string>& soundfont_path);

/// What is heard during that span of the ride. It waits on the output's disk. Errors name the file.
Result<media::Soundtrack> soundtrack_for(SoundtrackSource source, scene::Span span, const std::string& output_path);

}  // namespace sledsong::cli
