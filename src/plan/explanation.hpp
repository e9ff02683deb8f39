#pragma once

#include <string>

#include "plan/plan.hpp"

namespace sledsong::plan {

/// Why the ride is as it is, as text for a person. `missed` is what the verified track lists.
std::string explain(const Plan& plan, std::span<const Cue> missed);

}  // namespace sledsong::plan
