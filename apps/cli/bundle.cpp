#include "bundle.hpp"

#include <algorithm>
#include <array>

#include "output.hpp"
#include "paths.hpp"
#include "pipeline/bundle.hpp"

namespace sledsong::cli {
namespace {

constexpr std::string_view audio_ending = ".ogg";
constexpr auto bundle_endings = std::to_array<std::string_view>({".track.json", ".trk", ".txt", audio_ending});

}  // namespace

Result<BundleFolder> BundleFolder::open(const PlanRequest& request, const Inputs& inputs, const SongFile& file) {
    BundleFolder bundle;
    bundle.folder_ = path_named(*request.bundle_path);
    bundle.name_ = pipeline::bundle_name(path_named(request.song_path).stem().string());
    Result<BundleSound> sound = open_bundle_sound(request, file);
    if (!sound) return sound.error();
    bundle.sound_ = *std::move(sound);

    std::error_code cause;
    std::filesystem::create_directories(bundle.folder_, cause);
    if (cause) return about(*request.bundle_path, {"cannot make that folder: " + cause.message()});
    for (const std::string_view ending : bundle_endings) {
        const std::string path = bundle.path_of(ending);
        if (const auto fault = check_output(path, inputs)) return about(path, *fault);
        if (std::filesystem::is_other(path_named(path), cause))
            return about(path, {"a bundle must go to ordinary files"});
    }
    return bundle;
}

std::optional<Error> BundleFolder::fill(const Track& track) && {
    const Result<pipeline::Bundle> bundle = pipeline::bundle_of(track, name_, audio_ending);
    if (!bundle) return bundle.error();
    const std::string audio_path = path_of(audio_ending);
    const Result<DraftWriter> write_sound = sound_(track, audio_path);
    if (!write_sound) return write_sound.error();
    return write_together(std::to_array<OutputFile>({
        {audio_path, *write_sound},
        {path_of(".track.json"), writer_of(bundle->json)},
        {path_of(".trk"), writer_of(bundle->trk)},
        {path_of(".txt"), writer_of(bundle->note)},
    }));
}

bool BundleFolder::holds(const std::string& path) const {
    return std::ranges::any_of(bundle_endings,
                               [&](std::string_view ending) { return target_of(path_of(ending)) == target_of(path); });
}

std::string BundleFolder::path_of(std::string_view ending) const {
    return (folder_ / std::string(name_).append(ending)).string();
}

}  // namespace sledsong::cli
