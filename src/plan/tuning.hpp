#pragma once

#include <cstddef>

/// The planner's taste and effort. Speeds are in pixels a frame and angles in radians.
namespace sledsong::plan::tuning {

// How much is tried from each two runs of the beam.
inline constexpr std::size_t sketches_per_scout = 150;
inline constexpr std::size_t trials_per_scout = 32;
inline constexpr std::size_t runs_kept_per_scout = 4;
/// Two runs whose velocities are closer than this may count as one.
inline constexpr double alike_speed = 0.3;

inline constexpr double worst_outlook = 70;

// What is wanted.
inline constexpr double softest_speed_into_pad = 1;
inline constexpr double hardest_speed_into_pad = 3.5;
/// In a run of notes, the hardest landing against what gravity wins back between two.
inline constexpr double hardest_in_run = 1.7;
/// The furthest that a pad lies along his last step. Nearer puts more of the jolt on the note's frame.
inline constexpr double widest_gap_share = 0.25;
/// The height that makes up for what a landing and its curve take from his speed.
inline constexpr double drop_per_landing_px = 12;
inline constexpr double drop_per_frame_px = 0.5;
/// How far he should travel from one pad to the frame before the next, however quick the notes.
inline constexpr double quick_note_px = 24;
/// How much of the height that would bring him back to the pace is taken in one hop, once he is this far off it.
inline constexpr double pace_drop_share = 0.3;
inline constexpr double pace_slack = 0.7;
/// Of the impacts that are tried, against the one that is wanted.
inline constexpr double impact_spread = 0.5;
inline constexpr double least_air_share = 0.42;
inline constexpr double loop_pad_slope = 0.6;
inline constexpr double small_loop_pad_speed = 8.6;
inline constexpr double big_loop_pad_speed = 11;

/// Of the height that a level flight of the same time would reach.
inline constexpr double arc_share = 0.9;
inline constexpr double slowest_arc_pad_speed = 5.8;
/// Climbing slows him, so he starts a set piece this much above the pace.
inline constexpr double set_piece_haste = 0.6;
/// The search settles between its wishes, so the melody asks for more height than it is to get.
inline constexpr double lift_factor = 1.5;
inline constexpr double easy_flick_spin = 0.27;
/// How deep a flick is tried, against what a rigid body would need.
inline constexpr double least_flick_factor = 0.8;
inline constexpr double back_flick_tilt = 0.15;
inline constexpr double most_flick_factor = 1.9;

// For a rider who keeps company with others.
inline constexpr int catching_up_frames = 150;
/// His speed against his progress across the picture.
inline constexpr double path_per_progress = 1.07;
inline constexpr double lane_gap_px = 30;  ///< For two riders; more must ride closer to fit one shot.
inline constexpr double lane_gap_px_per_rider = 12;
inline constexpr double lane_gap_px_per_pace = 9;
/// Of the speed² that he has too much, what one landing takes.
inline constexpr double surplus_share = 0.25;

// The errors that each cost about 1.
inline constexpr double pace_error = 0.55;
inline constexpr double next_pace_error = 0.8;
inline constexpr double melody_error_px = 8.5;
inline constexpr double impact_error = 0.48;
inline constexpr double air_share_error = 0.14;
inline constexpr double jump_error_px = 8;
inline constexpr double tilt_error = 0.32;
inline constexpr double spin_error = 0.08;
inline constexpr double pad_slope_error = 0.15;
/// How hard a runway can be expected to press him upwards, in pixels a frame².
inline constexpr double easy_load = 0.3;
/// The weight of the next hop's melody against this one's.
inline constexpr double foresight = 0.7;
inline constexpr double pace_foresight = 0.6;

}  // namespace sledsong::plan::tuning
