#include "scenery/ground.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

namespace sledsong::scenery {
namespace {

constexpr double overhang_px = 130;
constexpr double least_depth_px = 30;
constexpr double most_depth_px = 48;
constexpr double steepest_slope = 1.1;
/// He has turned round once he has come this far back. A loop is smaller.
constexpr double turn_px = 260;

void smooth(std::vector<double>& ys, int passes) {
    for (int pass = 0; pass < passes; ++pass) {
        double before = ys.front();
        for (std::size_t i = 1; i + 1 < ys.size(); ++i)
            before = std::exchange(ys[i], (before + 2 * ys[i] + ys[i + 1]) / 4);
    }
}

}  // namespace

Ground::Ground(std::span<const ride::Ride> rides, int first_frame, int last_frame, math::Random random)
    : last_frame_(last_frame) {
    Box box;
    for (const ride::Ride& ride : rides) {
        for (const ride::Frame& frame : ride::stretch(ride.frames, first_frame, last_frame + 1))
            box.include(frame.centre);
    }
    left_x_ = box.low.x - overhang_px;
    ys_.assign(static_cast<std::size_t>((box.size().x + 2 * overhang_px) / column_px) + 2,
               std::numeric_limits<double>::lowest());
    frames_.assign(ys_.size(), -1);
    for (const ride::Ride& ride : rides) {
        for (int frame = first_frame; frame <= last_frame; ++frame) {
            const std::size_t column = column_of(ride.frames[frame].centre.x);
            ys_[column] = std::max(ys_[column], ride.frames[frame].centre.y);
            frames_[column] = frame;
        }
    }
    // Where he never passes, it runs on level.
    const auto carry = [&](std::size_t from, std::size_t to) {
        if (frames_[to] < 0) std::tie(ys_[to], frames_[to]) = std::pair(ys_[from], frames_[from]);
        ys_[to] = std::max(ys_[to], ys_[from] - steepest_slope * column_px);
    };
    for (std::size_t i = 1; i < ys_.size(); ++i) carry(i - 1, i);
    for (std::size_t i = ys_.size() - 1; i > 0; --i) carry(i, i - 1);

    const std::vector<double> lowest = ys_;
    double depth_px = 0;
    for (std::size_t i = 0; i < ys_.size(); ++i) {
        if (i % 11 == 0) depth_px = random.between(least_depth_px, most_depth_px) + 8;
        ys_[i] += depth_px;
    }
    smooth(ys_, 40);
    for (int round = 0; round < 4; ++round) {
        for (std::size_t i = 0; i < ys_.size(); ++i) ys_[i] = std::max(ys_[i], lowest[i] + least_depth_px + 6);
        smooth(ys_, 4);
    }
}

std::size_t Ground::column_of(double x) const {
    return static_cast<std::size_t>(std::clamp((x - left_x_) / column_px, 0.0, static_cast<double>(ys_.size() - 2)));
}

Vec2 Ground::at(double x) const {
    const std::size_t column = column_of(x);
    const double share = (x - left_x_) / column_px - static_cast<double>(column);
    return {x, ys_[column] + (ys_[column + 1] - ys_[column]) * share};
}

Stroke Ground::outline() const {
    Stroke points;
    for (const double y : ys_) points.push_back({left_x_ + column_px * static_cast<double>(points.size()), y});
    return points;
}

std::vector<Ground> grounds_under(std::span<const ride::Ride> rides, math::Random random) {
    const std::vector<ride::Frame>& frames = rides.front().frames;
    std::vector<Ground> grounds;
    double heading = 1;
    int first = 0;
    int furthest = 0;
    for (int frame = 0; frame < std::ssize(frames); ++frame) {
        const double gain_px = (frames[frame].centre.x - frames[furthest].centre.x) * heading;
        if (gain_px > 0) furthest = frame;
        if (gain_px > -turn_px) continue;
        grounds.emplace_back(rides, first, furthest, random.branch(first));
        first = std::exchange(furthest, frame);
        heading = -heading;
    }
    grounds.emplace_back(rides, first, static_cast<int>(frames.size()) - 1, random.branch(first));
    return grounds;
}

}  // namespace sledsong::scenery
