#pragma once

#include "stage/guide/guide.hpp"

namespace sledsong::stage {

/// Where the guide comes too near its own earlier path, or another rider's: from the earlier frame to the later.
/// Passing through a loop's gap is no clash.
std::vector<Span> clashes_in(const Guide& guide, const Wishes& wishes, std::span<const Guide> others);

}  // namespace sledsong::stage
