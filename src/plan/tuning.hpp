#pragma once

/// The planner's taste and effort. Speeds are in pixels a frame and angles in radians.
namespace sledsong::plan::tuning {

// How much is tried from each run in the beam.
inline constexpr int sketches_per_job = 200;
inline constexpr int trials_per_job = 16;
/// Two runs whose velocities are closer than this may count as one.
inline constexpr double alike_speed = 0.3;

// What is wanted.
inline constexpr double softest_speed_into_pad = 0.9;
inline constexpr double hardest_speed_into_pad = 3.1;
/// In a run of notes, the hardest landing against what gravity wins back between two.
inline constexpr double hardest_in_run = 1.5;
/// The furthest that a pad lies along his last step. Nearer puts more of the jolt on the note's frame.
inline constexpr double widest_gap_share = 0.25;
/// The height that makes up for what a landing and its curve take from his speed.
inline constexpr double drop_per_landing_px = 8;
inline constexpr double drop_per_frame_px = 0.5;
/// How far he should travel from one pad to the frame before the next, however quick the notes.
inline constexpr double quick_note_px = 24;
inline constexpr double loop_entry_speed = 10.5;
inline constexpr int loop_frames = 58;
inline constexpr double loop_pad_slope = 0.6;
inline constexpr double loop_pad_speed = 9;

/// Of the height that a level flight of the same time would reach.
inline constexpr double arc_share = 0.9;
inline constexpr double easy_flick_spin = 0.27;
/// How deep a flick is tried, against what a rigid body would need.
inline constexpr double least_flick_factor = 0.7;
inline constexpr double most_flick_factor = 1.5;

// The errors that each cost about 1.
inline constexpr double pace_error = 0.8;
inline constexpr double next_pace_error = 0.9;
inline constexpr double melody_error_px = 16;
inline constexpr double impact_error = 0.4;
inline constexpr double air_share_error = 0.2;
inline constexpr double jump_error_px = 8;
inline constexpr double tilt_error = 0.25;
inline constexpr double spin_error = 0.08;
inline constexpr double pad_slope_error = 0.15;
/// How far a runway can be expected to turn him in a frame.
inline constexpr double bend_per_frame = 0.05;

}  // namespace sledsong::plan::tuning
