#pragma once

#include <vector>

#include "listen/candidates.hpp"
#include "listen/network.hpp"

namespace sledsong::listen {

/// After a longer wait from one note to the next the tune is said to rest, and something else is followed.
inline constexpr double longest_wait_seconds = 2.4;
/// Whatever that is leaves the tune's notes this much room.
inline constexpr double room_after_tune_seconds = 0.6;
inline constexpr double room_before_tune_seconds = 0.3;

/// The first hears each note by its traits, and the second again with hindsight.
struct TuneNetworks {
    Network first;
    Network second;
};

/// As `fit_tune` wrote them.
extern const TuneNetworks fitted_networks;

struct Tune {
    Candidates candidates;
    std::vector<double> beliefs;     ///< For each candidate, how surely it is the tune's, from 0 to 1.
    std::vector<const Note*> notes;  ///< For each onset, the tune's note, or null.
};

Tune find_tune(const Onsets& onsets, const Song& song, const TuneNetworks& networks = fitted_networks);

}  // namespace sledsong::listen
