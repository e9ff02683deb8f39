#include "scene/finale.hpp"

#include "scene/easing.hpp"
#include "scene/showing.hpp"

namespace sledsong::scene {

Finale::Finale(const World& world, const Box& stage_px, bool has_land) {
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
    const double scale = 0.9 * std::min(stage_px.size().x / box.size().x, stage_px.size().y / box.size().y);
    // On land it lies low, under as much sky as there is room for.
    const double spare_px = 0.9 * stage_px.size().y / scale - box.size().y;
    whole_ = View{stage_px, box.centre() - Vec2{0, has_land ? 0.3 * spare_px : 0}, scale};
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
