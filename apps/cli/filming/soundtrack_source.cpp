#include "soundtrack_source.hpp"

#include <fmt/core.h>

#include "console.hpp"
#include "media/recording.hpp"
#include "output.hpp"
#include "pipeline/performance.hpp"
#include "progress_bar.hpp"
#include "recordings.hpp"

namespace sledsong::cli {
namespace {

Result<media::Synthesiser> open_synthesiser(const std::optional<std::string>& soundfont_path) {
    const std::string path = soundfont_path.value_or(media::default_soundfont());
    Result<media::Synthesiser> synthesiser = media::Synthesiser::with_soundfont(path);
    if (synthesiser) return synthesiser;
    Error error = about(path, synthesiser.error());
    if (soundfont_path) return error;
    return Error{error.message + "; install it (on Debian: apt install fluid-soundfont-gm) or give --soundfont",
                 Error::Kind::failed};
}

}  // namespace

std::optional<Error> follow_audio(SongFile& file, const SoundFlags& flags) {
    if (!flags.audio_path || flags.audio_offset_seconds) return std::nullopt;
    const std::string& path = *flags.audio_path;
    const Result<media::Recording> recording = media::open_recording(path);
    if (!recording) return about(path, recording.error());
    if (recording->is_pipe()) return about(path, {"a pipe cannot be both listened to and played; give --audio-offset"});
    const Result<Song> heard = hear_notes_of(*recording);
    if (!heard) return about(path, heard.error());
    const auto [offset, timing] = pipeline::performance_of(file.song, *heard);
    file.audio_offset_seconds = offset;
    if (timing) {
        file.song = retimed(std::move(file.song), *timing);
        tell(fmt::format("the song follows the tempo of {}, and all times are that recording's", path));
    } else if (offset) {
        tell(fmt::format("the song's time 0 falls at {:.3f} s of {}", *offset, path));
    } else {
        warn(path, "it does not match the song's notes, so both start together; see --audio-offset");
    }
    return std::nullopt;
}

void SoundtrackSource::follow(const Settings& chosen, double start_seconds) {
    excerpt = {chosen.from_seconds.value_or(excerpt.from_seconds), chosen.to_seconds.value_or(excerpt.to_seconds)};
    music_start_seconds = start_seconds;
}

Result<SoundtrackSource> source_for(const SoundFlags& flags) {
    if (!flags.audio_path) return SoundtrackSource{};
    Result<media::Recording> recording = load_recording(*flags.audio_path);
    if (!recording) return about(*flags.audio_path, recording.error());
    return SoundtrackSource{*std::move(recording), flags.audio_offset_seconds.value_or(0)};
}

Result<SoundtrackSource> source_for(const SongFile& file, const SoundFlags& flags) {
    Result<SoundtrackSource> source = source_for(flags);
    if (!source) return source;
    source->song = file.song;
    if (!source->recording) source->recording = file.recording;
    if (!source->recording) {
        Result<media::Synthesiser> synthesiser = open_synthesiser(flags.soundfont_path);
        if (!synthesiser) return synthesiser.error();
        source->synthesiser = *std::move(synthesiser);
    } else if (flags.soundfont_path) {
        return about(source->recording->path, {"a recording is played as it is, without --soundfont"});
    } else if (file.audio_offset_seconds) {
        source->recording_offset_seconds = *file.audio_offset_seconds;
    }
    return source;
}

Result<media::Soundtrack> soundtrack_for(SoundtrackSource source, scene::Span span, const std::string& output_path) {
    Result<media::Soundtrack> soundtrack = media::Soundtrack::in_folder(folder_of(output_path));
    if (!soundtrack) return about(output_path, soundtrack.error());
    const double start_seconds = span.from_seconds - source.music_start_seconds;
    const double duration_seconds = span.to_seconds - span.from_seconds;

    std::optional<Error> fault;
    if (source.recording) {
        const double offset_seconds = source.recording_offset_seconds;
        fault = media::play_recording(
            *source.recording,
            {source.excerpt.from_seconds + offset_seconds, source.excerpt.to_seconds + offset_seconds},
            start_seconds + offset_seconds, duration_seconds, *soundtrack);
        if (fault && fault->kind == Error::Kind::bad_input) return about(source.recording->path, *fault);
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
