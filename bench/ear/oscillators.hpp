#pragma once

#include "audio.hpp"

namespace sledsong::bench {

/// The pitched notes on a plain synthesiser, with a wave for each channel: anything from a sine to a detuned saw.
Stereo oscillated(const Song& song, double seconds, math::Random random);

}  // namespace sledsong::bench
