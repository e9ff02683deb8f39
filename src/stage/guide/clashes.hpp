#pragma once

#include "stage/guide/guide.hpp"

namespace sledsong::stage {

/// Where the guide comes too near its own earlier path: from the earlier frame to the later.
/// Passing through a loop's gap is no clash.
std::vector<Span> clashes_in(const Guide& guide, const Wishes& wishes, const Outset& outset);

}  // namespace sledsong::stage
