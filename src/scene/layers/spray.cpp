// What the drums kick up: from the land just ahead of him, or else from his sled.

#include "scene/layers/brush.hpp"
#include "scene/motion.hpp"

namespace sledsong::scene {
namespace {

constexpr double spray_frames = 24;

struct Burst {
    Vec2 at;
    Vec2 up;
    Vec2 carried;  ///< In px a frame.
    double size = 1;
    double age = 0;  ///< From 0 to 1.
    math::Random random;

    /// Of a piece that is thrown so far, at an angle from upwards.
    Vec2 flung(double angle, double reach_px, double when) const {
        return at + turned(up, math::direction(angle)) * (reach_px * size * ease_out(0, 1, when)) +
               carried * (spray_frames * when * (1 - when / 2)) + Vec2{0, 9 * when * when};
    }
};

Burst burst_of(const Brush& brush, const ShownNote& note) {
    const World& world = brush.moment.world;
    const ride::Ride& ride = world.rides.back();
    const Vec2 velocity = velocity_at(ride, note.frame);
    Burst burst{.at = body_at(ride, note.frame) - unit(velocity) * 11,
                .up = -unit(velocity),
                .carried = velocity * 0.35,
                .size = brush.layer.size / 100 * mix(0.7, 1.15, world.pulse.loudness_of(note)),
                .age = (brush.moment.frame - note.frame + 1) / spray_frames,
                .random = math::Random(note.frame).branch(note.pitch)};
    const Vec2 ahead = body_at(ride, note.frame + burst.random.between(0, 9));
    const Land* land = brush.moment.has_land ? world.terrain.land_under(ahead, 75) : nullptr;
    if (land != nullptr) {
        burst.at = {ahead.x, land->top_at(ahead.x)};
        burst.up = {0, -1};
        burst.carried = {velocity.x * 0.2, 0};
    } else {
        burst.size *= 0.7;
    }
    return burst;
}

void draw_puff(Brush& brush, Pen& pen, Burst burst) {
    constexpr int balls = 7;
    for (int ball = 0; ball < balls; ++ball) {
        const double angle = mix(-1.35, 1.35, (ball + burst.random.share()) / balls);
        const double radius =
            burst.random.between(3.2, 6) * burst.size * ease_out(-0.15, 0.3, burst.age) * ease(1, 0.25, burst.age);
        pen.circle(burst.flung(angle, burst.random.between(8, 19), burst.age), radius);
    }
    if (shows(brush.line)) pen.stroke(brush.line, 0.4 * brush.layer.width).again();
    pen.fill(brush.fill);
}

void draw_fan(Brush& brush, Pen& pen, Burst burst, int count, double reach_px) {
    for (int i = 0; i < count; ++i) {
        const double angle = mix(-0.8, 0.8, (i + burst.random.share()) / count);
        const double own_px = reach_px * burst.random.between(0.5, 1);
        pen.segment(burst.flung(angle, own_px, burst.age * 0.6), burst.flung(angle, own_px, burst.age));
    }
    pen.stroke(shows(brush.line) ? brush.line : brush.fill, 1.5 * burst.size * ease(1, 0.1, burst.age));
}

void draw_glitter(Brush& brush, Pen& pen, Burst burst, int count, double reach_px) {
    for (int i = 0; i < count; ++i) {
        const double angle = 1.2 * burst.random.wobble();
        const Vec2 at = burst.flung(angle, reach_px * burst.random.between(0.4, 1), 0.2 + 0.8 * burst.age);
        pen.star(at, burst.random.between(2, 3.4) * burst.size * ease(0.8, 0, burst.age));
    }
    pen.fill(brush.layer.light ? brush.light : shows(brush.line) ? brush.line : brush.fill);
}

}  // namespace

void draw_spray(Brush& brush) {
    const Moment& moment = brush.moment;
    Pen pen = moment.track_pen();
    for (const ShownNote& note :
         moment.world.pulse.between(Role::drum, moment.frame - spray_frames + 1, moment.frame)) {
        const Burst burst = burst_of(brush, note);
        if (!moment.view.shows(burst.at, 150)) continue;
        switch (drum_of(note)) {
        case Drum::kick: draw_puff(brush, pen, burst); break;
        case Drum::snare: draw_fan(brush, pen, burst, 9, 34); break;
        case Drum::cymbal: draw_glitter(brush, pen, burst, 16, 70); break;
        case Drum::tick: draw_glitter(brush, pen, burst, 2, 20); break;
        }
    }
}

}  // namespace sledsong::scene
