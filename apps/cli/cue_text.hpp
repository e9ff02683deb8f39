#pragma once

#include <span>
#include <string>
#include <string_view>

#include "sledsong/cue.hpp"

namespace sledsong::cli {

/// In the ride's time: "1:05.25".
std::string frame_time(int frame);

/// "120 landings, 31 take-offs, 1 loop"
std::string cue_counts(std::span<const Cue> cues);

/// A line for each kind, with the first few times: "Missed 2 loops, at 0:17.00, 0:42.50".
void print_cue_times(std::string_view heading, std::span<const Cue> cues);

}  // namespace sledsong::cli
