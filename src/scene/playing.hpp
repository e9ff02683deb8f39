#pragma once

#include "math/random.hpp"
#include "scene/pulse.hpp"

namespace sledsong::scene {

/// The music of a ride, whether a sled or a coaster plays it. What it refers to must outlive it.
struct Playing {
    const std::optional<Choreography>& choreography;
    std::span<const Hit> hits;
    const Pulse& pulse;
    int last_frame = 0;

    /// From the tune, so that each song has land of its own.
    std::uint64_t seed() const {
        math::Random random(1);
        for (const Hit& hit : hits.first(std::min<std::size_t>(hits.size(), 3)))
            random = random.branch(hit.pitch).branch(hit.frame);
        return random.next();
    }
};

}  // namespace sledsong::scene
