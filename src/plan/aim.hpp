#pragma once

#include <optional>
#include <vector>

#include "cues/cue_sheet.hpp"
#include "plan/shape/body.hpp"
#include "plan/shape/runway.hpp"

namespace sledsong::plan {

/// A landing's wishes in the terms of physics. Speeds are in pixels a frame, and slopes are a `Heading`'s.
struct Aim {
    int frame = 0;
    bool on_note = true;
    double speed_into_pad = 0;
    double least_impact = 0;  ///< A slam is no slam below it.
    double least_pad_slope = 0;
    double most_pad_slope = 0;
    /// What the way on from this landing needs of it, where that is a set piece.
    std::optional<double> pad_slope;
    std::optional<double> speed_on_pad;
    double insistence = 1;  ///< A factor on the cost of missing those two.
    double room_px = 0;     ///< Over his head, for a set piece that is coming.
    /// On the way to this landing.
    double pace = 0;
    /// How far below the last landing it should be: enough to keep his pace, less `lift_px`.
    double drop_px = 0;
    double lift_px = 0;                   ///< For the melody's step.
    std::optional<double> ground_frames;  ///< From here to a take-off.
    /// Of the time from here to the next landing.
    double air_share = 0;
    /// How far the flight to the next landing should arc above its ends.
    double jump_px = 0;
    /// The longest line in the curves that follow.
    double detail_px = 0;
    std::optional<int> echo_of;

    /// The pad within its limits that he would meet on the next frame at nearest to `speed`.
    Heading pad_for(const Body& body, double hand, double speed) const;
};

using Aims = std::vector<Aim>;

/// One for each of the sheet's landings, set pieces aside.
Aims aims_for(const cues::CueSheet& sheet, const Settings& settings);

/// Asks for at least `speed` on a landing's pad, and has those before it gather that.
void gather_speed(Aims& aims, int landing, double speed, const Settings& settings);

/// Asks for `height_px` over his head as he comes up to a landing.
void make_room(Aims& aims, int landing, double height_px);

/// The pace of the quietest music, and of silence.
double slowest_pace(const Settings& settings);

double steepness_limit(const Settings& settings);

}  // namespace sledsong::plan
