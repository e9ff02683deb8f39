#include "scene/world.hpp"

#include "scene/clothes.hpp"
#include "scene/easing.hpp"

namespace sledsong::scene {
namespace {

/// He whoops in a long flight, and upside down.
double cheer_at(const ride::Ride& ride, double frame) {
    constexpr int reach = 10;
    int thrills = 0;
    for (int step = -reach; step <= reach; ++step) {
        const ride::Frame& near = ride.frames[std::clamp(static_cast<int>(frame) + step, 0, last_frame_of(ride))];
        if (!near.touching || std::abs(near.sled_angle) > 1.2) ++thrills;
    }
    return ease(1.5 * reach, 2 * reach, thrills);
}

}  // namespace

World::World(Track ridden)
    : track(std::move(ridden)),
      rides(ride::ride_track(track, ride::Detail::poses)),
      strokes(track),
      hits(track, rides) {}

std::span<const Cue> World::cues() const {
    if (!track.choreography) return {};
    return track.choreography->cues;
}

bool World::letters_its_title() const {
    return track.choreography && std::ranges::any_of(track.layers, [&](const Layer& layer) {
               return layer.name.ends_with("Title: " + track.label);
           });
}

Figure World::figure_at(int rider, double frame) const {
    const ride::Ride& ride = rides[rider];
    const Colour own = palette_of(Theme::paper).of_rider(rider);
    Figure figure{.posture = posture_at(ride, frame),
                  .velocity = velocity_at(ride, frame),
                  .cheer = cheer_at(ride, frame),
                  .wool = own,
                  .jacket = rides.size() > 1 ? own : clothes::jacket};
    // The physics gives him no head, so it is ours to keep out of the floor and the ceiling.
    const Vec2 shoulder = figure.posture.points[physics::shoulder];
    figure.head = strokes.pushed_clear(upright_head_of(figure.posture), head_radius_px, shoulder);

    const Hit* landing = hits.last_hit(rider, frame, 4);
    const bool blinking = (static_cast<int>(frame) + 37 * rider) % 130 >= 126;
    figure.eyes_shut = blinking || (landing != nullptr && landing->strength > 0.7 && landing->leisure > 0.5);
    return figure;
}

}  // namespace sledsong::scene
