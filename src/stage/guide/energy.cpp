#include "stage/guide/energy.hpp"

#include <algorithm>

namespace sledsong::stage {
namespace {

/// Of the grip, what is planned for. The rest is for mending.
constexpr double grip_share = 0.8;
/// He nears a bound on his speed in about so many frames.
constexpr double closing_frames = 14;

/// The slope on which his speed changes by `gain` a frame, with all the grip used. Grip is negative for a push.
double slope_for(double gain, double grip) {
    return math::angle_of({1, grip}) + math::arcsine(gain / (gravity * std::sqrt(1 + grip * grip)));
}

}  // namespace

std::vector<Wish> within_grip(const Wishes& wishes) {
    constexpr double slowing = 0.09;
    const Tuning& tuning = wishes.tuning;
    const double brake = grip_share * tuning.brake_grip;
    const double push = grip_share * tuning.push_grip;
    std::vector<Wish> frames = wishes.frames;
    std::vector<double> fastest(frames.size() + 1, frames.back().speed + 1);
    for (std::size_t i = frames.size(); i-- > 0;) {
        const Wish& wish = frames[i];
        const double own = wish.firm
                               ? wish.speed + 2.5
                               : std::min(wish.speed * tuning.plunge_haste,
                                          0.82 * wishes.settings_at(static_cast<int>(i)).speed_limit_px_per_frame);
        fastest[i] = std::min(std::max(own, wish.speed), fastest[i + 1] + slowing);
    }

    double speed = frames.front().speed;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        Wish& wish = frames[i];
        if (wish.firm || !wish.boost) {
            speed = wish.speed;
            continue;
        }
        const double ahead = fastest[std::min(i + static_cast<std::size_t>(closing_frames), frames.size())];
        const double most_gain = std::max((std::min(fastest[i], ahead) - speed) / closing_frames, -1.3 * slowing);
        const double least_gain = std::min((0.75 * wish.speed - speed) / closing_frames, 0.0);
        Vec2 weight = math::direction(wish.slope) * gravity;
        if (std::abs(wish.slope) > math::pi / 2 || weight.y - brake * weight.x > most_gain ||
            weight.y + push * weight.x < least_gain) {
            wish.slope = std::max(std::min(wish.slope, slope_for(most_gain, brake)), slope_for(least_gain, -push));
            weight = math::direction(wish.slope) * gravity;
        }
        const double load = std::max(0.0, weight.x);
        speed += weight.y + std::clamp(wish.speed - speed - weight.y, -brake * load, push * load);
        wish.speed = speed;
    }
    return frames;
}

std::vector<double> steepest_climbs(const Wishes& wishes) {
    constexpr double spare_angle = math::radians(5);
    constexpr double levelling_per_frame = math::radians(0.25);
    const Tuning& tuning = wishes.tuning;
    std::vector<double> steepest(wishes.frames.size() + 1, math::pi / 2);
    for (int hit = count_of(wishes.hits) - 1; hit >= 0; --hit) {
        const double frames = wishes.hop_frames(hit);
        const double flight_frames = wishes.touches[hit].flight_frames;
        const double lift = std::min(tuning.faintest_impact, tuning.crest_share * gravity * flight_frames) +
                            tuning.lightest_slide_load * std::max(0.0, frames - flight_frames - 3);
        const double own = math::pi / 2 - math::arcsine(std::min(0.7, lift / (gravity * frames))) - spare_angle;
        for (int frame = wishes.end_of_hop(hit) - 1; frame >= wishes.hits[hit].frame; --frame) {
            if (!wishes.frames[frame].firm) steepest[frame] = std::min(own, steepest[frame + 1] + levelling_per_frame);
        }
    }
    return steepest;
}

}  // namespace sledsong::stage
