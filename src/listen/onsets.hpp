#pragma once

#include <span>
#include <vector>

#include "sledsong/song.hpp"

namespace sledsong::listen {

/// The notes of one chord, before it is known which of them leads.
struct Onset {
    double seconds = 0;  ///< Of the first.
    std::span<const Note> notes;
    const Note* top = nullptr;  ///< The highest, or the most prominent drum where there is no other.
    int pitched_count = 0;
    double loudness = 0;  ///< The sum of the velocities, with cymbals counted low.
};

using Onsets = std::vector<Onset>;

/// In order of time. They point into `notes`.
Onsets find_onsets(std::span<const Note> notes);

/// The index of the first onset at or after `seconds`; their number if there is none.
int first_onset_from(const Onsets& onsets, double seconds);

/// Bass drums, snares, toms and crashes carry the beat; hi-hats, rides and shakers only fill it in.
bool carries_beat(const Note& drum);

inline int count_of(const auto& items) { return static_cast<int>(items.size()); }

}  // namespace sledsong::listen
