#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "sledsong/result.hpp"
#include "sledsong/song.hpp"

namespace sledsong {

inline constexpr int recording_samples_per_second = 22'050;
inline constexpr int max_recording_seconds = 3 * 60 * 60;

/// Hears the notes and beats in one channel of sound, or in left and right by turns. The parts are the lead, the bass,
/// the drums and the rest. `progress` is told the share done, and cancels by returning false.
Result<Song> hear_recording(std::span<const std::int16_t> samples, int channel_count,
                            const std::function<bool(double share)>& progress = {});

/// The same, for one channel.
Result<Song> read_recording(std::span<const std::int16_t> samples);

/// Where in a recording a song's time 0 falls. Nothing if they are not the same music at the same tempo.
std::optional<double> find_offset_seconds(const Song& song, const Song& recording);

struct TimePair {
    double song_seconds = 0;
    double recording_seconds = 0;
};

/// How a performance goes through a song. Both times rise, and run evenly from one pair to the next.
using Timing = std::vector<TimePair>;

/// Follows a recording through its changes of tempo. Nothing if it is not of the same music.
std::optional<Timing> find_timing(const Song& song, const Song& recording);

/// Whether one offset would do as well.
bool keeps_to(const Timing& timing, double offset_seconds);

/// The song as it was performed, in the recording's time. Past the last pair it keeps its pace.
Song retimed(Song song, const Timing& timing);

}  // namespace sledsong
