#pragma once

#include "json/field.hpp"
#include "sledsong/track.hpp"

/// What tells one program's JSON from another's, and what each makes of the same fields.
namespace sledsong::track {

/// Our own field, which states the rules where a guess could be wrong.
inline constexpr std::string_view stated_physics_key = "sledsongPhysics";

/// Sets the rules of a track whose riders have been read.
void read_rules(const json::Field& root, Track& track);

/// Gives each multiplier the value that the track's program would load, unless the file states its rules.
void load_multipliers(const json::Field& root, bool in_rows, Track& track);

}  // namespace sledsong::track
