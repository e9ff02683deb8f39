#pragma once

#include <vector>

#include "labelled.hpp"
#include "listen/tune.hpp"

namespace sledsong::bench {

/// Seeded, so the same songs give the same networks.
listen::TuneNetworks fit_networks(const std::vector<Labelled>& originals);

}  // namespace sledsong::bench
