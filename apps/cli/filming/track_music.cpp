#include "track_music.hpp"

#include <fmt/core.h>

#include "pipeline/music_fit.hpp"
#include "recordings.hpp"

namespace sledsong::cli {
namespace {

Result<SongFile> load_audio_as_music(const std::string& path) {
    Result<media::Recording> recording = load_recording(path);
    if (!recording) return recording.error();
    // A pipe is kept for playing.
    Result<Song> heard = recording->is_pipe() ? Song{} : hear_notes_of(*recording);
    if (!heard) return heard.error();
    return SongFile{*std::move(heard), *std::move(recording)};
}

void report_fit(const pipeline::MusicFit& fit, const Track& track, const std::string& path, bool offset_given) {
    const std::optional<Choreography>& own = track.choreography;
    const bool as_planned = own && own->music_start_seconds == fit.choreography.music_start_seconds;
    // A few hits on their notes prove nothing, but give no cause for doubt.
    const bool doubtful = !fit.matches && (fit.hits_on_notes < fit.hit_count || fit.hit_count == 0);
    if (doubtful || !as_planned) fmt::print("{}\n", pipeline::fit_text(fit));
    if (fit.ambiguous) warn(path, "the ride fits another place in it nearly as well; --audio-offset moves the music");
    if (!doubtful) return;
    warn(path, fmt::format("the ride does not match its notes; {}",
                           offset_given ? "is --audio-offset right?"
                                        : "was the track made for another song? --audio-offset moves the music"));
}

}  // namespace

Result<SoundtrackSource> set_to_music(Track& track, const RenderRequest& request, const RenderOptions& options) {
    if (!request.song_path && !request.audio_path) {
        if (options.has_sound() && (track.choreography || track.song || request.soundfont_path))
            warn(request.input_path, "the video will be silent; --song or --audio gives it the music");
        return SoundtrackSource{};
    }
    const std::string& path = request.song_path ? *request.song_path : *request.audio_path;
    Result<SongFile> file =
        request.song_path ? load_music(path, request.planning.text_encoding) : load_audio_as_music(path);
    if (!file) return about(path, file.error());

    // Given both, the ride is fitted to the song, and the offset is that of the song in the recording.
    const bool both = request.song_path && request.audio_path;
    SoundFlags flags{.soundfont_path = request.soundfont_path};
    if (both) flags = {request.audio_path, options.audio_offset_seconds, request.soundfont_path};
    if (const auto fault = follow_audio(*file, flags)) return *fault;
    Result<SoundtrackSource> source = options.has_sound() ? source_for(*file, flags) : SoundtrackSource{};
    if (!source) return source;

    const pipeline::FitHints hints{path, both ? std::nullopt : options.audio_offset_seconds,
                                   file->recording.has_value()};
    pipeline::MusicFit fit = pipeline::fit_music(track, file->song, hints);
    if (!file->recording || !file->recording->is_pipe()) report_fit(fit, track, path, hints.offset_seconds.has_value());
    track.choreography = std::move(fit.choreography);
    return source;
}

}  // namespace sledsong::cli
