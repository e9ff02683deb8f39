#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "physics/grid.hpp"
#include "physics/rider.hpp"
#include "physics/scarf.hpp"
#include "sledsong/track.hpp"

namespace sledsong::ride {

struct Frame {
    Vec2 centre;
    double sled_angle = 0;  ///< From tail to nose, in radians.
    bool touching = false;
    bool overhead = false;  ///< He touches a line that is nearly straight above him.
};

/// From the frame's centre, so that a float is fine enough however far he has gone.
struct Offset {
    float x = 0;
    float y = 0;
};

struct Pose {
    std::array<Offset, physics::point_count> points;
    std::array<Offset, physics::Scarf::knot_count> scarf;
};

/// What one rider did.
struct Ride {
    std::vector<Frame> frames;                                 ///< From frame 0 to the track's duration, both included.
    std::vector<Pose> poses;                                   ///< One for each frame, if they were asked for.
    std::unordered_map<std::int32_t, int> first_touch_frames;  ///< By line id.
    std::optional<int> crash_frame;
    std::vector<std::uint32_t> hashes;  ///< The running hash, once a second from frame 0.
};

enum class Detail { path, poses };

/// `grid` is made from the track's lines, and can serve all its riders.
Ride ride_track(const Track& track, const physics::Grid& grid, const RiderStart& start, Detail detail = Detail::path);

}  // namespace sledsong::ride
