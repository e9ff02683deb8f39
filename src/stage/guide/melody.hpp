#pragma once

#include "stage/guide/wishes.hpp"

namespace sledsong::stage {

/// For each frame, how fast the melody rises, in semitones a frame. No step counts for more than `widest_step`.
std::vector<double> melody_rise(const Wishes& wishes, double widest_step = 12);

/// Raises and lowers the wishes with the melody. Without boost it also adds the fall that pays for his pace.
void add_melody_and_gravity(Wishes& wishes);

/// A rising tune climbs and a falling one descends, over whatever figure lies under it.
void follow_runs(Wishes& wishes);

/// A long line scoops down and up again, more deeply for a loud note.
void curve_held_notes(Wishes& wishes);

}  // namespace sledsong::stage
