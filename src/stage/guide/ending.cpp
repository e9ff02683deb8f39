#include "stage/guide/ending.hpp"

#include <algorithm>

namespace sledsong::stage {
namespace {

/// A line cannot bend down from a steep climb, so he must have levelled out by the last hit.
void level_out(Wishes& wishes, double steepest_degrees) {
    constexpr int levelling_frames = 90;
    constexpr double levelling_weight = 12;
    const int last_hit = wishes.hits.back().frame;
    wishes.over({last_hit - levelling_frames, last_hit}, [&](Wish& wish, double share) {
        const double steepest = -math::radians(mixed(75, steepest_degrees, share));
        if (wish.firm || wish.slope > steepest) return;
        wish.slope = steepest;
        wish.weight = std::max(wish.weight, share * levelling_weight);
    });
}

/// A hill takes his speed, and a ledge after it leaves room for error.
void run_out(Wishes& wishes, int slide_frames, bool is_wary) {
    constexpr double least_hill_frames = 65;
    constexpr double coasting_slowing = 0.1;
    const int last_hit = wishes.hits.back().frame;
    const Span span{last_hit + slide_frames, last_hit + slide_frames + Wishes::run_out_frames};
    wishes.frames.resize(span.last, wishes.frames.back());
    wishes.over({last_hit, span.first}, [&](Wish& wish, double) { wish.weight = wishes.tuning.firm_weight; });
    const Wish entry = wishes.frames[span.first - 1];
    // Without brakes he comes faster than was meant, and a buffer that he meets tail first throws him easily.
    const bool backwards =
        (std::ranges::count_if(wishes.touches, &Touch::changes_hand) % 2 == 1) != wishes.begins_backwards;
    const double closing_speed = entry.boost ? 1.6 : backwards ? 0.7 : is_wary ? 1.1 : 1.6;
    const double excess = std::max(0.0, entry.speed - closing_speed);
    const double hill_frames =
        entry.boost ? std::min(least_hill_frames, 14 + 14 * excess)
                    : std::clamp(entry.speed / coasting_slowing, least_hill_frames, 0.85 * span.frames());
    const double steepest = entry.boost ? math::radians(std::min(35.0, 7 * excess))
                                        : math::arcsine(std::min(excess / (hill_frames * gravity), 0.7));
    wishes.over(span, [&](Wish& wish, double share) {
        const double up = std::min(1.0, share * span.frames() / hill_frames);
        wish = {.slope = -steepest * eased(3.5 * up) * eased(3 - 3 * up),
                .speed = mixed(entry.speed, closing_speed, up),
                .boost = entry.boost,
                .weight = 3};
    });
}

/// He strikes the last chord hard, and its line sweeps up and throws him. A soft landing is added where he comes down.
void throw_up(Wishes& wishes, Vec2 launch, int flight_frames) {
    constexpr double ramp_load = 0.5;
    const Hit last = wishes.hits.back();
    const Wish entry = wishes.frames[last.frame - 1];
    const double from = std::clamp(math::wrapped(entry.slope), math::radians(-35), math::radians(50));
    const double to = math::angle_of(launch);
    const double turning = (entry.speed + length(launch)) / 2 * (from - to) / ramp_load;
    const double changing = std::abs(entry.speed - length(launch)) / 0.2;
    const Span ramp{last.frame, last.frame + static_cast<int>(std::clamp(std::max(turning, changing), 14.0, 44.0))};
    const Span flight{ramp.last, ramp.last + flight_frames};
    wishes.frames.resize(flight.last + Wishes::run_out_frames, entry);
    wishes.over(ramp, [&](Wish& wish, double share) {
        wish = {mixed(from, to, share), mixed(entry.speed, length(launch), share), 0, true, entry.boost};
    });
    wishes.over({flight.first, count_of(wishes.frames)},
                [&](Wish& wish, double) { wish = {0, launch.x, 0, false, entry.boost}; });
    wishes.over(flight, [](Wish& wish, double) { wish.firm = true; });

    Touch& touch = wishes.touches.back();
    const double impact = mixed(1.4, wishes.tuning.hardest_impact, last.intensity);
    if (last.on_note && entry.boost) touch.impact = std::max(touch.impact, impact);
    touch.flight_frames = flight_frames;
    touch.set = true;
    touch.launch = launch;
    wishes.hits.push_back(soft_landing(flight.last, last));
    wishes.touches.push_back({.impact = 1.3});
}

/// The leap takes all his speed, and he alights at its top.
void leap_to_perch(Wishes& wishes) {
    constexpr int sinking_frames = 9;
    const Hit& last = wishes.hits.back();
    const Wish& entry = wishes.frames[last.frame - 1];
    // Riders who rose steeply would be in each other's way.
    const double across = wishes.is_ensemble() ? 3.8 : 2.4;
    const double highest = wishes.is_ensemble() ? 5 : mixed(5.5, 8.5, last.intensity);
    Vec2 launch{across, -std::clamp(0.9 * entry.speed, 3.8, highest)};
    if (!entry.boost) launch = math::direction(math::radians(-40)) * (0.85 * entry.speed);
    throw_up(wishes, launch, static_cast<int>(-launch.y / gravity) + sinking_frames);
}

void fly_off(Wishes& wishes) {
    constexpr int flight_frames = 80;
    const Wish& entry = wishes.frames[wishes.hits.back().frame - 1];
    const double limit = wishes.settings_at(wishes.hits.back().frame).speed_limit_px_per_frame;
    const double speed = entry.boost ? std::min(std::max(1.15 * entry.speed, 9.0), 0.75 * limit) : 0.9 * entry.speed;
    const Vec2 launch = math::direction(math::radians(entry.boost ? -42 : -25)) * speed;
    // The search follows him for as long as he keeps under the limit.
    const double falling = std::sqrt(std::max(0.0, 0.8 * limit * limit - launch.x * launch.x));
    throw_up(wishes, launch, std::clamp(static_cast<int>((falling - launch.y) / gravity), 10, flight_frames));
}

/// He must come at the post fast, and through the air.
void charge(Wishes& wishes) {
    constexpr double least_speed = 8;
    constexpr double least_flight_frames = 7;
    const int last = count_of(wishes.hits) - 1;
    const int frame = wishes.hits[last].frame;
    if (wishes.frames[frame - 1].firm) return;
    const double speed = wishes.frames[frame - 1].boost ? least_speed : 0.75 * least_speed;
    if (wishes.frames[frame - 1].speed < speed) wishes.set_speed({frame - 8, frame}, speed, 50, 0);
    const double frames = std::min(least_flight_frames, wishes.hop_frames(last - 1) - 2.0);
    if (wishes.touches[last - 1].flight_frames < frames) wishes.fly_into(last, frames);
}

}  // namespace

void draw_ending(Wishes& wishes, std::optional<Ending> ending) {
    constexpr int longest_last_slide_frames = 60;
    wishes.ending = ending.value_or(Ending::rest);
    level_out(wishes, !ending || ending == Ending::crash ? 15 : 30);
    if (ending == Ending::rest || ending == Ending::reveal) leap_to_perch(wishes);
    if (ending == Ending::fly_off) fly_off(wishes);
    if (ending == Ending::crash) charge(wishes);
    if (ending == Ending::fly_off || ending == Ending::crash) wishes.end_frame = wishes.hits.back().frame;
    run_out(wishes, std::clamp(wishes.hits.back().held_frames / 2, 8, longest_last_slide_frames), !ending);
}

}  // namespace sledsong::stage
