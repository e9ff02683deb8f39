#pragma once

#include <map>
#include <span>
#include <utility>
#include <vector>

#include "ride/ride.hpp"

namespace sledsong::scenery {

/// The solid lines and the riders' paths, exactly, for what must come closer to them than a `Drawing` allows.
class Obstacles {
public:
    Obstacles(std::span<const Line> lines, std::span<const ride::Ride> rides);

    bool allow(Vec2 from, Vec2 to) const;

private:
    struct Obstacle {
        Vec2 from;
        Vec2 to;
        double room_px = 0;
    };

    void add(const Obstacle& obstacle);

    std::map<std::pair<int, int>, std::vector<Obstacle>> by_cell_;
};

}  // namespace sledsong::scenery
