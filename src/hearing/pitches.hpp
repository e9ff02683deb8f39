#pragma once

#include <array>

#include "hearing/spectrum.hpp"

namespace sledsong::hearing {

struct Tone {
    int pitch = 0;
    double salience = 0;
};

/// The clearest new tone in each register.
struct Tones {
    Tone treble;
    Tone bass;
};

class PitchFinder {
public:
    PitchFinder();

    /// Compares what follows that moment with what went before.
    Tones tones_at(Sound sound, double seconds);

private:
    /// By MIDI pitch, with room for the harmonics of the highest.
    using Semitones = std::array<double, 128>;

    Semitones semitones_from(Sound sound, std::ptrdiff_t first_sample);

    Spectrum spectrum_;
    std::vector<int> pitch_of_bin_;
};

}  // namespace sledsong::hearing
