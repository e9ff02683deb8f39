#pragma once

#include <string>

#include "plan/planner.hpp"

namespace sledsong::plan {

/// Why the ride is as it is, as text for a person. `missed` is what the verified track lists.
std::string explain(std::span<const Account> accounts, std::span<const Cue> missed);

}  // namespace sledsong::plan
