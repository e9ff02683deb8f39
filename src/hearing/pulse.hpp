#pragma once

#include <vector>

#include "hearing/attention.hpp"
#include "sledsong/song.hpp"

namespace sledsong::hearing {

/// For each frame, the belief that a beat falls on it, and that a bar starts.
struct Pulse {
    std::vector<float> beats;
    std::vector<float> bars;
};

void add_pulse(const Attention& attention, Pulse& pulse);

/// Follows the beat through small changes of tempo, with three or four to a bar. None where there is no pulse.
std::vector<Beat> find_beats(const Pulse& pulse, const std::vector<Note>& notes);

}  // namespace sledsong::hearing
