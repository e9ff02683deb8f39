#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sledsong/cue.hpp"
#include "sledsong/line.hpp"

/// How a planned track's lines belong together. Each line that he rides is followed in the track by its boost: red
/// copies of it, a hair's breadth under it.
namespace sledsong::ride {

/// A solid line's ends, in the order that puts its solid side a quarter turn clockwise: a flipped one is reversed.
inline bool runs_backwards(const Line& line) { return line.flipped && line.type != LineType::scenery; }
inline Vec2 start_of(const Line& line) { return runs_backwards(line) ? line.to : line.from; }
inline Vec2 end_of(const Line& line) { return runs_backwards(line) ? line.from : line.to; }

/// Whether each line is boost, hidden under one before it.
std::vector<bool> find_boost(std::span<const Line> lines);

/// What is drawn for one note: a hit's line, those after it that carry on end to end up to the next hit's, and any
/// short lead-in that he flies over. Each is a place in the track's lines, and none is boost.
struct Stroke {
    std::vector<std::uint32_t> lines;
    std::uint32_t struck = 0;
};

/// One for each cue. It has no lines if the cue is no hit, or if its line is an earlier cue's.
std::vector<Stroke> strokes_of(std::span<const Cue> cues, std::span<const Line> lines);

}  // namespace sledsong::ride
