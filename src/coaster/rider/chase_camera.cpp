#include "coaster/rider/steadicam.hpp"
#include "scene/noise.hpp"
#include "scene/series.hpp"

namespace sledsong::coaster {

ChaseCamera::ChaseCamera(const Journey& journey, const Obstacles& obstacles, const std::vector<Bearing>& bearings)
    : journey_(&journey),
      near_course_(steadied(journey.middles, 5)),
      far_course_(steadied(journey.middles, 16)),
      sides_(steadied(journey.sides, 14)) {
    for (const Bearing& bearing : bearings) {
        senses_.push_back(bearing.sense);
        loops_.push_back(bearing.looping ? 1 : 0);
    }
    hastes_.resize(bearings.size());
    for (int frame = 0; frame <= journey.last_frame(); ++frame)
        hastes_[frame] = scene::ramp(3, 7,
                                     std::ssize(scene::hits_between(journey.playing.hits, frame - 20, frame + 20)) *
                                         (1.0 / std::ssize(journey.paths)));
    hastes_ = steadied(hastes_, 22);
    senses_ = steadied(senses_, 36);
    loops_ = scene::draped(loops_, 11);

    std::vector<std::vector<Vec3>> sights(bearings.size());
    for (const Strike& strike : journey.strikes)
        sights[std::lround(strike.seconds * frames_per_second)].push_back(strike.at.at(0, 0.1, 0));
    for (int frame = 0; frame <= journey.last_frame(); ++frame) {
        for (const std::vector<Vec3>& path :
             std::span(journey.paths).first(journey.spread_m > 0 ? journey.paths.size() : 1))
            sights[frame].push_back(path[frame] + upwards * 0.2);
        const auto is_blocked = [&](double width) {
            const Vec3 eye = shot_at(frame, width).eye.origin;
            return std::ranges::any_of(sights[frame], [&](Vec3 sight) { return obstacles.hides(eye, sight, 0.9); });
        };
        double width = 0.8 * loops_[frame];
        while (width < 1 && is_blocked(width)) width += 0.125;
        widths_.push_back(std::min(width, 1.0));
    }
    widths_ = scene::draped(widths_, 10);
}

Shot ChaseCamera::shot_at(double frame, double width) const {
    const Journey& journey = *journey_;
    const double loop = value_at(loops_, frame);
    const double sense = value_at(senses_, frame);
    const Vec3 subject = value_at(journey.middles, frame);
    const Vec3 anchor = on_a_lead(between(value_at(near_course_, frame), value_at(far_course_, frame), loop), subject,
                                  scene::mix(1, 3.6, loop));
    const Vec3 trend = value_at(far_course_, frame + 6) - value_at(far_course_, frame - 14);
    const double descent = math::angle_of({length(from_above(trend)) + 2, -trend.y});

    // It wanders a little, so that no two phrases are seen from one place.
    const std::uint64_t seed = journey.playing.seed();
    const double widest = journey.spread_m > 0 ? 0.9 : 1.5;
    const double round = scene::mix(scene::mix(0.38, 0.74, scene::noise_at(frame / 190, seed)), widest, width);
    const double behind = math::direction(round).x * sense;
    const double rise =
        std::max(0.07, scene::mix(0.16, 0.32, scene::noise_at(frame / 230, seed + 1)) +
                           std::min(0.5 * descent + 0.45 * std::max(descent - 0.3, 0.0), 0.8) * std::abs(behind) +
                           (0.028 + 0.03 * width) * journey.spread_m);
    // It stands back from quick notes, whose pads would flicker as they came past.
    const double boom_m = scene::mix(7 + 4.5 * value_at(hastes_, frame), 11.5, loop) + 1.15 * journey.spread_m +
                          3 * (1 - std::abs(sense));
    const Vec2 side = scene::unit(value_at(sides_, frame));
    const Vec2 rightwards = -quarter_turn(side);
    const Vec2 level = math::direction(rise);
    const Vec3 eye =
        anchor + at_height((side * std::sqrt(1 - behind * behind) - rightwards * behind) * level.x, level.y) * boom_m;
    const Vec3 aim = anchor + at_height(rightwards * (1.5 * sense * (1 - loop)), 0.13 * boom_m);
    return {axes_along(eye, aim - eye, upwards), math::radians(56)};
}

}  // namespace sledsong::coaster
