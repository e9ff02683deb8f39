#pragma once

#include "stage/guide/guide.hpp"

/// Each mends the wishes by what the guide made of them, and says whether it had to.
namespace sledsong::stage {

/// Bends each loop until he leaves it through the very gap by which he came in.
bool close_loops(Wishes& wishes, const Guide& guide, const Outset& outset);

/// Steepens his way down from each turn until he stays under all that he has ridden.
bool keep_under(Wishes& wishes, const Guide& guide, const Outset& outset);

/// The frame on which he is in the middle of the gap before a hit.
double gap_frame(const Wishes& wishes, int hit);

}  // namespace sledsong::stage
