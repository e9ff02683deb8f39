#pragma once

#include <cstdint>
#include <string_view>

#include "hearing/network.hpp"
#include "hearing/spectrogram.hpp"

namespace sledsong::hearing {

inline constexpr int lowest_heard_pitch = 30;
inline constexpr int heard_pitch_count = 64;

/// What the first network tells of each pitch in each frame. The lead may be sung or played.
namespace tone {
enum Channel : std::uint8_t {
    note_start,
    note_held,
    lead_start,
    lead_held,
    bass_start,
    bass_held,
    voice_start,
    voice_held,
    count
};
}

/// What the second tells of each frame.
namespace event {
enum Channel : std::uint8_t { lead, syllable, singing, bass, kick, snare, cymbal, beat, bar, count };
}

/// The first network hears tones, by the same weights at every pitch. The second hears events in what the first found
/// and in the bands, over some seconds.
struct Ear {
    Network tones;
    Network events;
};

/// With every weight 0.
Ear blank_ear();

/// From both networks' packed bytes.
Ear ear_from(std::string_view bytes);

/// As `fit_ear` wrote it.
const Ear& fitted_ear();

/// What the second network is shown.
Plane summary_of(const Plane& tones, const Plane& bands);

/// From 0 to 1, for the logarithm of the odds.
float belief_of(float odds);

}  // namespace sledsong::hearing
