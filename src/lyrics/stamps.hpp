#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "sledsong/lyrics.hpp"

namespace sledsong::lyrics {

/// None unless it is all digits, in that base.
std::optional<unsigned> whole_in(std::string_view digits, int base = 10);

/// As 1:02, 01:02.50 or 00:01:02,500. LRC has no hours, and some of its writers put a colon before the hundredths.
std::optional<double> seconds_in_stamp(std::string_view stamp, bool is_lrc);

/// Cuts a line at the times that stand in it, in angle brackets or square ones.
std::vector<Syllable> cut_at_stamps(std::string_view text, double first_seconds, bool is_lrc);

}  // namespace sledsong::lyrics
