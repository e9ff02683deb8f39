#pragma once

#include "sledsong/plan.hpp"

namespace sledsong::cli {

/// One that lends this many threads, even if there are fewer cores; 0 gives one a core.
Host host_on(int threads);

}  // namespace sledsong::cli
