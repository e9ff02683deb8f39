#pragma once

#include <cmath>
#include <cstdint>

#include "math/random.hpp"
#include "math/trig.hpp"
#include "scene/easing.hpp"

namespace sledsong::scene {

inline std::int64_t cell_of(double place) { return static_cast<std::int64_t>(std::floor(place)); }

/// From 0 to 1, and smooth. It takes a new course at each whole number.
inline double noise_at(double place, std::uint64_t seed) {
    const std::int64_t cell = cell_of(place);
    const math::Random random(seed);
    const double share = ease(0, 1, place - static_cast<double>(cell));
    return mix(random.branch(cell).share(), random.branch(cell + 1).share(), share);
}

/// A sine, from -1 to 1.
inline double wave_at(double turns) { return math::direction(math::full_turn * turns).y; }

}  // namespace sledsong::scene
