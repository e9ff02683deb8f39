#pragma once

#include <span>
#include <string>
#include <string_view>

#include "sledsong/plan.hpp"

namespace sledsong::cli {

/// In the ride's time: "1:05.25".
std::string frame_time(int frame);

/// "120 landings, 31 take-offs, 1 loop"
std::string cue_counts(std::span<const Cue> cues);

/// A line for each kind, with the first few times: "Missed 2 loops, at 0:17.00, 0:42.50".
/// With `music` the times are the song's, and else the ride's.
void print_cue_times(std::string_view heading, std::span<const Cue> cues, const Choreography* music = nullptr);

void print_unmet(std::span<const UnmetDirection> all);

/// Which part of the song a clip is, and who plays what in an ensemble.
void print_what_is_played(const Choreography& choreography);

/// All that was asked of the planner and is not in the ride.
void print_shortfalls(const PlannedTrack& planned);

}  // namespace sledsong::cli
