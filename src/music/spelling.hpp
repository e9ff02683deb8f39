#pragma once

#include <span>
#include <string_view>

namespace sledsong::music {

/// The fewest letters to add, drop or change. Two that have changed places count as one.
int edits_between(std::string_view from, std::string_view to);

/// What was most likely meant, of at least one word.
std::string_view nearest_to(std::string_view typed, std::span<const std::string_view> known);

}  // namespace sledsong::music
