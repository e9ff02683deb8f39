#pragma once

#include "stage/score.hpp"

namespace sledsong::stage {

/// Moves the start of the longer flights onto weighty chords near them.
void add_takeoffs(Staging& staging, const Candidates& candidates, const Settings& settings, const Tuning& tuning,
                  Span within);

/// Puts in the take-offs that a cue sheet asks for, in order, and refuses those for which there is no room.
void place_takeoffs(Staging& staging, const std::vector<Takeoff>& takeoffs);

/// Makes a take-off of each hit that has room, with soft landings between them. The first and the last stay hits, as
/// do those that a set piece needs.
void turn_hits_into_takeoffs(Staging& staging, const Settings& settings, Span within);

/// Takes out those of the span that the hits and placements have left no flight for.
void drop_unfit_takeoffs(Staging& staging, const Settings& settings, const Tuning& tuning, Span within);

}  // namespace sledsong::stage
