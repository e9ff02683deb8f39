#pragma once

#include <array>
#include <vector>

#include "listen/listening.hpp"
#include "listen/onsets.hpp"

namespace sledsong::listen {

/// How much of each pitch class sounds, less the mean, and scaled to a length of 1. All 0 among drums.
using Harmony = std::array<float, 12>;

struct LeadNote : Chord {
    int chord = 0;
    Harmony harmony{};  ///< Of all the parts, round this note.
};

/// The chords that lead, in order. Repeats and phrases count their notes along it.
using LeadLine = std::vector<LeadNote>;

LeadLine lead_line_of(const std::vector<Chord>& chords, const Onsets& onsets);

/// From -1 to 1, once `earlier` has been raised by `semitones`.
double likeness(const Harmony& earlier, const Harmony& later, int semitones);

}  // namespace sledsong::listen
