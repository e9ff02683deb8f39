#pragma once

#include <optional>
#include <vector>

#include "cues/chords.hpp"
#include "cues/metre.hpp"

namespace sledsong::cues {

/// For each chord in a passage that has come back, the same chord where the passage was first heard.
using Echoes = std::vector<std::optional<int>>;

Echoes find_echoes(const Chords& chords);

/// The first chord of each bar that repeats one of the two before it, exactly or transposed. None without a metre
/// to trust.
std::vector<int> find_repeated_bars(const Chords& chords, const Metre& metre);

/// The first chord of each figure that repeats the one just before it, wherever the bar lines are.
std::vector<int> find_repeated_figures(const Chords& chords);

/// The first chord of each quick scale or arpeggio.
std::vector<int> find_runs(const Chords& chords);

}  // namespace sledsong::cues
