#pragma once

#include <tuple>
#include <vector>

#include "music/events.hpp"
#include "sledsong/song.hpp"

namespace sledsong::music {

/// What tells one part from another, and orders them: track, port, channel, and whether it plays drums.
using PartKey = std::tuple<int, int, int, bool>;

inline PartKey part_key_of(const Event& note) { return {note.track, note.port, note.channel(), note.drum}; }
inline PartKey part_key_of(const Part& part) { return {part.track, part.port, part.channel, part.drums}; }

/// The parts that have notes, in order and still without names.
std::vector<Part> find_parts(const Sequence& sequence);

}  // namespace sledsong::music
