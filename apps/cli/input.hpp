#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "media/recording.hpp"
#include "sledsong/song.hpp"
#include "sledsong/track.hpp"
#include "theme/theme.hpp"

/// Files are told apart by content, whatever their names.
namespace sledsong::cli {

struct SongFile {
    Song song;
    std::optional<media::Recording> recording;  ///< None for a MIDI file.
    /// Where its time 0 falls in the recording that is to be played in its place, once that has been listened to.
    std::optional<double> audio_offset_seconds;
};

using SongOrTrack = std::variant<SongFile, Track>;

[[nodiscard]] std::optional<Error> check_readable(const std::string& path);

/// Prints the song's warnings. A song with no title takes its file's name. An overlong recording is read to
/// `to_seconds`.
Result<SongFile> load_song(const std::string& path, const std::optional<std::string>& text_encoding,
                           std::optional<double> to_seconds = {});

/// The same, with another way to hear it if it is a recording.
using Hearing = std::function<Result<SongFile>()>;
Result<SongFile> load_song(const std::string& path, const std::optional<std::string>& text_encoding,
                           const Hearing& hear);

/// It takes nothing from a pipe.
bool is_recording(const std::string& path);

/// Prints what a ride here would leave out. A .trk file takes its name as its title.
Result<Track> load_track(const std::string& path, const std::optional<std::string>& physics);

Result<SongOrTrack> load_song_or_track(const std::string& path, const std::optional<std::string>& text_encoding,
                                       std::optional<double> to_seconds, const std::optional<std::string>& physics);

/// Prints which of a sheet's columns it passes over.
Result<std::vector<DraftCue>> load_cues(const std::string& path);

Result<std::vector<Direction>> load_directions(const std::string& path);

Result<Lyrics> load_lyrics(const std::string& path);

Result<theme::SharedTheme> load_theme(const std::string& path);

}  // namespace sledsong::cli
