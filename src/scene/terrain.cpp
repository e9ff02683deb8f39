#include "scene/terrain.hpp"

#include <limits>
#include <utility>

#include "scene/motion.hpp"
#include "scene/noise.hpp"

namespace sledsong::scene {
namespace {

constexpr double most_columns = 200'000;
constexpr double endless_px = std::numeric_limits<double>::infinity();
constexpr double foothill_px = 240;

/// From his middle, which is about 5 px over his line.
constexpr double mountain_clearance_px = 31;
constexpr double ledge_clearance_px = 19;
constexpr double headroom_px = 33;
constexpr double steepest_mountain = 1.7;
constexpr double steepest_ledge = 0.75;

/// A longer flight crosses a ravine.
constexpr double widest_hop_px = 130;

double between_columns(const Land& land, const std::vector<double>& values, double x) {
    const double place = std::clamp<double>((x - land.left_x) / land.column_px, 0, std::ssize(values) - 1);
    const std::size_t column = std::min(static_cast<std::size_t>(place), values.size() - 2);
    return mix(values[column], values[column + 1], place - static_cast<double>(column));
}

/// The columns that all land keeps to.
struct Columns {
    double left_x = 0;
    double width_px = 0;
    std::ptrdiff_t count = 0;

    std::ptrdiff_t of(double x) const {
        return std::clamp<std::ptrdiff_t>(math::nearest_whole((x - left_x) / width_px), 0, count - 1);
    }
    double x_of(std::ptrdiff_t column) const { return left_x + width_px * static_cast<double>(column); }

    /// Calls `visit` with each column from one point to another, and the height there.
    void walk(Vec2 from, Vec2 to, const auto& visit) const {
        const std::ptrdiff_t first = of(from.x);
        const std::ptrdiff_t steps = std::abs(of(to.x) - first);
        for (std::ptrdiff_t step = 0; step <= steps; ++step) {
            visit(first + (to.x < from.x ? -step : step),
                  steps == 0 ? to.y : mix(from.y, to.y, static_cast<double>(step) / static_cast<double>(steps)));
        }
    }
};

/// For each column, the heights at which a rider crosses it, from the top down.
using Crossings = std::vector<std::vector<double>>;

Crossings crossings_of(std::span<const ride::Ride> rides, const Columns& columns) {
    Crossings crossings(columns.count);
    for (const ride::Ride& ride : rides) {
        Vec2 last = ride.frames.front().centre;
        for (const ride::Frame& frame : ride.frames) {
            columns.walk(std::exchange(last, frame.centre), frame.centre, [&](std::ptrdiff_t column, double y) {
                std::vector<double>& ys = crossings[column];
                if (ys.empty() || std::abs(ys.back() - y) > 2) ys.push_back(y);
            });
        }
    }
    for (std::vector<double>& ys : crossings) std::ranges::sort(ys);
    return crossings;
}

/// His path over some frames as the land takes it: straight across a hop, and sagging under a long flight, so that he
/// is seen to be high.
void walk_footing(const ride::Ride& ride, int first, int last, const Columns& columns, const auto& visit) {
    Vec2 touched = ride.frames[first].centre;
    Vec2 before = touched;
    for (int frame = first; frame <= last; ++frame) {
        const Vec2 at = ride.frames[frame].centre;
        columns.walk(std::exchange(before, at), at, visit);
        if (!ride.frames[frame].touching) continue;
        const double span_px = std::abs(at.x - touched.x);
        const double sag_px = std::clamp(0.35 * (span_px - widest_hop_px), 0.0, 160.0);
        columns.walk(touched, at, [&](std::ptrdiff_t column, double y) {
            const double share = span_px > 0 ? std::min(1.0, std::abs(columns.x_of(column) - touched.x) / span_px) : 0;
            visit(column, y + sag_px * ease(0, 0.4, std::min(share, 1 - share)));
        });
        touched = at;
    }
}

void soften(std::vector<double>& ys, int passes) {
    for (int pass = 0; pass < passes; ++pass) {
        double before = ys.front();
        for (std::size_t i = 1; i + 1 < ys.size(); ++i)
            before = std::exchange(ys[i], (before + 2 * ys[i] + ys[i + 1]) / 4);
    }
}

/// A smooth surface that keeps a clearance round the heights, of which some may be unknown, and is never too steep.
std::vector<double> surface_under(const std::vector<double>& ys, double column_px, double clearance_px,
                                  double steepest) {
    const std::ptrdiff_t count = std::ssize(ys);
    const auto reach = static_cast<std::ptrdiff_t>(clearance_px / column_px);
    std::vector<double> least(count, -endless_px);
    for (std::ptrdiff_t column = 0; column < count; ++column) {
        for (std::ptrdiff_t step = std::max(-reach, -column); step <= reach && column + step < count; ++step) {
            const double across = static_cast<double>(step) * column_px;
            const double down = std::sqrt(std::max(0.0, clearance_px * clearance_px - across * across));
            least[column] = std::max(least[column], ys[column + step] + down);
        }
    }
    // Where he never passes, it runs on level.
    const auto carry = [&](std::ptrdiff_t from, std::ptrdiff_t to) {
        least[to] = std::max(least[to], least[from] - (least[to] == -endless_px ? 0 : steepest * column_px));
    };
    for (std::ptrdiff_t column = 1; column < count; ++column) carry(column - 1, column);
    for (std::ptrdiff_t column = count - 1; column > 0; --column) carry(column, column - 1);

    std::vector<double> surface = least;
    for (const int passes : {40, 12, 5, 2}) {
        std::ranges::transform(surface, least, surface.begin(), [](double a, double b) { return std::max(a, b); });
        soften(surface, passes);
    }
    return surface;
}

void measure_rooms(Land& land, const Columns& columns, const Crossings& crossings) {
    const std::ptrdiff_t first = columns.of(land.left_x);
    for (std::ptrdiff_t i = 0; i < std::ssize(land.top_ys); ++i) {
        double room_px = 200;
        for (std::ptrdiff_t near = std::max<std::ptrdiff_t>(0, first + i - 1);
             near <= std::min(columns.count - 1, first + i + 1); ++near) {
            const auto below = std::ranges::lower_bound(crossings[near], land.top_ys[i]);
            if (below != crossings[near].begin()) room_px = std::min(room_px, land.top_ys[i] - *(below - 1));
        }
        land.rooms_px.push_back(room_px);
    }
}

Land mountain_under(std::span<const ride::Ride> rides, const Columns& columns) {
    std::vector<double> lowest(columns.count, -endless_px);
    for (const ride::Ride& ride : rides) {
        walk_footing(ride, 0, static_cast<int>(ride.frames.size()) - 1, columns,
                     [&](std::ptrdiff_t column, double y) { lowest[column] = std::max(lowest[column], y); });
    }
    Land land{columns.left_x, columns.width_px,
              surface_under(lowest, columns.width_px, mountain_clearance_px, steepest_mountain)};
    for (std::ptrdiff_t column = 0; column < columns.count; ++column) {
        const double x = columns.x_of(column);
        land.top_ys[column] += 15 * noise_at(x / 150, 1) + 4 * noise_at(x / 45, 2);
    }
    return land;
}

/// The frames in which he goes one way, upright.
std::vector<std::pair<int, int>> passes_of(const ride::Ride& ride) {
    constexpr double turning_px = 24;
    const std::vector<ride::Frame>& frames = ride.frames;
    std::vector<std::pair<int, int>> passes;
    double heading = 1;
    int first = 0;
    int furthest = 0;
    const auto add = [&](int last) {
        if (std::ranges::none_of(ride::stretch(frames, first, last), &ride::Frame::overhead))
            passes.emplace_back(first, last);
    };
    for (int frame = 0; frame < std::ssize(frames); ++frame) {
        const double gain_px = (frames[frame].centre.x - frames[furthest].centre.x) * heading;
        if (gain_px > 0) furthest = frame;
        if (gain_px > -turning_px) continue;
        add(furthest);
        first = std::exchange(furthest, frame);
        heading = -heading;
    }
    add(static_cast<int>(frames.size()) - 1);
    return passes;
}

/// How far down a ledge may reach in a column, before it would be in his way.
double free_depth_px(double top_y, std::ptrdiff_t column, const Columns& columns, const Crossings& crossings) {
    const auto reach = static_cast<std::ptrdiff_t>(headroom_px / columns.width_px);
    double depth_px = endless_px;
    for (std::ptrdiff_t near = std::max<std::ptrdiff_t>(0, column - reach);
         near <= std::min(columns.count - 1, column + reach); ++near) {
        const double across = columns.x_of(near) - columns.x_of(column);
        const double room_px = std::sqrt(std::max(0.0, headroom_px * headroom_px - across * across));
        const auto next = std::ranges::upper_bound(crossings[near], top_y - 0.35 * room_px);
        if (next != crossings[near].end()) depth_px = std::min(depth_px, *next - room_px - top_y);
    }
    return depth_px;
}

/// Thickest in the middle, and jagged underneath.
void shape_underside(Land& ledge, std::span<const double> depths_px) {
    const auto seed = static_cast<std::uint64_t>(math::nearest_whole(ledge.top_ys.front()));
    for (std::size_t i = 0; i < depths_px.size(); ++i) {
        const double from_end_px = ledge.column_px * static_cast<double>(std::min(i, depths_px.size() - 1 - i));
        const double fullest_px = std::min({depths_px[i], 5 * std::sqrt(from_end_px) + 0.25 * from_end_px, 84.0});
        const double crag = 0.55 * noise_at(static_cast<double>(i) / 5, seed) + 0.45 * math::Random(seed + i).share();
        ledge.bottom_ys.push_back(ledge.top_ys[i] + fullest_px * mix(0.5, 1, crag));
    }
}

void add_ledges(std::vector<Land>& ledges, const ride::Ride& ride, std::pair<int, int> pass, const Land& mountain,
                const Columns& columns, const Crossings& crossings) {
    constexpr double overhang_px = 110;
    constexpr double shortest_px = 64;
    constexpr double least_height_px = 70;
    const auto [left_x, right_x] = std::minmax(ride.frames[pass.first].centre.x, ride.frames[pass.second].centre.x);
    if (right_x - left_x < shortest_px) return;
    const std::ptrdiff_t first = columns.of(left_x - overhang_px);
    std::vector<double> lowest(columns.of(right_x + overhang_px) - first + 1, -endless_px);
    walk_footing(ride, pass.first, pass.second, columns, [&](std::ptrdiff_t column, double y) {
        if (column >= first && column - first < std::ssize(lowest))
            lowest[column - first] = std::max(lowest[column - first], y);
    });
    const std::vector<double> top_ys = surface_under(lowest, columns.width_px, ledge_clearance_px, steepest_ledge);

    for (std::ptrdiff_t end = 0; end < std::ssize(top_ys); ++end) {
        Land ledge{columns.x_of(first + end), columns.width_px};
        std::vector<double> depths_px;
        double ridden_px = 0;
        for (; end < std::ssize(top_ys); ++end) {
            const double depth_px = free_depth_px(top_ys[end], first + end, columns, crossings);
            const double height_px = mountain.top_ys[first + end] - top_ys[end];
            if (depth_px < 3 || height_px < least_height_px) break;
            // The steep side of a loop needs none.
            const bool gentle = end > 0 && std::abs(lowest[end] - lowest[end - 1]) < 0.65 * columns.width_px;
            if (gentle) ridden_px += columns.width_px;
            ledge.top_ys.push_back(top_ys[end]);
            depths_px.push_back(std::min(depth_px, height_px - 40));
        }
        if (ridden_px < 0.7 * shortest_px || ledge.right_x() - ledge.left_x < shortest_px) continue;
        // A sliver would pass for a line of the track.
        if (4 * std::ranges::count_if(depths_px, [](double px) { return px > 28; }) < std::ssize(depths_px)) continue;
        shape_underside(ledge, depths_px);
        ledges.push_back(std::move(ledge));
    }
}

/// Each rider's path, and after a crash those of his body and his sled, which part.
std::vector<ride::Ride> ways_of(std::span<const ride::Ride> rides) {
    std::vector<ride::Ride> ways;
    for (const ride::Ride& ride : rides) {
        ways.push_back({ride.frames});
        if (!ride.crash_frame || ride.poses.empty()) continue;
        for (const physics::PointName point : {physics::butt, physics::nose}) {
            ride::Ride& way = ways.emplace_back();
            for (int frame = std::min(*ride.crash_frame, last_frame_of(ride)); frame <= last_frame_of(ride); ++frame)
                way.frames.push_back({posture_at(ride, frame).points[point]});
        }
    }
    return ways;
}

}  // namespace

double Land::top_at(double x) const {
    const double beyond_px = std::max({0.0, left_x - x, x - right_x()});
    const double y = between_columns(*this, top_ys, x);
    if (beyond_px == 0) return y;
    return y + beyond_px * mix(0.12, 0.42, noise_at(std::sqrt(beyond_px) / 14, x < left_x ? 3 : 4)) *
                   ease(0, foothill_px, beyond_px);
}

double Land::bottom_at(double x) const { return between_columns(*this, bottom_ys, x); }
double Land::room_at(double x) const { return between_columns(*this, rooms_px, x); }

Terrain::Terrain(std::span<const ride::Ride> ridden) {
    const std::vector<ride::Ride> rides = ways_of(ridden);
    Box box;
    for (const ride::Ride& ride : rides) {
        for (const ride::Frame& frame : ride.frames) box.include(frame.centre);
    }
    box = box.grown(foothill_px);
    if (!(length(box.size()) < 1e12)) return;
    const double column_px = std::max(8.0, box.size().x / most_columns);
    const Columns columns{box.low.x, column_px, static_cast<std::ptrdiff_t>(box.size().x / column_px) + 2};
    const Crossings crossings = crossings_of(rides, columns);
    Land mountain = mountain_under(rides, columns);
    // Between the lanes of an ensemble there is room only for slivers.
    for (const std::pair<int, int>& pass :
         ridden.size() == 1 ? passes_of(rides[0]) : std::vector<std::pair<int, int>>{})
        add_ledges(lands_, rides[0], pass, mountain, columns, crossings);

    std::vector<Box> boxes;
    boxes.reserve(lands_.size());
    for (const Land& ledge : lands_)
        boxes.push_back(
            {{ledge.left_x, std::ranges::min(ledge.top_ys)}, {ledge.right_x(), std::ranges::max(ledge.bottom_ys)}});
    ledges_ = BoxTree(boxes);
    lands_.push_back(std::move(mountain));
    for (Land& land : lands_) measure_rooms(land, columns, crossings);
}

std::vector<const Land*> Terrain::lands_in(const Box& box) const {
    std::vector<const Land*> found;
    for (const std::uint32_t place : ledges_.overlapping(box)) found.push_back(&lands_[place]);
    if (!lands_.empty()) found.push_back(&lands_.back());
    return found;
}

const Land* Terrain::land_under(Vec2 point, double reach_px) const {
    const Land* nearest = nullptr;
    for (const Land* land : lands_in({point, point + Vec2{0, reach_px}})) {
        const double down_px = land->top_at(point.x) - point.y;
        if (down_px < 0 || down_px > reach_px) continue;
        nearest = land;
        reach_px = down_px;
    }
    return nearest;
}

}  // namespace sledsong::scene
