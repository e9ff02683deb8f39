#pragma once

#include <optional>
#include <vector>

#include "cues/cue_sheet.hpp"

namespace sledsong::plan {

/// A landing's wishes in the terms of physics. Speeds are in pixels a frame.
struct Aim {
    int frame = 0;
    bool on_note = true;
    double speed_into_pad = 0;
    double pace = 0;
    /// What the way on from this landing needs of its pad, where that is a set piece.
    std::optional<double> pad_slope;
    std::optional<double> speed_on_pad;
    /// How far below the last landing it should be: enough to keep his pace, less the melody's step.
    double drop_px = 0;
    /// Of the time from here to the next landing.
    double air_share = 0;
    /// How far the flight to the next landing should arc above its ends.
    double jump_px = 0;
    /// The longest line in the curves that follow.
    double detail_px = 0;
    std::optional<int> echo_of;
};

/// One for each of the sheet's landings.
std::vector<Aim> aims_for(const cues::CueSheet& sheet, const Settings& settings);

/// The pace of the quietest music, and of silence.
double slowest_pace(const Settings& settings);

}  // namespace sledsong::plan
