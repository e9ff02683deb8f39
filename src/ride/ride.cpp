#include "ride/ride.hpp"

#include <algorithm>

#include "math/trig.hpp"
#include "physics/single_ride.hpp"
#include "ride/lookout.hpp"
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
            .off_sled = !run.rider().seated,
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

class Recorder {
public:
    Recorder(const RiderStart& start, Detail detail, const Track& track) : is_touched_(track.lines.size()) {
        const int frame_count = std::max(track.duration_frames, 0) + 1;
        ride_.frames.reserve(frame_count);
        ride_.first_touches.reserve(track.lines.size() / std::max<std::size_t>(track.riders.size(), 1));
        if (detail != Detail::poses) return;
        ride_.poses.reserve(frame_count);
        scarf_.emplace(start.position, start.velocity);
    }

    void record(const physics::SingleRide& run, const Track& track, const physics::Grid& grid) {
        const auto frame = static_cast<int>(ride_.frames.size());
        ride_.frames.push_back(frame_of(run, grid));
        if (touches_down(ride_.frames, frame)) {
            ride_.touchdowns.push_back({frame, {run.touched().begin(), run.touched().end()}});
        }
        for (const std::uint32_t line : run.touched()) {
            if (is_touched_[line]) continue;
            is_touched_[line] = true;
            const physics::Surface surface = grid.surface(line);
            const double speed = dot(ride_.frames[frame - 1].velocity, {surface.normal_x, surface.normal_y});
            ride_.first_touches.push_back({track.lines[line].id, frame, speed});
        }
        if (!ride_.crash_frame && crashed(run.rider())) ride_.crash_frame = frame;
        hash_.add(run.rider());
        if (frame % frames_per_second == 0) ride_.hashes.push_back(hash_.value());
        if (!scarf_) return;
        if (frame > 0) scarf_->follow(run.rider());
        ride_.poses.push_back(pose_of(run.rider(), *scarf_, ride_.frames.back().centre));
    }

    Ride finish() {
        std::ranges::sort(ride_.first_touches, {},
                          [](const FirstTouch& touch) { return std::pair(touch.line_id, touch.frame); });
        return std::move(ride_);
    }

private:
    Ride ride_;
    std::vector<bool> is_touched_;
    RunningHash hash_;
    std::optional<physics::Scarf> scarf_;
};

}  // namespace

const FirstTouch* Ride::first_touch_of(std::int32_t line_id) const {
    const auto touch = std::ranges::lower_bound(first_touches, line_id, {}, &FirstTouch::line_id);
    return touch != first_touches.end() && touch->line_id == line_id ? &*touch : nullptr;
}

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

std::vector<Ride> ride_track(const Track& track, const physics::Grid& grid, Detail detail) {
    std::vector<physics::SingleRide> runs;
    std::vector<Recorder> recorders;
    for (const RiderStart& start : track.riders.empty() ? std::vector<RiderStart>(1) : track.riders) {
        runs.emplace_back(grid, physics::rider_at(start.position, start.velocity, start.angle_degrees), start.remount);
        recorders.emplace_back(start, detail, track);
    }
    const bool open_ended = track.duration_frames <= 0;
    std::optional<Lookout> lookout;
    if (open_ended) lookout.emplace(track);
    const int last_frame = open_ended ? longest_open_ride_minutes * 60 * frames_per_second : track.duration_frames;
    for (int frame = 0;; ++frame) {
        for (std::size_t i = 0; i < runs.size(); ++i) recorders[i].record(runs[i], track, grid);
        if (frame == last_frame || (lookout && frame % frames_per_second == 0 && lookout->sees_the_end(runs))) break;
        advance_together(runs);
    }
    std::vector<Ride> rides(runs.size());
    std::ranges::transform(recorders, rides.begin(), &Recorder::finish);
    return rides;
}

std::vector<Ride> ride_track(const Track& track, Detail detail) {
    return ride_track(track, physics::Grid(track.lines, track.rules), detail);
}

}  // namespace sledsong::ride
