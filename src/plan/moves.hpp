#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "math/random.hpp"
#include "plan/situation.hpp"

namespace sledsong::plan {

/// A kind of stroke.
struct Move {
    std::string_view name;
    /// How often it is tried for a step, against the others.
    double (*weight)(const Task&);
    /// Turns its own knobs at random, by `spread` times the usual.
    void (*vary)(Knobs&, const Task&, double spread, math::Random&);
    Stroke (*stroke)(const Knobs&, const Task&, const State&);
};

inline constexpr std::size_t move_count = 6;
extern const std::array<Move, move_count> moves;  // NOLINT(bugprone-dynamic-static-initializers)

}  // namespace sledsong::plan
