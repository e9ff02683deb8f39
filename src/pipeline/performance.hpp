#pragma once

#include "sledsong/recording.hpp"

namespace sledsong::pipeline {

/// How a recording goes with its song: by one offset if it keeps the song's tempo, or else by a timing, or not at all.
struct Performance {
    std::optional<double> offset_seconds;
    std::optional<Timing> timing;
};

inline Performance performance_of(const Song& song, const Song& heard) {
    const std::optional<double> offset = find_offset_seconds(song, heard);
    std::optional<Timing> timing = find_timing(song, heard);
    if (!timing || (offset && keeps_to(*timing, *offset))) return {.offset_seconds = offset};
    return {.timing = std::move(timing)};
}

}  // namespace sledsong::pipeline
