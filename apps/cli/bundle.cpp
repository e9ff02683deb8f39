#include "bundle.hpp"

#include "media/ffmpeg.hpp"
#include "media/video.hpp"
#include "output.hpp"
#include "pipeline/bundle.hpp"

namespace sledsong::cli {
namespace {

constexpr std::string_view audio_ending = ".ogg";

}  // namespace

Result<BundleFolder> BundleFolder::open(const PlanRequest& request, const SongFile& file) {
    BundleFolder bundle;
    bundle.folder_ = *request.bundle_path;
    bundle.name_ = pipeline::bundle_name(std::filesystem::path(request.song_path).stem().string());
    if (const auto fault = media::check_ffmpeg()) return *fault;
    Result<SoundtrackSource> sound = source_for(file, {request.audio_path, {}, request.soundfont_path});
    if (!sound) return sound.error();
    bundle.sound_ = *std::move(sound);

    std::error_code cause;
    std::filesystem::create_directories(bundle.folder_, cause);
    if (cause) return about(*request.bundle_path, {"cannot make that folder: " + cause.message()});
    for (const std::string_view ending : {std::string_view(".track.json"), {".trk"}, {".txt"}, audio_ending}) {
        for (const Typed& input :
             {Typed(request.song_path), request.planning.cues_path, request.audio_path, request.soundfont_path}) {
            if (const auto fault = check_output(bundle.path_of(ending), input.value_or("")))
                return about(bundle.path_of(ending), *fault);
        }
    }
    return bundle;
}

std::optional<Error> BundleFolder::fill(const Track& track) && {
    const Result<pipeline::Bundle> bundle = pipeline::bundle_of(track, name_, audio_ending);
    if (!bundle) return bundle.error();
    const std::string audio_path = path_of(audio_ending);
    sound_.follow(track.choreography->settings, track.choreography->music_start_seconds);
    const Result<media::Soundtrack> soundtrack = soundtrack_for(
        std::move(sound_), {0, static_cast<double>(track.duration_frames) / frames_per_second}, audio_path);
    if (!soundtrack) return soundtrack.error();
    if (const auto fault = write_whole(
            audio_path, [&](const std::filesystem::path& draft) { return media::write_sound(*soundtrack, draft); })) {
        return about(audio_path, *fault);
    }
    for (const auto& [ending, bytes] :
         {std::pair(".track.json", &bundle->json), {".trk", &bundle->trk}, {".txt", &bundle->note}}) {
        if (const auto fault = write_whole(path_of(ending), *bytes)) return about(path_of(ending), *fault);
    }
    return std::nullopt;
}

std::string BundleFolder::path_of(std::string_view ending) const { return folder_ / std::string(name_).append(ending); }

}  // namespace sledsong::cli
