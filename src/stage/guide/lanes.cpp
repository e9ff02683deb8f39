#include "stage/guide/lanes.hpp"

#include <algorithm>

#include "stage/guide/melody.hpp"

namespace sledsong::stage {
namespace {

/// Every jump comes down in his lane, however that slopes. Only a flip needs a speed of its own.
void aim_jumps(Wishes& wishes) {
    for (int hit = 0; hit + 1 < count_of(wishes.hits); ++hit) {
        Touch& touch = wishes.touches[hit];
        if (!touch.launch) continue;
        const int end = wishes.end_of_hop(hit);
        const auto frames = static_cast<int>(touch.flight_frames);
        const Vec2 from = wishes.lane[end - frames - 1];
        const double across = touch.somersault != 0 ? touch.launch->x : (wishes.lane[end - 1].x - from.x) / frames;
        const double drop_px = y_at(wishes.lane, from.x + across * frames) - from.y;
        touch.launch = {across, drop_px / frames - gravity * frames / 2};
    }
}

}  // namespace

double y_at(const std::vector<Vec2>& path, double x) {
    return std::ranges::lower_bound(path.begin(), path.end() - 1, x, {}, &Vec2::x)->y;
}

void follow_lane(Wishes& wishes, const Lane& lane) {
    const std::vector<double> rise = melody_rise(wishes);
    wishes.lane = lane.path;
    wishes.lane.resize(wishes.hits.back().frame + 1, lane.path.back());
    for (const Span leap : lane.leaps) {
        const int hit = wishes.hit_on(leap.last);
        if (hit == count_of(wishes.hits) || wishes.hits[hit].frame != leap.last) continue;
        wishes.fly_into(hit, leap.frames());
        wishes.touches[hit - 1].launch = Vec2{};
    }
    aim_jumps(wishes);
    for (int frame = 1; frame < count_of(wishes.frames); ++frame) {
        Wish& wish = wishes.frames[frame];
        if (wish.firm) continue;
        const int at = std::min(frame, count_of(wishes.lane) - 1);
        const double lift_px = wish.boost ? wishes.settings_at(frame).pitch_height_px / 2 * rise[frame] : 0;
        const Vec2 velocity = wishes.lane[at] - wishes.lane[at - 1] - Vec2{0, lift_px};
        wish = {.slope = math::angle_of(velocity),
                .speed = std::max(length(velocity), frame < Wishes::run_up_frames ? 0.4 : 2),
                .boost = wish.boost};
    }
}

}  // namespace sledsong::stage
