#pragma once

#include <array>
#include <string_view>

#include "plan/aim.hpp"
#include "plan/trial.hpp"

namespace sledsong::plan {

struct Cost {
    std::string_view name;
    /// 0 where the wish is met, and about 1 where an onlooker would begin to notice.
    double (*measure)(const Task&, const Trial&, const Miss&);
};

inline constexpr std::size_t cost_count = 9;
extern const std::array<Cost, cost_count> costs;  // NOLINT(bugprone-dynamic-static-initializers)

/// One for each row of `costs`.
using Bill = std::array<double, cost_count>;

Bill bill_for(const Task& task, const Trial& trial);
double total_of(const Bill& bill);

/// Whether he turned over in the air, where the step asks for that.
bool makes_somersault(const Task& task, const Outcome& outcome);

}  // namespace sledsong::plan
