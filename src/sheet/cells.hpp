#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sledsong/cue.hpp"

/// What one cell means, however it is spelt.
namespace sledsong::sheet {

/// Its letters alone, in lower case.
std::string word_in(std::string_view cell);

/// Empty, or one of the ways to say so.
bool is_blank(std::string_view cell);

/// With a decimal point or comma, or as a percentage.
std::optional<double> number_in(std::string_view cell);

/// Seconds, M:SS or H:MM:SS.
std::optional<double> seconds_in(std::string_view cell);

std::optional<CueKind> kind_in(std::string_view cell);

}  // namespace sledsong::sheet
