#include "soundtrack_source.hpp"

#include "console.hpp"
#include "media/recording.hpp"
#include "output.hpp"
#include "progress_bar.hpp"

namespace sledsong::cli {

void SoundtrackSource::follow(const Settings& chosen, double start_seconds) {
    excerpt = {chosen.from_seconds.value_or(excerpt.from_seconds), chosen.to_seconds.value_or(excerpt.to_seconds)};
    music_start_seconds = start_seconds;
}

Result<media::Synthesiser> open_synthesiser(const std::optional<std::string>& soundfont_path) {
    const std::string path = soundfont_path.value_or(media::default_soundfont);
    Result<media::Synthesiser> synthesiser = media::Synthesiser::with_soundfont(path);
    if (synthesiser) return synthesiser;
    Error error = about(path, synthesiser.error());
    if (soundfont_path) return error;
    return Error{error.message + "; install it (on Debian: apt install fluid-soundfont-gm) or give --soundfont",
                 Error::Kind::failed};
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
