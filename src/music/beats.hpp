#pragma once

#include <vector>

#include "music/events.hpp"
#include "sledsong/song.hpp"

namespace sledsong::music {

/// A damaged file can state years of silence. This many beats last a day at 170 a minute.
inline constexpr std::size_t max_beats = 250'000;

/// The beats that the time signatures state, up to the first bar line after the last onset. SMPTE time has none.
std::vector<Beat> stated_beats(const Sequence& sequence);

}  // namespace sledsong::music
