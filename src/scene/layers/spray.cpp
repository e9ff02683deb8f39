// The snow that the drums kick up from his runners.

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
    return {.at = posture_at(ride, note.frame).points[physics::tail],
            .up = unit(-unit(velocity) + Vec2{0, -0.6}, {0, -1}),
            .carried = velocity * 0.5,
            .size = brush.layer.size / 100 * mix(0.65, 1, world.pulse.loudness_of(note)),
            .age = (brush.moment.frame - note.frame + 1) / spray_frames,
            .random = math::Random(note.frame).branch(note.pitch)};
}

/// A mist, and grains that fly `spread` radians to either side.
void draw_powder(Brush& brush, Pen& pen, Burst burst, double spread, double reach_px) {
    const int grains = shows(brush.line) ? 12 : 30;
    const double left = ease(1, 0.1, burst.age);
    for (int veil = -1; veil <= 1 && !shows(brush.line); ++veil)
        pen.glow(burst.flung(0.5 * spread * veil, 0.5 * reach_px, burst.age), mix(7, 17, burst.age) * burst.size,
                 faded(brush.fill, 0.5 * left));
    for (int grain = 0; grain < grains; ++grain) {
        const double angle = spread * burst.random.wobble();
        const Vec2 at = burst.flung(angle, reach_px * burst.random.between(0.25, 1), 0.08 + 0.92 * burst.age);
        pen.circle(at, burst.random.between(0.35, 0.95) * burst.size * std::sqrt(left));
    }
    pen.fill(shows(brush.line) ? brush.line : faded(brush.fill, left));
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
        case Drum::kick: draw_powder(brush, pen, burst, 1.3, 26); break;
        case Drum::snare: draw_powder(brush, pen, burst, 0.4, 48); break;
        case Drum::cymbal: draw_glitter(brush, pen, burst, 16, 70); break;
        case Drum::tick: draw_glitter(brush, pen, burst, 2, 20); break;
        }
    }
}

}  // namespace sledsong::scene
