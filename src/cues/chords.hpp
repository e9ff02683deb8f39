#pragma once

#include <vector>

#include "cues/score.hpp"
#include "sledsong/line.hpp"

namespace sledsong::cues {

/// Loudness and density are heard this far to either side of a moment.
inline constexpr double energy_reach_seconds = 2;

/// Notes that start together, be it only one. Every landing and take-off is on a chord.
struct Chord {
    double seconds = 0;  ///< Of the song.
    /// Time so far with each silence counted short, which is how long a listener feels that he has waited.
    double heard_seconds = 0;
    int frame = 0;
    int pitch = 0;  ///< The top note, or the loudest drum where there is no other.
    bool pitched = false;
    bool tops_held_notes = false;  ///< Which marks it as melody.
    double loudness = 0;           ///< The sum of its velocities, with cymbals counted low.
    double energy = 0;             ///< The rank among the chords of the loudness and density around it.
    double weight = 0;             ///< How much it calls for a cue: about 0 for a passing note, 2 for a great chord.
};

using Chords = std::vector<Chord>;

/// In order, each on a frame of its own, and not yet weighed.
Chords find_chords(const Score& score);

/// The index of the first chord on or after `frame`; the number of chords if there is none.
int first_chord_from(const Chords& chords, int frame);

inline int count_of(const auto& items) { return static_cast<int>(items.size()); }

}  // namespace sledsong::cues
