#include "stage/shapes/jumps.hpp"

#include "stage/shapes/traits.hpp"

namespace sledsong::stage {
namespace {

int ramp_frames(const Settings& settings, double flight_frames) {
    return (may_boost_pads(settings) ? 2 : 6) + static_cast<int>(flight_frames * flight_frames / 280);
}

int ceiling_ramp_frames(const Settings& settings) { return may_boost_pads(settings) ? 5 : 20; }

}  // namespace

int jump_frames(const Settings& settings, double size) {
    // He must be able to come down from it under the speed limit.
    const double longest = settings.riders > 1 ? 50 : 0.85 * settings.speed_limit_px_per_frame / gravity;
    return static_cast<int>(std::min((38 + 28 * size) * std::sqrt(std::sqrt(settings.big_jumps)), longest));
}

bool offer_jump(Offer& offer, int least_frames, int settling_frames) {
    // Where the hits are thinned anyway, it may as well take the time for its full height.
    const int wanted =
        follows_the_tune(offer.settings()) ? 0 : jump_frames(offer.settings(), offer.size() * offer.size()) - 14;
    const int frames = std::max(least_frames, offer.size() >= 1 ? jump_frames(offer.settings(), 0.8) : wanted);
    return offer.hop(frames + ramp_frames(offer.settings(), frames) + settling_frames, longest_hop_frames);
}

Touch& draw_jump(const Placement& placement, Wishes& wishes, const Jump& jump) {
    const int hit = wishes.hit_on(placement.marks.back());
    const int highest = jump_frames(wishes.settings_for(placement), boldness(placement));
    const int frames = std::min(
        wishes.hop_frames(hit - 1) - jump.settling_frames -
            ramp_frames(wishes.settings_for(placement), std::min(highest, wishes.hop_frames(hit - 1) * 9 / 10)),
        highest);
    const Span flight = wishes.fly_into(hit, frames);
    const bool boost = wishes.frames[flight.first].boost;
    // It follows the melody as far as it can and still arch well above both its ends.
    const double spare_px = std::max(0.0, flight.frames() * (flight.frames() - 35) * gravity / 2);
    const double lift_px = std::clamp(
        1.5 * wishes.settings_for(placement).pitch_height_px * wishes.hits[hit].step_semitones, -spare_px, spare_px);
    const double rising = gravity * flight.frames() / 2 + (lift_px - jump.drop_px) / flight.frames();
    const double pace = wishes.frames[flight.first].speed - (boost ? 0 : 0.3);
    const double across = jump.speed ? std::sqrt(std::max(0.0, *jump.speed * *jump.speed - rising * rising)) : pace;
    const Vec2 launch{std::max(across, 0.95 * rising), -rising};
    const int slowing_frames = static_cast<int>(12 * std::max(0.0, pace - length(launch)));
    wishes.set_speed({flight.first - ramp_frames(wishes.settings_for(placement), frames), flight.last},
                     length(launch) + (boost ? 0 : 0.2), boost ? 25 + slowing_frames : 45, 20);
    wishes.over(flight, [&](Wish& wish, double) { wish = {0, launch.x, 0, true, boost}; });
    wishes.touches[hit - 1].launch = launch;
    return wishes.touches[hit - 1];
}

bool offer_ceiling(Offer& offer, int turning_frames) {
    constexpr int least_frames = 22;
    constexpr int most_falling_frames = 38;
    return offer.hop(least_frames + ceiling_ramp_frames(offer.settings()) - 3 + turning_frames, longest_hop_frames) &&
           offer.hop(least_frames, most_falling_frames);
}

void draw_ceilings(const Placement& placement, Wishes& wishes) {
    constexpr double across = 5.6;
    constexpr double impact = 2.1;
    constexpr int most_rising_frames = 24;
    for (std::size_t mark = 1; mark + 1 < placement.marks.size(); mark += 2) {
        const int top = wishes.hit_on(placement.marks[mark]);
        const Span up = wishes.fly_into(
            top, std::min(wishes.hop_frames(top - 1) - ceiling_ramp_frames(wishes.settings_for(placement)),
                          most_rising_frames));
        const Span down{up.last, wishes.end_of_hop(top)};
        const Vec2 launch{across, -gravity * up.frames() - impact};
        const bool boost = wishes.frames[up.first].boost;
        wishes.set_speed({up.first - ceiling_ramp_frames(wishes.settings_for(placement)), down.last},
                         length(launch) + (boost ? 0 : 1.2), boost ? 25 : 70, 25);
        if (boost) wishes.ease_into({up.first - 30, up.first}, math::angle_of(launch) / 2);
        wishes.over(up, [&](Wish& wish, double) { wish = {math::angle_of(launch), across, 0, true, boost}; });
        wishes.over(down, [&](Wish& wish, double) { wish = {math::pi, across, 0, true, boost}; });
        wishes.ease_out_of({down.last, down.last + 25}, math::radians(15));

        // Half a back flip brings his runners up to the ceiling, and the other half brings them down again.
        wishes.touches[top - 1].launch = launch;
        wishes.touches[top - 1].somersault = -math::pi - math::angle_of(launch);
        wishes.fly_into(top + 1, down.frames() - 1.5);
        Touch& ceiling = wishes.touches[top];
        ceiling.changes_hand = wishes.touches[top + 1].changes_hand = true;
        ceiling.pad_slope = math::pi;
        ceiling.launch = {-across, 0};
        ceiling.somersault = math::pi;
        wishes.touches[top + 1].impact = wishes.tuning.hardest_impact;
    }
}

}  // namespace sledsong::stage
