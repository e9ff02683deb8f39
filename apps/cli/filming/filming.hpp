#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "media/world_frames.hpp"
#include "render_options.hpp"
#include "soundtrack_source.hpp"

/// The steps that `render` and `coaster` share. Errors name their file.
namespace sledsong::cli {

/// What would stop the output from being made, as far as can be told before the work is done.
[[nodiscard]] std::optional<Error> check_files(const RenderRequest& request, const Inputs& inputs,
                                               const std::string& path, bool video);

/// Opened before the planning, so that a missing file is told at once. `input` is null for a classic track.
Result<SoundtrackSource> open_sound(const RenderRequest& request, const RenderOptions& options, const SongFile* input);

Error past_the_end(std::string_view flag, double duration_seconds);

/// What `--from` and `--to` leave of a ride.
Result<scene::Span> span_of(std::optional<double> from_seconds, std::optional<double> to_seconds, double end_seconds);

Result<std::string> png_of_frame(const media::FrameSource& frames, double seconds, const RenderOptions& options);

/// Of each letter in the film's words that no installed font has.
void warn_of_missing_letters(const coaster::Film& film, const scene::Look& look,
                             const std::vector<std::string>& names = {});

[[nodiscard]] std::optional<Error> save_bytes(const Result<std::string>& bytes, const std::string& path);

[[nodiscard]] std::optional<Error> save_video(media::FrameSource frames, const std::string& title, scene::Span span,
                                              SoundtrackSource sound, const RenderOptions& options,
                                              const std::string& path);

/// As a video, a PNG or a glTF, whichever the options ask.
[[nodiscard]] std::optional<Error> save_world(const coaster::World& world, const coaster::Film& film,
                                              SoundtrackSource sound, const RenderOptions& options,
                                              const std::string& path);

}  // namespace sledsong::cli
