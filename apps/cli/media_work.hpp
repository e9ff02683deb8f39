#pragma once

#include "commands.hpp"
#include "input.hpp"
#include "output.hpp"
#include "sledsong/outlines.hpp"

/// All that needs the media stack, with `run_render` and `run_coaster`. filming/ does it, and light/ says that it
/// cannot.
namespace sledsong::cli {

/// The light program becomes `sledsong-media` here, if that is beside it. Nothing may have been read or printed.
void load_media();

/// An overlong one is read to `to_seconds`.
Result<SongFile> hear_recorded_song(const std::string& path, std::optional<double> to_seconds);

/// Finds the song in the recording that is to stand for it, and gives it that recording's tempo. Errors name the file.
[[nodiscard]] std::optional<Error> follow_recording(SongFile& file, const std::string& path);

Result<TextDecoder> text_decoder_for(const std::string& encoding);

/// None without the media stack.
OutlineSource font_outlines();

/// Makes the sound of a ride, to be written at a path. It is called once.
using BundleSound = std::function<Result<DraftWriter>(const Track& track, const std::string& path)>;
Result<BundleSound> open_bundle_sound(const PlanRequest& request, const SongFile& file);

/// For a signal handler: once this returns, no program that this one has started writes any more.
void stop_other_programs();

/// The SoundFont that is played unless another is named. Empty without the media stack.
std::string usual_soundfont();

}  // namespace sledsong::cli
