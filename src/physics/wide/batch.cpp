#include "physics/wide/batch.hpp"

#include <algorithm>

#include "physics/solver.hpp"

namespace sledsong::physics {
namespace {

/// Covers the rounding of the single-precision sieve and of the boxes many times over.
constexpr double slack_px = 0.01;
constexpr double sieve_reach_px = Shortlist::reach_px + slack_px;

using Floats = float __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));

/// Finds, for all of a rider's points at once, the lines that each might touch.
class Sieve {
public:
    static constexpr std::size_t most_lines = 31;

    Sieve(const Batch& batch, std::size_t lane)
        : origin_{batch.points[0].x.lanes[lane], batch.points[0].y.lanes[lane]} {
        for (std::size_t i = 0; i < point_count; ++i) {
            const PointOf<LaneValues>& point = batch.points[i];
            x_[i / 4][i % 4] = static_cast<float>(point.x.lanes[lane] - origin_.x);
            y_[i / 4][i % 4] = static_cast<float>(point.y.lanes[lane] - origin_.y);
        }
    }

    void sift(const Surface& surface, std::size_t place) {
        const Vec2 offset = origin_ - Vec2{surface.x, surface.y};
        const Vec2 normal{surface.normal_x, surface.normal_y};
        const Vec2 tangent = quarter_turn(normal);
        const double span_px = dot(tangent, {surface.dx, surface.dy});
        const double middle = span_px * (surface.along_from + surface.along_to) / 2;
        const auto half_span =
            static_cast<float>(std::abs(span_px) * (surface.along_to - surface.along_from) / 2 + sieve_reach_px);
        const auto half_depth = static_cast<float>(line_depth_px / 2 + sieve_reach_px);
        const auto depth_at_origin = static_cast<float>(dot(normal, offset) - line_depth_px / 2);
        const auto along_at_origin = static_cast<float>(dot(tangent, offset) - middle);
        const auto normal_x = static_cast<float>(normal.x);
        const auto normal_y = static_cast<float>(normal.y);
        for (std::size_t i = 0; i < group_count; ++i) {
            const Floats depth = x_[i] * normal_x + y_[i] * normal_y + depth_at_origin;
            const Floats along = y_[i] * normal_x - x_[i] * normal_y + along_at_origin;
            const Ints within = (depth * depth < half_depth * half_depth) & (along * along < half_span * half_span);
            places_[i] |= within & (1 << place);
        }
    }

    /// Bit i is set where the point might touch the line sifted at place i.
    unsigned places(std::size_t point) const { return static_cast<unsigned>(places_[point / 4][point % 4]); }

private:
    static constexpr std::size_t group_count = (point_count + 3) / 4;

    Vec2 origin_;
    std::array<Floats, group_count> x_{}, y_{};
    std::array<Ints, group_count> places_{};
};

Point point_in_lane(const PointOf<LaneValues>& point, std::size_t lane) {
    return {point.x.lanes[lane],      point.y.lanes[lane],     point.prev_x.lanes[lane],
            point.prev_y.lanes[lane], point.vel_x.lanes[lane], point.vel_y.lanes[lane]};
}

Vec2 position_in_lane(const PointOf<LaneValues>& point, std::size_t lane) {
    return {point.x.lanes[lane], point.y.lanes[lane]};
}

void put_in_lane(const Surface& value, SurfaceOf<LaneValues>& surface, std::size_t lane) {
    surface.x.lanes[lane] = value.x;
    surface.y.lanes[lane] = value.y;
    surface.dx.lanes[lane] = value.dx;
    surface.dy.lanes[lane] = value.dy;
    surface.normal_x.lanes[lane] = value.normal_x;
    surface.normal_y.lanes[lane] = value.normal_y;
    surface.inverse_length2.lanes[lane] = value.inverse_length2;
    surface.along_from.lanes[lane] = value.along_from;
    surface.along_to.lanes[lane] = value.along_to;
    surface.push_x.lanes[lane] = value.push_x;
    surface.push_y.lanes[lane] = value.push_y;
}

/// Makes `batch.tests`, which are those of a point in `cell`, that point's shortlist.
void write_shortlist(Batch& batch, std::size_t point, std::size_t lane, Cell cell) {
    Shortlist& list = batch.shortlists[point];
    std::vector<std::uint32_t>& tests = batch.tests;
    const LaneBits bit = 1U << lane;
    const std::size_t length = std::min(tests.size(), Shortlist::capacity);
    list.listed |= bit;
    list.overflowed = length < tests.size() ? list.overflowed | bit : list.overflowed & ~bit;
    list.longest = std::max({list.longest, length, std::size_t{1}});
    list.length.lanes[lane] = static_cast<double>(length);
    // A point on the very edge is listed again, so that rounding cannot put it in the wrong cell.
    constexpr double edge_px = 1e-5;
    list.cell_left.lanes[lane] = cell.x * cell_size_px + edge_px;
    list.cell_right.lanes[lane] = (cell.x + 1) * cell_size_px - edge_px;
    list.cell_top.lanes[lane] = cell.y * cell_size_px + edge_px;
    list.cell_bottom.lanes[lane] = (cell.y + 1) * cell_size_px - edge_px;
    if (tests.size() > 1) std::ranges::sort(tests);
    for (std::size_t i = 0; i < length; ++i) {
        const std::uint32_t line = Course::line_of(tests[i]);
        put_in_lane(batch.courses[lane].surface(line), list.entries[i].surface, lane);
        list.entries[i].line.lanes[lane] = line;
    }
}

/// Fills `batch.tests` with those of a point at `position` against the lines within `reach_px`, and returns its cell.
Cell find_tests(Batch& batch, std::size_t lane, Vec2 position, double reach_px) {
    const Cell cell = cell_of(position);
    batch.courses[lane].find_near(Box{position, position}.grown(reach_px), batch.near);
    batch.tests.clear();
    for (const std::uint32_t line : batch.near) batch.courses[lane].append_tests(line, cell, batch.tests);
    return cell;
}

/// One point's turn against the lines, in one lane.
struct Turn {
    Point point;
    Box visited;
    double lowest_line = Batch::no_line;
};

/// It is the true turn if the point stays within `reach_px` of where it began.
Turn take_turn(Batch& batch, std::size_t lane, const Point& start, double friction, double reach_px) {
    Turn turn{start, {position_of(start), position_of(start)}};
    find_tests(batch, lane, position_of(start), reach_px);
    std::ranges::sort(batch.tests);
    for (const std::uint32_t test : batch.tests) {
        const std::uint32_t line = Course::line_of(test);
        if (!touch(turn.point, friction, batch.courses[lane].surface(line))) continue;
        turn.lowest_line = std::min<double>(turn.lowest_line, line);
        turn.visited.include(position_of(turn.point));
    }
    return turn;
}

void list_lane(Batch& batch, std::size_t lane) {
    Course& course = batch.courses[lane];
    Box box;
    for (const PointOf<LaneValues>& point : batch.points) box.include(position_in_lane(point, lane));
    course.find_near(box.grown(sieve_reach_px), batch.near);
    if (batch.near.empty()) return;
    if (batch.near.size() > Sieve::most_lines) {
        for (std::size_t point = 0; point < point_count; ++point) batch.relist(point, 1U << lane);
        return;
    }

    Sieve sieve(batch, lane);
    for (std::size_t place = 0; place < batch.near.size(); ++place)
        sieve.sift(course.surface(batch.near[place]), place);
    for (std::size_t point = 0; point < point_count; ++point) {
        if (sieve.places(point) == 0) continue;
        const Cell cell = cell_of(position_in_lane(batch.points[point], lane));
        batch.tests.clear();
        math::for_each_bit(sieve.places(point),
                           [&](std::size_t place) { course.append_tests(batch.near[place], cell, batch.tests); });
        write_shortlist(batch, point, lane, cell);
    }
}

}  // namespace

void Batch::list_all() {
    math::for_each_bit(busy, [this](std::size_t lane) { list_lane(*this, lane); });
}

void Batch::relist(std::size_t point, LaneBits lanes) {
    math::for_each_bit(lanes, [&](std::size_t lane) {
        const Vec2 position = position_in_lane(points[point], lane);
        shortlists[point].anchor_x.lanes[lane] = position.x;
        shortlists[point].anchor_y.lanes[lane] = position.y;
        write_shortlist(*this, point, lane, find_tests(*this, lane, position, sieve_reach_px));
    });
}

void Batch::collide_fully(std::size_t point, LaneBits lanes, const PointOf<LaneValues>& before) {
    // Any line filed in the nine cells has a part within two cells of him; the third is to spare.
    constexpr double whole_reach_px = 3 * cell_size_px;
    constexpr double usual_reach_px = 4.5;
    math::for_each_bit(lanes, [&](std::size_t lane) {
        const Point start = point_in_lane(before, lane);
        Turn turn = take_turn(*this, lane, start, frictions[point], usual_reach_px + slack_px);
        const Vec2 moved_px = turn.visited.size();
        if (std::max(moved_px.x, moved_px.y) > usual_reach_px)
            turn = take_turn(*this, lane, start, frictions[point], whole_reach_px);

        put_point(point, lane, turn.point);
        if (turn.lowest_line == no_line) return;
        touching[point] |= 1U << lane;
        lowest_line_touched.lanes[lane] = std::min(lowest_line_touched.lanes[lane], turn.lowest_line);
        LaneSweep& sweep = sweeps[point];
        sweep.left.lanes[lane] = std::min(sweep.left.lanes[lane], turn.visited.low.x);
        sweep.right.lanes[lane] = std::max(sweep.right.lanes[lane], turn.visited.high.x);
        sweep.top.lanes[lane] = std::min(sweep.top.lanes[lane], turn.visited.low.y);
        sweep.bottom.lanes[lane] = std::max(sweep.bottom.lanes[lane], turn.visited.high.y);
    });
}

}  // namespace sledsong::physics
