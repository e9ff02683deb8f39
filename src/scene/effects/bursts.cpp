#include "math/random.hpp"
#include "math/trig.hpp"
#include "scene/easing.hpp"
#include "scene/effects/effects.hpp"

namespace sledsong::scene {
namespace {

constexpr double most_spark_frames = 30;
constexpr double bead_waiting_frames = 100;
constexpr double bead_bursting_frames = 14;
constexpr Colour white_glint = rgb(0xffffff);

void draw_burst(Pen& pen, const Palette& palette, const Hit& hit, double age, double amount) {
    const math::Random burst = math::Random(hit.frame).branch(hit.rider);
    const Colour colour = palette.of_pitch(hit.hue);
    const Vec2 slide = hit.velocity - hit.inward * dot(hit.velocity, hit.inward);
    const int count = static_cast<int>(amount * mix(11, 32, hit.strength) * mix(0.45, 1, hit.leisure));
    for (int i = 0; i < count; ++i) {
        math::Random random = burst.branch(i);
        const double life =
            most_spark_frames * random.between(0.45, 1) * mix(0.75, 1, hit.strength) * mix(0.4, 1, hit.leisure);
        if (age >= life) continue;
        // Most fly up; a few are knocked off the pad's underside, where he does not hide them.
        const Vec2 side = hit.inward * (i % 3 == 2 ? 0.55 : -1);
        const double speed = random.between(0.35, 1) * mix(5, 11, hit.strength);
        const Vec2 kick = turned(side, math::direction(random.between(-1.3, 1.3))) * speed;
        const Vec2 carry = slide * random.between(0.1, 0.75);
        const auto place_at = [&](double frames) {
            // The air stops the kick quickly, and his own speed slowly.
            return hit.at + kick * (frames / (1 + frames / 6)) + carry * (frames / (1 + frames / 22)) +
                   Vec2{0, 0.022 * frames * frames};
        };
        const double size = random.between(0.7, 1.3) * mix(0.9, 1.25, hit.strength) * ease_out(life, 0, age);
        const Colour own = mix(colour, white_glint,
                               random.between(0, palette.is_dark()       ? 0.6
                                                 : colour == palette.ink ? 0
                                                                         : 0.3));
        const Vec2 at = place_at(age + 1);
        if (i % 5 == 0)
            pen.star(at, 2.6 * size).fill(own);
        else if (i % 2 == 0)
            pen.circle(at, 0.85 * size).fill(own);
        else
            pen.segment(place_at(std::max(0.1, age - 0.1)), at).stroke(own, 0.8 * size);
    }
}

void draw_bead(const Moment& moment, Pen& pen, const ShownNote& note) {
    constexpr int shards = 8;
    const ride::Ride& ride = moment.world.rides.front();
    const Vec2 velocity = velocity_at(ride, note.frame);
    // At the front of his sled.
    const Vec2 at = body_at(ride, note.frame) + unit(velocity) * 8;
    if (!moment.view.shows(at, 40)) return;
    const Palette& palette = moment.palette;
    const Colour colour = palette.of_pitch(note.pitch);
    const double age = moment.frame - note.frame;
    if (age < 0) {
        const double radius = moment.view.at_least(2.5, 7 * dot_px_of(moment.list.size)) *
                              ease_out(-bead_waiting_frames, 12 - bead_waiting_frames, age);
        if (palette.is_dark()) pen.glow(at, 3.6 * radius, faded(colour, 0.55));
        pen.circle(at, radius).fill(colour);
        if (palette.casing.alpha > 0) pen.again().stroke(palette.casing, 0.2 * radius);
        pen.circle(at - Vec2{0.3, 0.3} * radius, 0.3 * radius).fill(white_glint);
        return;
    }
    const double gone = ramp(-1, bead_bursting_frames, age);
    const Vec2 middle = at + velocity * (0.3 * age * (1 - gone / 2));
    const double reach = mix(4, 17, ease_out(0, 1, gone));
    pen.circle(middle, 0.8 * reach).stroke(colour, 1.6 * (1 - gone) * (1 - gone));
    for (int shard = 0; shard < shards; ++shard)
        pen.circle(middle + math::direction(note.frame + math::full_turn * shard / shards) * reach, 1.4 * (1 - gone));
    pen.fill(colour);
}

}  // namespace

void draw_sparks(const Moment& moment) {
    Pen pen = moment.track_pen();
    const double amount = moment.style.sparks * (moment.may_move() ? 1 : 0.3);
    for (const Hit& hit : moment.world.hits.between(moment.frame - most_spark_frames, moment.frame)) {
        if (is_hit(hit.kind) && moment.view.shows(hit.at, 250))
            draw_burst(pen, moment.palette, hit, moment.frame - hit.frame, amount);
    }
}

void draw_beads(const Moment& moment) {
    Pen pen = moment.track_pen();
    for (const ShownNote& note : moment.world.pulse.between(Role::tune, moment.frame - bead_bursting_frames + 1,
                                                            moment.frame + bead_waiting_frames))
        draw_bead(moment, pen, note);
}

void draw_shock(const Moment& moment, int climax_frame) {
    constexpr double shock_frames = 13;
    const double age = (moment.frame - climax_frame + 1) / shock_frames;
    if (age <= 0 || age >= 1 || !moment.may_move() || !moment.palette.is_dark()) return;
    const Vec2 at = moment.view.to_picture(body_at(moment.world.rides.front(), climax_frame));
    const double dot_px = dot_px_of(moment.list.size);
    // Veils of several widths make one soft band.
    for (const double width : {150.0, 110.0, 70.0, 30.0})
        Pen(moment.list)
            .circle(at, 1500 * dot_px * ease_out(0, 1.4, age))
            .stroke(faded(white_glint, 0.13 * (1 - age)), width * dot_px);
}

}  // namespace sledsong::scene
