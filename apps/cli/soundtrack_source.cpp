#include "soundtrack_source.hpp"

#include <fmt/core.h>

#include "console.hpp"
#include "media/recording.hpp"
#include "output.hpp"
#include "progress_bar.hpp"
#include "sledsong/recording.hpp"

namespace sledsong::cli {
namespace {

Result<media::Synthesiser> open_synthesiser(const std::optional<std::string>& soundfont_path) {
    const std::string path = soundfont_path.value_or(media::default_soundfont);
    Result<media::Synthesiser> synthesiser = media::Synthesiser::with_soundfont(path);
    if (synthesiser) return synthesiser;
    Error error = about(path, synthesiser.error());
    if (soundfont_path) return error;
    return Error{error.message + "; install it (on Debian: apt install fluid-soundfont-gm) or give --soundfont",
                 Error::Kind::failed};
}

Result<double> offset_in(const std::string& audio_path, const Song& song) {
    const Result<SongFile> heard = load_song(audio_path);
    if (!heard) return heard.error();
    if (!heard->recording_path) return Error{"it is a MIDI file; --audio takes a recording"};
    const std::optional<double> offset = find_offset_seconds(song, heard->song);
    if (offset) {
        fmt::print("The song's time 0 falls at {:.3f} s of {}\n", *offset, printable(audio_path));
    } else {
        warn(audio_path, "it does not match the song's notes and tempo, so both start together; see --audio-offset");
    }
    return offset.value_or(0);
}

}  // namespace

void SoundtrackSource::follow(const Settings& chosen, double start_seconds) {
    excerpt = {chosen.from_seconds.value_or(excerpt.from_seconds), chosen.to_seconds.value_or(excerpt.to_seconds)};
    music_start_seconds = start_seconds;
}

Result<SoundtrackSource> source_for(const SongFile& file, const SoundFlags& flags) {
    SoundtrackSource source{.recording_path = flags.audio_path ? flags.audio_path : file.recording_path,
                            .recording_offset_seconds = flags.audio_offset_seconds.value_or(0),
                            .song = file.song};
    if (!source.recording_path) {
        Result<media::Synthesiser> synthesiser = open_synthesiser(flags.soundfont_path);
        if (!synthesiser) return synthesiser.error();
        source.synthesiser = *std::move(synthesiser);
    } else if (flags.soundfont_path) {
        return about(*source.recording_path, {"a recording is played as it is, without --soundfont"});
    } else if (flags.audio_path && !flags.audio_offset_seconds) {
        const Result<double> offset = offset_in(*flags.audio_path, file.song);
        if (!offset) return about(*flags.audio_path, offset.error());
        source.recording_offset_seconds = *offset;
    }
    return source;
}

Result<media::Soundtrack> soundtrack_for(SoundtrackSource source, scene::Span span, const std::string& output_path) {
    Result<media::Soundtrack> soundtrack = media::Soundtrack::in_folder(folder_of(output_path));
    if (!soundtrack) return about(output_path, soundtrack.error());
    const double start_seconds = span.from_seconds - source.music_start_seconds;
    const double duration_seconds = span.to_seconds - span.from_seconds;

    std::optional<Error> fault;
    if (source.recording_path) {
        fault = media::play_recording(*source.recording_path, start_seconds + source.recording_offset_seconds,
                                      duration_seconds, *soundtrack);
        if (fault && fault->kind == Error::Kind::bad_input) return about(*source.recording_path, *fault);
    } else {
        ProgressBar bar("Playing");
        fault = std::move(*source.synthesiser)
                    .play(*source.song, source.excerpt, start_seconds, duration_seconds, *soundtrack,
                          [&](double share) { bar.show(share); });
    }
    if (fault) return about(output_path, *fault);
    if (soundtrack->silent()) warn(output_path, "the music is silent throughout this part of the ride");
    return soundtrack;
}

}  // namespace sledsong::cli
