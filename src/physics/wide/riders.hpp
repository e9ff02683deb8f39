#pragma once

#include <array>
#include <cstdint>

#include "math/lane_values.hpp"
#include "physics/rider.hpp"

namespace sledsong::physics {

/// What the search needs to know of a rider after each frame.
struct Glimpse {
    Vec2 centre;
    Vec2 velocity;
    double stress = 0;
    bool crashed = false;
    bool touching = false;
    bool scraping = false;  ///< With more than his runners and feet.
    bool on_first_line = false;
};

/// The riders of all lanes, as a kernel takes and leaves them.
template <class Number>
struct Riders {
    using Values = math::LaneArray<Number>;

    std::array<PointOf<Values>, point_count> points;
    Values centre_x, centre_y, velocity_x, velocity_y;
    Values stress;
    Values seated, sled_whole;  ///< 1 or 0.
    std::array<math::LaneBits, point_count> touching;
    math::LaneBits busy;

    /// Positions are kept as seen from `origin`.
    void put(std::size_t lane, const Rider& rider, Vec2 origin) {
        for (std::size_t i = 0; i < point_count; ++i) {
            const Point& from = rider.points[i];
            put_point(i, lane,
                      {from.x - origin.x, from.y - origin.y, from.prev_x - origin.x, from.prev_y - origin.y, from.vel_x,
                       from.vel_y});
        }
        seated.lanes[lane] = rider.seated ? 1 : 0;
        sled_whole.lanes[lane] = rider.sled_whole ? 1 : 0;
    }

    void put_point(std::size_t i, std::size_t lane, const Point& value) {
        points[i].x.lanes[lane] = static_cast<Number>(value.x);
        points[i].y.lanes[lane] = static_cast<Number>(value.y);
        points[i].prev_x.lanes[lane] = static_cast<Number>(value.prev_x);
        points[i].prev_y.lanes[lane] = static_cast<Number>(value.prev_y);
        points[i].vel_x.lanes[lane] = static_cast<Number>(value.vel_x);
        points[i].vel_y.lanes[lane] = static_cast<Number>(value.vel_y);
    }

    void stop(std::size_t lane) {
        // An idle lane is still computed, so it gets a rider whose numbers stay ordinary.
        put(lane, rider_at(), {});
        busy &= ~(1U << lane);
    }

    Rider rider(std::size_t lane, Vec2 origin) const {
        Rider rider{
            .stress = stress.lanes[lane], .seated = seated.lanes[lane] > 0, .sled_whole = sled_whole.lanes[lane] > 0};
        for (std::size_t i = 0; i < point_count; ++i) {
            const PointOf<Values>& from = points[i];
            rider.points[i] = {
                from.x.lanes[lane] + origin.x,      from.y.lanes[lane] + origin.y, from.prev_x.lanes[lane] + origin.x,
                from.prev_y.lanes[lane] + origin.y, from.vel_x.lanes[lane],        from.vel_y.lanes[lane]};
        }
        return rider;
    }

    /// All but `on_first_line`.
    Glimpse glimpse(std::size_t lane, Vec2 origin) const {
        const math::LaneBits gliding = touching[tail] | touching[nose] | touching[left_foot] | touching[right_foot];
        const math::LaneBits scraping = touching[peg] | touching[string] | touching[butt] | touching[shoulder] |
                                        touching[left_hand] | touching[right_hand];
        return {.centre = origin + Vec2{centre_x.lanes[lane], centre_y.lanes[lane]},
                .velocity = {velocity_x.lanes[lane], velocity_y.lanes[lane]},
                .stress = stress.lanes[lane],
                .crashed = seated.lanes[lane] == 0,
                .touching = ((gliding | scraping) >> lane & 1U) != 0,
                .scraping = (scraping >> lane & 1U) != 0};
    }
};

}  // namespace sledsong::physics
