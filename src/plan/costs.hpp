#pragma once

#include <array>
#include <limits>

#include "plan/leg.hpp"

/// Each is a `Cost::measure`: 0 where the wish is met, and about 1 where an onlooker would begin to notice.
namespace sledsong::plan::costs {

using Measure = double(const Situation& situation, const Sketch& sketch, const Outcome& outcome);

/// His speed against the music's energy.
Measure pace;
/// The height that he gains against the melody's step.
Measure melody;
/// The landing's jolt against the chord's loudness.
Measure accent;
Measure air_time;
Measure jump_height;
/// Nearly losing his seat, or dragging along the ground.
Measure strain;
/// Unlikeness to the last time that this passage came.
Measure echo;
/// How hard the next landing will be to make and to ride on from.
Measure arrival;
/// The speed and time with which a leg that ends on no note hands him on.
Measure handover;

/// The part of `arrival` that does not depend on how he is turned.
double approach(const Situation& situation, const Body& body, double hand);

inline constexpr double impossible = std::numeric_limits<double>::infinity();

inline constexpr std::array of_hop{Cost{pace},        Cost{melody}, Cost{accent},    Cost{air_time},
                                   Cost{jump_height}, Cost{strain}, Cost{echo, 0.5}, Cost{arrival, 1, true}};
inline constexpr std::array of_passing{Cost{accent}, Cost{strain}, Cost{handover, 1, true}};

}  // namespace sledsong::plan::costs
