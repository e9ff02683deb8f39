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
/// A ledge that is thinner or shorter would be clutter between his passes.
constexpr double least_thickness_px = 50;
constexpr std::size_t fewest_ledge_columns = 14;
/// He has turned round once he has come this far back, or, if he has been overhead, further than any loop is wide.
constexpr double turn_px = 260;
constexpr double widest_loop_px = 900;

void smooth(std::vector<double>& ys, int passes) {
    for (int pass = 0; pass < passes; ++pass) {
        double before = ys.front();
        for (std::size_t i = 1; i + 1 < ys.size(); ++i)
            before = std::exchange(ys[i], (before + 2 * ys[i] + ys[i + 1]) / 4);
    }
}

/// Each becomes the lowest of its neighbourhood.
std::vector<double> widened(const std::vector<double>& ys) {
    constexpr std::ptrdiff_t reach = 2;
    std::vector<double> wide;
    wide.reserve(ys.size());
    for (std::ptrdiff_t i = 0; i < std::ssize(ys); ++i) {
        wide.push_back(*std::max_element(ys.begin() + std::max<std::ptrdiff_t>(i - reach, 0),
                                         ys.begin() + std::min(i + reach + 1, std::ssize(ys))));
    }
    return wide;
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
    pass_ys_.assign(ys_.size(), std::numeric_limits<double>::max());
    drawn_.resize(ys_.size());
    for (const ride::Ride& ride : rides) {
        for (int frame = first_frame; frame <= last_frame; ++frame) {
            const std::size_t column = column_of(ride.frames[frame].centre.x);
            ys_[column] = std::max(ys_[column], ride.frames[frame].centre.y);
            pass_ys_[column] = std::min(pass_ys_[column], ride.frames[frame].centre.y);
            frames_[column] = frame;
        }
    }
    // Where he never passes, it runs on level.
    const auto carry = [&](std::size_t from, std::size_t to) {
        if (frames_[to] < 0)
            std::tie(ys_[to], pass_ys_[to], frames_[to]) = std::tuple(ys_[from], pass_ys_[from], frames_[from]);
        ys_[to] = std::max(ys_[to], ys_[from] - steepest_slope * column_px);
    };
    for (std::size_t i = 1; i < ys_.size(); ++i) carry(i - 1, i);
    for (std::size_t i = ys_.size() - 1; i > 0; --i) carry(i, i - 1);

    // On a steep slope he needs room beside him as well as under him.
    ys_ = widened(ys_);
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

void Ground::draw(Drawing& drawing) {
    const auto has_room = [&](std::size_t column) {
        return drawing.is_free(corner(column), corner(column) + Vec2{0, least_thickness_px}) &&
               (column == 0 || drawing.is_free(corner(column - 1), corner(column)));
    };
    for (std::size_t first = 0, end = 0; first < ys_.size(); first = ++end) {
        Stroke ledge;
        for (; end < ys_.size() && has_room(end); ++end) ledge.push_back(corner(end));
        if (ledge.size() < fewest_ledge_columns) continue;
        drawing.draw(ledge, Ink::ground, 0.6);
        for (std::size_t column = first; column < end; ++column) drawn_[column] = true;
    }
    for (std::size_t column = 0; column < ys_.size(); ++column) {
        // It starts deep enough to leave free the foot of a tree on the steepest slope.
        if (drawn_[column])
            drawing.reserve(Box{corner(column) + Vec2{-3, 20}, corner(column) + Vec2{3, least_thickness_px}});
    }
}

std::vector<Ground> grounds_under(std::span<const ride::Ride> rides, math::Random random) {
    const std::vector<ride::Frame>& frames = rides.front().frames;
    std::vector<Ground> grounds;
    double heading = 1;
    int first = 0;
    int furthest = 0;
    bool looping = false;
    for (int frame = 0; frame < std::ssize(frames); ++frame) {
        const double gain_px = (frames[frame].centre.x - frames[furthest].centre.x) * heading;
        if (gain_px > 0) furthest = frame;
        looping = gain_px <= 0 && (looping || frames[frame].overhead);
        if (gain_px > -(looping ? widest_loop_px : turn_px)) continue;
        grounds.emplace_back(rides, first, furthest, random.branch(first));
        first = std::exchange(furthest, frame);
        heading = -heading;
        looping = false;
    }
    grounds.emplace_back(rides, first, static_cast<int>(frames.size()) - 1, random.branch(first));
    return grounds;
}

}  // namespace sledsong::scenery
