#include "scene/world.hpp"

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

std::vector<std::vector<double>> distances_of(std::span<const ride::Ride> rides) {
    std::vector<std::vector<double>> all;
    for (const ride::Ride& ride : rides) {
        std::vector<double>& gone_px = all.emplace_back(1);
        for (std::size_t frame = 1; frame < ride.frames.size(); ++frame)
            gone_px.push_back(gone_px.back() + length(ride.frames[frame].centre - ride.frames[frame - 1].centre));
    }
    return all;
}

}  // namespace

World::World(Track ridden)
    : track(std::move(ridden)),
      rides(ride::ride_track(track, ride::Detail::poses)),
      distances_px(distances_of(rides)),
      hits(track, rides),
      strokes(track, false, hits.pad_ids()),
      pulse(track.choreography, hits.all()),
      seed(playing().seed()),
      terrain(strokes.has_hand_drawn_scenery() ? Terrain() : Terrain(rides)) {}

std::span<const Cue> World::cues() const {
    if (!track.choreography) return {};
    return track.choreography->cues;
}

Figure World::figure_at(int rider, double frame) const {
    const ride::Ride& ride = rides[rider];
    Figure figure{
        .posture = posture_at(ride, frame), .velocity = velocity_at(ride, frame), .cheer = cheer_at(ride, frame)};
    // The physics gives him no head, so it is ours to keep out of the floor and the ceiling.
    const Vec2 shoulder = figure.posture.points[physics::shoulder];
    figure.head = strokes.pushed_clear(upright_head_of(figure.posture), head_radius_px, shoulder);

    const Hit* landing = hits.last_hit(rider, frame, 4);
    const bool blinking = (static_cast<int>(frame) + 37 * rider) % 130 >= 126;
    figure.eyes_shut = blinking || (landing != nullptr && landing->strength > 0.7 && landing->leisure > 0.5);
    return figure;
}

}  // namespace sledsong::scene
