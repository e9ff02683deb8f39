#include "plan/repertoires.hpp"

#include <array>

#include "plan/costs.hpp"
#include "plan/moves/moves.hpp"

namespace sledsong::plan::repertoires {
namespace {

constexpr std::array hop_moves{Move{moves::drop, 1}, Move{moves::kicker, 4}, Move{moves::dive, 2},
                               Move{moves::climb, 1.5}};
constexpr std::array quick_hop_moves{Move{moves::tap, 2}, Move{moves::drop, 2}, Move{moves::kicker, 1}};
constexpr std::array hop_costs{
    Cost{costs::pace},        Cost{costs::melody}, Cost{costs::accent},    Cost{costs::air_time},
    Cost{costs::jump_height}, Cost{costs::strain}, Cost{costs::echo, 0.5}, Cost{costs::arrival, 1, true},
};

constexpr std::array hill_moves{Move{moves::hill}};
constexpr std::array loop_approach_moves{Move{moves::loop_approach}};
constexpr std::array run_out_moves{Move{moves::run_out}};
constexpr std::array passing_costs{Cost{costs::accent}, Cost{costs::strain}, Cost{costs::handover, 1, true}};

constexpr std::array loop_moves{Move{moves::loop}};
constexpr std::array loop_costs{Cost{costs::strain, 0.3}, Cost{costs::arrival, 1, true}};

constexpr std::array halt_moves{Move{moves::halt}};
constexpr std::array halt_costs{Cost{costs::strain}, Cost{costs::restlessness}};

}  // namespace

const Repertoire hop{hop_moves, hop_costs};
const Repertoire quick_hop{quick_hop_moves, hop_costs};
const Repertoire hills{hill_moves, passing_costs};
const Repertoire loop_approach{loop_approach_moves, passing_costs};
const Repertoire loop{loop_moves, loop_costs, 5};
const Repertoire run_out{run_out_moves, passing_costs};
const Repertoire halt{halt_moves, halt_costs};

}  // namespace sledsong::plan::repertoires
