#include "media_work.hpp"

#include <memory>

#include "media/ffmpeg.hpp"
#include "media/fonts.hpp"
#include "media/text.hpp"
#include "media/video.hpp"
#include "soundtrack_source.hpp"

namespace sledsong::cli {

void load_media() {}
std::optional<Error> follow_recording(SongFile& file, const std::string& path) { return follow_audio(file, {path}); }
Result<TextDecoder> text_decoder_for(const std::string& encoding) { return media::text_decoder_for(encoding); }
OutlineSource font_outlines() { return media::outlines_of; }
void stop_other_programs() { media::kill_running_ffmpeg(); }
std::string usual_soundfont() { return media::default_soundfont(); }

Result<BundleSound> open_bundle_sound(const PlanRequest& request, const SongFile& file) {
    if (const auto fault = media::check_ffmpeg()) return *fault;
    Result<SoundtrackSource> opened = source_for(file, {request.audio_path, {}, request.soundfont_path});
    if (!opened) return opened.error();
    return BundleSound([source = std::make_shared<SoundtrackSource>(*std::move(opened))](
                           const Track& track, const std::string& path) -> Result<DraftWriter> {
        source->follow(track.choreography->settings, track.choreography->music_start_seconds);
        Result<media::Soundtrack> made = soundtrack_for(
            std::move(*source), {0, static_cast<double>(track.duration_frames) / frames_per_second}, path);
        if (!made) return made.error();
        return DraftWriter([soundtrack = std::make_shared<media::Soundtrack>(*std::move(made))](
                               const std::filesystem::path& draft) { return media::write_sound(*soundtrack, draft); });
    });
}

}  // namespace sledsong::cli
