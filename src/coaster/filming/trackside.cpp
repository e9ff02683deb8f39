#include "coaster/filming/trackside.hpp"

#include "scene/easing.hpp"

namespace sledsong::coaster {

Trackside::Trackside(const Vehicle& vehicle, const Caves& caves, std::span<const Cut> cuts, bool abreast)
    : journey_(&vehicle.journey()), course_(steadied(journey_->middles, 18)), aims_(steadied(journey_->middles, 6)) {
    constexpr int tries = 20;
    for (std::size_t i = 0; i < cuts.size(); ++i) {
        const int first = cuts[i].frame;
        const int last = i + 1 < cuts.size() ? cuts[i + 1].frame : journey_->last_frame();
        math::Random random = math::Random(journey_->playing.seed()).branch(first);
        Stand best;
        double least = 1e9;
        for (const double way : {1.0, journey_->is_coaster ? -1.0 : 1.0}) {
            const Stand stand = close_stand(first, last, way);
            const double cost = 7 + cost_of(stand, vehicle.obstacles(), caves);
            if (cost < least) std::tie(least, best) = std::pair(cost, stand);
        }
        for (int tried = 0; tried < tries && least > 0; ++tried) {
            const Stand stand = any_stand(first, last, abreast, random);
            const double cost = cost_of(stand, vehicle.obstacles(), caves);
            if (cost < least) std::tie(least, best) = std::pair(cost, stand);
        }
        stands_.push_back(best);
    }
}

Trackside::Stand Trackside::close_stand(int first_frame, int last_frame, double way) const {
    const double spread_m = journey_->spread_m;
    if (journey_->is_coaster) return {first_frame, last_frame, 1, 7, {5.5 * way, 3.6, 0}, true};
    return {first_frame, last_frame, 1, 11 + 2 * spread_m, {3.6 + spread_m, 1.5 + 0.5 * spread_m, 0}, true};
}

Trackside::Stand Trackside::any_stand(int first_frame, int last_frame, bool abreast, math::Random& random) const {
    const Journey& journey = *journey_;
    // It stands back from a large figure.
    double figure_m = 0;
    for (int frame = first_frame; frame <= last_frame; ++frame)
        figure_m = std::max(figure_m, length(journey.middles[frame] - course_[frame]));
    const double way = journey.is_coaster && random.chance(0.5) ? -1 : 1;
    const double out_m = (abreast ? random.between(14, 20) : random.between(6, 12)) + journey.spread_m + 1.2 * figure_m;
    const Vec2 side = journey.sides[(first_frame + last_frame) / 2];
    const double up_m = random.between(1, 4.5) + (journey.is_coaster ? 1 : random.between(0.7, 1.6) * journey.spread_m);
    // In a longer shot it must roll faster, or he would be lost in the distance.
    const double pace = std::clamp(1 - random.between(45, 95) / (last_frame - first_frame + 1), 0.0, 1.0);
    return {first_frame, last_frame, abreast ? 1 : pace, abreast ? 3 : random.between(2, 16),
            at_height(side * (way * out_m), up_m)};
}

Vec3 Trackside::eye_at(const Stand& stand, double frame) const {
    const double middle = (stand.first_frame + stand.last_frame) / 2.0;
    const double there = middle + stand.pace * (frame - middle) + stand.lead_frames;
    // It rises and sinks with him, as on a crane, which keeps the horizon behind him.
    const double y = scene::mix(value_at(course_, there).y, value_at(aims_, frame).y, 0.72);
    if (!stand.is_close) return at_height(from_above(value_at(course_, there)), y) + stand.offset;
    const Vec3 ahead = value_at(aims_, there);
    // It goes up a ramp before he does, or it would look at him from under it.
    const double lag = journey_->is_coaster ? 0.7 : 0.7 * scene::ease(2, -2, ahead.y - y);
    return at_height(from_above(ahead), scene::mix(ahead.y, y, lag)) +
           at_height(value_at(journey_->sides, there) * stand.offset.x, stand.offset.y);
}

double Trackside::cost_of(const Stand& stand, const Obstacles& obstacles, const Caves& caves) const {
    const Journey& journey = *journey_;
    double cost = 0;
    for (int frame = stand.first_frame; frame <= stand.last_frame; frame += 5) {
        const Vec3 eye = eye_at(stand, frame);
        const Vec3 subject = journey.paths.front()[frame];
        if (obstacles.hides(eye, subject, 1.2) || length(eye - subject) > 42) cost += 1;
        // From under a banked track, only the train's wheels would be seen.
        if (journey.is_coaster && dot(normalised(eye - subject), journey.ups[frame]) < -0.15) cost += 0.4;
        if (obstacles.is_near(eye, 0, 2.8) || length(eye - subject) < 3.5) cost += 8;
        if (!stand.is_close && caves.is_crossed_by(eye, subject)) cost += 30;
    }
    const auto frame_of = [](const Strike& strike) { return strike.seconds * frames_per_second; };
    for (auto strike = std::ranges::lower_bound(journey.strikes, stand.first_frame - 0.5, {}, frame_of);
         strike != journey.strikes.end() && frame_of(*strike) <= stand.last_frame; ++strike) {
        const Vec3 eye = eye_at(stand, frame_of(*strike));
        for (const Vec3 sight : {strike->at.origin, value_at(journey.paths.front(), frame_of(*strike))})
            cost += obstacles.hides(eye, sight, 1.2) ? 6 : 0;
        // The further behind it, the more of the sled the pad itself hides.
        const double behind = -dot(normalised(eye - strike->at.origin), strike->at.up);
        if (!journey.is_coaster) cost += 40 * std::max(0.0, behind - 0.2);
    }
    return cost;
}

Shot Trackside::shot_at(double frame) const {
    const Journey& journey = *journey_;
    const Stand& stand = *(std::ranges::upper_bound(stands_, static_cast<int>(frame), {}, &Stand::first_frame) - 1);
    const Vec3 eye = eye_at(stand, frame);
    const Vec3 subject = value_at(journey.middles, frame);
    // It zooms less than he moves, so that he is seen to come and go.
    const double distance_m = length(subject - eye);
    const double half_m = std::min(2 + 0.9 * journey.spread_m + 0.17 * distance_m, 0.75 * distance_m);
    const Vec3 aim = on_a_lead(value_at(aims_, frame + 2), subject, 0.3 * half_m) + upwards * (0.16 * half_m);
    return {axes_along(eye, aim - eye, upwards), 2 * math::angle_of({distance_m, half_m})};
}

}  // namespace sledsong::coaster
