#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sledsong/result.hpp"

namespace sledsong::settings {

/// Whether each of a setting's choices is picked.
using Subset = std::vector<bool>;

/// Reads a list such as "loops, flip" or "no-tube". An error's message is only the part that was not understood.
Result<Subset> read_subset(std::string_view text, std::span<const std::string_view> choices);

/// "all", "none" or "loop,flip". A whole set is never spelt out, so that it takes in choices that are added later.
std::string subset_text(const Subset& picked, std::span<const std::string_view> choices);

}  // namespace sledsong::settings
