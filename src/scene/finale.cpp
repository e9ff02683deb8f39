#include "scene/finale.hpp"

#include "math/trig.hpp"
#include "scene/easing.hpp"
#include "scene/showing.hpp"

namespace sledsong::scene {
namespace {

Vec2 clearest_offset_px(const World& world, const View& whole, double radius_px) {
    constexpr int ways = 12;
    const Vec2 tip = whole.to_picture(body_at(world.rides.front(), world.last_frame()));
    const Box room = whole.window_px.grown(-1.2 * radius_px);
    const int step = 1 + world.last_frame() / 4000;
    double least = std::numeric_limits<double>::infinity();
    Vec2 best{0, -1.7 * radius_px};
    for (const double reach : {1.7, 2.4, 3.2}) {
        for (int way = 0; way < ways; ++way) {
            const Vec2 offset = math::direction(math::full_turn * way / ways) * (reach * radius_px);
            const Vec2 middle = tip + offset;
            // Near and above him is best.
            double cost = 3 * reach + offset.y / radius_px;
            for (const ride::Ride& ride : world.rides) {
                for (int frame = 0; frame <= last_frame_of(ride); frame += step)
                    cost += length(whole.to_picture(ride.frames[frame].centre) - middle) < 1.2 * radius_px ? 1 : 0;
            }
            if (cost < least && room.overlaps({middle, middle})) std::tie(least, best) = std::pair(cost, offset);
        }
    }
    return best;
}

}  // namespace

Finale::Finale(const World& world, Size size, const Box& stage_px, bool has_land) {
    // Whoever has drawn on by hand wants the camera to go on with him.
    constexpr int ending_frames = 11 * frames_per_second;
    constexpr double most_drift_px = 100;
    constexpr double shortest_tail_frames = 1.4 * frames_per_second;
    if (!world.track.choreography) return;
    const Ending ending = world.track.choreography->settings.ending;
    const int last_hit = last_hit_frame(*world.track.choreography);
    const int end = world.last_frame();
    const double tail_frames = end - last_hit;
    const bool rides_on = tail_frames > ending_frames &&
                          length(path_box(world.rides.front(), last_hit + ending_frames, end).size()) > most_drift_px;
    if (last_hit == 0 || rides_on || tail_frames < shortest_tail_frames) return;
    if (ending == Ending::fly_off) halt_frame_ = last_hit + 0.4 * frames_per_second;
    if (ending != Ending::reveal) return;

    Box box;
    for (const ride::Ride& ride : world.rides) box.include(path_box(ride, 0, end).grown(60));
    const double scale = 0.94 * std::min(stage_px.size().x / box.size().x, stage_px.size().y / box.size().y);
    // On land it lies low, under as much sky as there is room for.
    const double spare_px = 0.94 * stage_px.size().y / scale - box.size().y;
    whole_ = View{stage_px, box.centre() - Vec2{0, has_land ? 0.2 * spare_px : 0}, scale};
    medallion_offset_px_ = clearest_offset_px(world, *whole_, medallion_radius_dots * dot_px_of(size));
    first_frame_ = last_hit + std::min(1.3 * frames_per_second, 0.24 * tail_frames);
    last_frame_ = first_frame_ + std::min(2.4 * frames_per_second, 0.46 * tail_frames);
}

double Finale::camera_frame(double frame) const {
    constexpr double braking_frames = 20;
    if (!halt_frame_ || frame <= *halt_frame_) return frame;
    const double past = frame - *halt_frame_;
    return *halt_frame_ + past / (1 + past / braking_frames);
}

double Finale::share_at(double frame) const { return whole_ ? ease(first_frame_, last_frame_, frame) : 0; }

View Finale::revealed(const View& view, Vec2 rider, double frame) const {
    if (!whole_ || frame <= first_frame_) return view;
    const double share = share_at(frame);
    const double scale = view.scale * std::pow(whole_->scale / view.scale, share);
    const Vec2 rider_px = mix(view.to_picture(rider), whole_->to_picture(rider), share);
    return {view.window_px, rider - (rider_px - view.window_px.centre()) * (1 / scale), scale};
}

}  // namespace sledsong::scene
