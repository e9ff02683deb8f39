#pragma once

#include "stage/guide/guide.hpp"

/// An ensemble shares one course, and each rider keeps to a lane of it.
namespace sledsong::stage {

/// For each frame, where the first rider's figures take them all. It is gentle enough for any notes.
std::vector<Vec2> course_for(Staging staging, Vec2 start, const Settings& settings, const Tuning& tuning);

/// The next lane down, which gives way wherever the rider above has sunk under his own.
std::vector<Vec2> course_under(const Guide& above, double lane_px);

/// Of a path that goes only rightwards.
double y_at(const std::vector<Vec2>& path, double x);

/// Without boost nobody can hold a course, so each rider takes for his own the path of the one above.
std::vector<Vec2> course_along(const std::vector<Vec2>& path);

/// Puts the lane that lies `below_px` under the course in place of the rider's own ground.
void follow_course(Wishes& wishes, std::vector<Vec2> course, double below_px);

/// Without boost, a rider who must keep his height can mend his speed only by landing harder or more softly.
inline double impact_to_shed(double impact, double speed, double wanted_speed, const Tuning& tuning) {
    const double impact2 = impact * impact + tuning.shedding_share * (speed * speed - wanted_speed * wanted_speed);
    return std::sqrt(std::clamp(impact2, tuning.faintest_impact * tuning.faintest_impact,
                                tuning.hardest_impact * tuning.hardest_impact));
}

}  // namespace sledsong::stage
