#pragma once

#include "cues/chords.hpp"
#include "cues/cue_sheet.hpp"
#include "sledsong/settings.hpp"

namespace sledsong::cues {

/// Puts take-offs on weighty chords in the longer gaps between the sheet's landings.
void add_takeoffs(CueSheet& sheet, const Chords& chords, const Settings& settings);

/// Puts in the take-offs that a draft asks for, in order, and refuses those for which there is no room.
void place_takeoffs(CueSheet& sheet, const std::vector<Takeoff>& takeoffs, const Settings& settings);

/// Makes a take-off of each landing that has room, with soft landings between them. The first and the last stay
/// landings, as do the ends of a set piece.
void turn_landings_into_takeoffs(CueSheet& sheet, const Settings& settings);

}  // namespace sledsong::cues
