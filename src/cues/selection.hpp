#pragma once

#include <vector>

#include "cues/chords.hpp"
#include "cues/repeats.hpp"
#include "sledsong/settings.hpp"

namespace sledsong::cues {

/// From one chord to a later one, by index.
struct Span {
    int first = 0;
    int last = 0;
    int recovery_frames = 0;  ///< After the last, in which he is not to land again.
};

int least_gap_frames(const Settings& settings);

/// The number of landings that the settings ask for, whether or not the notes allow it.
int wanted_landings(const Chords& chords, const Settings& settings);

/// As many chords as the least gap allows.
std::vector<int> densest_landings(const Chords& chords, const Settings& settings);

/// The chords to land on, in order. They include the first chord and both ends of each set piece; those within a set
/// piece do not count towards the rate. A passage that comes back leans to the choice that it had at first.
std::vector<int> select_landings(const Chords& chords, const std::vector<Span>& set_pieces, const Echoes& echoes,
                                 const Settings& settings);

}  // namespace sledsong::cues
