#pragma once

#include "hearing/plane.hpp"
#include "hearing/spectrum.hpp"

namespace sledsong::hearing {

inline constexpr int semitone_channels = 12;
inline constexpr int band_channels = 96;

/// What the networks are shown of a stretch of sound. It is measured against the seconds round it, so a quiet passage
/// looks like a loud one. Its numbers lie between -4 and 4.
struct Spectrogram {
    Plane semitones;  ///< A row for each: its fine shape in three windows, its width in stereo and its growth.
    Plane bands;      ///< One row: the strength of each band, its growth, and how much of it is in the middle.
};

/// `frame_count` is a multiple of 4.
Spectrogram spectrogram_of(const Sound& sound, int first_frame, int frame_count);

}  // namespace sledsong::hearing
