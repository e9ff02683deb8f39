#pragma once

#include "sledsong/plan.hpp"

namespace sledsong::cli {

/// A `Host::parallel_for` on this many threads, even if there are fewer cores; 0 gives one a core.
decltype(Host::parallel_for) parallel_for_on(int threads);

}  // namespace sledsong::cli
