#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "music/performance.hpp"
#include "sledsong/plan.hpp"
#include "sledsong/verify.hpp"

/// The JSON that both the command line and the WebAssembly module give. docs/commands.md lists its fields.
namespace sledsong::pipeline {

double song_seconds_of(const Cue& cue, const Choreography& choreography);

std::string plan_json(const PlannedTrack& planned, std::optional<std::string_view> saved_path = {});
std::string check_json(const Track& track, const Report& report);

/// For the page's synthesiser: the `seconds` of each MIDI message that plays the excerpt, its three `bytes`, and
/// `ports`.
std::string messages_json(const Song& song, music::Excerpt excerpt);

}  // namespace sledsong::pipeline
