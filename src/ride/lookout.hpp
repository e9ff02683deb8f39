#pragma once

#include <span>
#include <vector>

#include "physics/single_ride.hpp"
#include "sledsong/track.hpp"

namespace sledsong::ride {

/// Tells when a track with no duration has nothing more to show.
class Lookout {
public:
    explicit Lookout(const Track& track);

    /// To be asked once a second: whether every part of every rider has stopped, or has left the lines for good.
    bool sees_the_end(std::span<const physics::SingleRide> runs);

private:
    bool has_left(const physics::Point& point) const;

    Box lines_;
    Vec2 gravity_;
    std::vector<physics::Rider> earlier_;
};

}  // namespace sledsong::ride
