#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "physics/grid.hpp"
#include "physics/rider.hpp"
#include "physics/scarf.hpp"
#include "sledsong/track.hpp"

namespace sledsong::ride {

struct Frame {
    Vec2 centre;
    Vec2 velocity;
    double sled_angle = 0;  ///< From tail to nose, in radians.
    bool touching = false;
    bool off_sled = false;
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

/// A touch after at least two frames in the air.
struct Touchdown {
    int frame = 0;
    std::vector<std::uint32_t> lines;  ///< As the grid knows them.
};

struct FirstTouch {
    std::int32_t line_id = 0;
    int frame = 0;
    double px_per_frame = 0;  ///< How fast his centre moved into the line on the frame before.
};

/// What one rider did.
struct Ride {
    std::vector<Frame> frames;              ///< From frame 0 to the ride's last, both included.
    std::vector<Pose> poses;                ///< One for each frame, if they were asked for.
    std::vector<FirstTouch> first_touches;  ///< By rising line id.
    std::vector<Touchdown> touchdowns;
    std::optional<int> crash_frame;     ///< The first.
    std::vector<std::uint32_t> hashes;  ///< The running hash, once a second from frame 0.

    /// Null if he never touches it.
    const FirstTouch* first_touch_of(std::int32_t line_id) const;
};

bool touches_down(std::span<const Frame> frames, int frame);

/// From the first frame to the last, in radians.
double sled_turning(std::span<const Frame> frames);

/// As much of `begin` up to `end` as there is.
std::span<const Frame> stretch(std::span<const Frame> frames, int begin, int end);

enum class Detail { path, poses };

/// How long a track with no duration is ridden, if he neither stops nor falls away.
inline constexpr int longest_open_ride_minutes = 20;

/// One for each rider, and at least one. `grid` is made from the track's lines and rules.
std::vector<Ride> ride_track(const Track& track, const physics::Grid& grid, Detail detail = Detail::path);
std::vector<Ride> ride_track(const Track& track, Detail detail = Detail::path);

}  // namespace sledsong::ride
