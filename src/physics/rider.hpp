#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "math/vec2.hpp"

/// Line Rider 6.2, as linerider.com plays it. Every number here is lr-core's.
namespace sledsong::physics {

inline constexpr double gravity_px_per_frame2 = 0.175;

enum PointName : std::uint8_t { peg, tail, nose, string, butt, shoulder, right_hand, left_hand, left_foot, right_foot };
inline constexpr std::size_t point_count = 10;

inline constexpr std::array<Vec2, point_count> start_pose{
    {{0, 0}, {0, 5}, {15, 5}, {17.5, 0}, {5, 0}, {5, -5.5}, {11.5, -5}, {11.5, -5}, {10, 5}, {10, 5}}};
inline constexpr std::array<double, point_count> frictions{0.8, 0, 0, 0, 0.8, 0.8, 0.1, 0.1, 0, 0};

enum class StickKind : std::uint8_t {
    rod,
    binding,  ///< Holds him on the sled, and lets go when it is overstretched.
    strut,    ///< Only pushes.
};

struct Stick {
    StickKind kind;
    PointName a;
    PointName b;
};

/// The order matters, and so does the repeat of the right arm.
inline constexpr std::array<Stick, 22> sticks{{
    {StickKind::rod, peg, tail},
    {StickKind::rod, tail, nose},
    {StickKind::rod, nose, string},
    {StickKind::rod, string, peg},
    {StickKind::rod, peg, nose},
    {StickKind::rod, string, tail},
    {StickKind::binding, peg, butt},
    {StickKind::binding, tail, butt},
    {StickKind::binding, nose, butt},
    {StickKind::rod, shoulder, butt},
    {StickKind::rod, shoulder, left_hand},
    {StickKind::rod, shoulder, right_hand},
    {StickKind::rod, butt, left_foot},
    {StickKind::rod, butt, right_foot},
    {StickKind::rod, shoulder, right_hand},
    {StickKind::binding, shoulder, peg},
    {StickKind::binding, string, left_hand},
    {StickKind::binding, string, right_hand},
    {StickKind::binding, left_foot, nose},
    {StickKind::binding, right_foot, nose},
    {StickKind::strut, shoulder, left_foot},
    {StickKind::strut, shoulder, right_foot},
}};

inline constexpr double binding_endurance = 0.057;

struct StickLength {
    double rest_px;
    double breaking_share;  ///< Bindings only.
    double stress_per_share;
};

/// For a rider who starts on quarter pixels.
extern const std::array<StickLength, sticks.size()> stick_lengths;  // NOLINT(bugprone-dynamic-static-initializers)

/// `Real` is a double, or one double for each of several rides.
template <class Real>
struct PointOf {
    Real x, y;
    Real prev_x, prev_y;
    Real vel_x, vel_y;  ///< As the frame began: sticks and lines leave it alone.
};

template <class Real>
struct RiderOf {
    using Flag = decltype(Real{} < Real{});

    std::array<PointOf<Real>, point_count> points;
    Real stress;  ///< The last frame's greatest pull on a binding; above 1 it lets go.
    Flag seated;
    Flag sled_whole;
};

using Point = PointOf<double>;
using Rider = RiderOf<double>;

Rider rider_at(Vec2 position = {}, Vec2 velocity = {0.4, 0}, double angle_degrees = 0);

inline Vec2 position_of(const Point& point) { return {point.x, point.y}; }
inline bool crashed(const Rider& rider) { return !rider.seated || !rider.sled_whole; }

/// The mean of his points, which the sticks never move.
Vec2 centre_of(const Rider& rider);

/// The centre's velocity as the next frame begins, before gravity.
Vec2 velocity_of(const Rider& rider);

/// From the sled's tail to its nose.
inline Vec2 sled_axis_of(const Rider& rider) {
    return position_of(rider.points[nose]) - position_of(rider.points[tail]);
}

}  // namespace sledsong::physics
