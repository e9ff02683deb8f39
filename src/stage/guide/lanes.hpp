#pragma once

#include "stage/guide/wishes.hpp"

/// Each rider of an ensemble keeps to a lane.
namespace sledsong::stage {

/// Of a path that goes only rightwards.
double y_at(const std::vector<Vec2>& path, double x);

/// Puts the lane in place of the rider's own ground.
void follow_lane(Wishes& wishes, const Lane& lane);

/// Without boost, a rider who must keep his height can mend his speed only by landing harder or more softly.
inline double impact_to_shed(double impact, double speed, double wanted_speed, const Tuning& tuning) {
    const double impact2 = impact * impact + tuning.shedding_share * (speed * speed - wanted_speed * wanted_speed);
    return std::sqrt(std::clamp(impact2, tuning.faintest_impact * tuning.faintest_impact,
                                tuning.hardest_impact * tuning.hardest_impact));
}

}  // namespace sledsong::stage
