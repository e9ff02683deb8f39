#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "sledsong/result.hpp"
#include "sledsong/song.hpp"

namespace sledsong {

inline constexpr int recording_samples_per_second = 22'050;
inline constexpr int max_recording_seconds = 3 * 60 * 60;

/// Hears the notes and beats in one channel of sound. The parts are treble, bass and percussion.
Result<Song> read_recording(std::span<const std::int16_t> samples);

/// Where in a recording a song's time 0 falls. Nothing if they are not the same music at the same tempo.
std::optional<double> find_offset_seconds(const Song& song, const Song& recording);

}  // namespace sledsong
