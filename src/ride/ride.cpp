#include "ride/ride.hpp"

#include <algorithm>

#include "math/trig.hpp"
#include "physics/single_ride.hpp"
#include "ride/running_hash.hpp"

namespace sledsong::ride {
namespace {

/// Within about 37 degrees of straight up.
constexpr double overhead_normal_y = -0.8;

Frame frame_of(const physics::SingleRide& run, const physics::Grid& grid) {
    const auto is_overhead = [&](std::uint32_t line) { return grid.surface(line).normal_y < overhead_normal_y; };
    return {.centre = centre_of(run.rider()),
            .velocity = velocity_of(run.rider()),
            .sled_angle = math::angle_of(sled_axis_of(run.rider())),
            .touching = !run.touched().empty(),
            .overhead = std::ranges::any_of(run.touched(), is_overhead)};
}

Pose pose_of(const physics::Rider& rider, const physics::Scarf& scarf, Vec2 centre) {
    const auto offset_of = [&](Vec2 at) {
        return Offset{static_cast<float>(at.x - centre.x), static_cast<float>(at.y - centre.y)};
    };
    Pose pose;
    std::ranges::transform(rider.points, pose.points.begin(), offset_of, physics::position_of);
    std::ranges::transform(scarf.knots(), pose.scarf.begin(), offset_of);
    return pose;
}

}  // namespace

bool touches_down(std::span<const Frame> frames, int frame) {
    return frame >= 2 && frame < std::ssize(frames) && frames[frame].touching && !frames[frame - 1].touching &&
           !frames[frame - 2].touching;
}

double sled_turning(std::span<const Frame> frames) {
    double angle = 0;
    for (std::size_t i = 1; i < frames.size(); ++i) {
        angle += math::wrapped(frames[i].sled_angle - frames[i - 1].sled_angle);
    }
    return angle;
}

std::span<const Frame> stretch(std::span<const Frame> frames, int begin, int end) {
    const auto count = static_cast<int>(frames.size());
    begin = std::clamp(begin, 0, count);
    return frames.subspan(begin, std::clamp(end, begin, count) - begin);
}

Ride ride_track(const Track& track, const physics::Grid& grid, const RiderStart& start, Detail detail) {
    physics::SingleRide run(grid, physics::rider_at(start.position, start.velocity));
    physics::Scarf scarf(start.position, start.velocity);
    RunningHash hash;
    const int frame_count = std::max(track.duration_frames, 0) + 1;
    Ride ride;
    ride.frames.reserve(frame_count);
    if (detail == Detail::poses) ride.poses.reserve(frame_count);

    for (int frame = 0; frame < frame_count; ++frame) {
        if (frame > 0) run.advance();
        ride.frames.push_back(frame_of(run, grid));
        if (touches_down(ride.frames, frame)) {
            ride.touchdowns.push_back({frame, {run.touched().begin(), run.touched().end()}});
        }
        for (const std::uint32_t line : run.touched()) ride.first_touch_frames.try_emplace(track.lines[line].id, frame);
        if (!ride.crash_frame && crashed(run.rider())) ride.crash_frame = frame;
        hash.add(run.rider());
        if (frame % frames_per_second == 0) ride.hashes.push_back(hash.value());
        if (detail != Detail::poses) continue;
        if (frame > 0) scarf.follow(run.rider());
        ride.poses.push_back(pose_of(run.rider(), scarf, ride.frames.back().centre));
    }
    return ride;
}

}  // namespace sledsong::ride
