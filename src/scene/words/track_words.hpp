#pragma once

#include <functional>
#include <vector>

#include "scene/moment.hpp"
#include "scene/words/sung_lines.hpp"

namespace sledsong::scene {

/// A word beside the track, where he is when it is sung.
struct TrackWord {
    SungLine line;
    Vec2 middle;
    Vec2 along;  ///< A unit vector, to the right.
    double size_px = 0;

    double seconds() const { return line.steps.front().seconds; }
};

/// Words beside his path are in reading order only while he goes to the right.
bool reads_along(const ride::Ride& ride, Span span);

/// Clear of the riders' paths and of each other, in order of time. `size_at` gives the letters' size for a frame.
std::vector<TrackWord> set_along_track(std::span<const SungLine> lines, std::span<const ride::Ride> rides,
                                       const std::function<double(double)>& size_at);

/// They fade before they would leave `free_px`.
void draw_track_words(const Moment& moment, std::span<const TrackWord> words, const Box& free_px);

}  // namespace sledsong::scene
