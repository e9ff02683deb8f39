#include "scene/effects.hpp"

#include "math/random.hpp"
#include "math/trig.hpp"
#include "scene/camera.hpp"
#include "scene/curves.hpp"
#include "scene/easing.hpp"
#include "scene/motion.hpp"
#include "scene/strokes.hpp"

namespace sledsong::scene {
namespace {

constexpr double flash_frames = 12;
constexpr double quick_flash_frames = 6;
constexpr double held_light = 0.45;
constexpr double widest_flash_px = 38;
constexpr double ring_frames = 20;
constexpr double most_spark_frames = 30;
constexpr int trail_frames = 80;
constexpr double pad_width_px = 3.6;
constexpr Colour white = rgb(0xffffff);

struct Sky {
    double drift;  ///< As a share of the track's speed across the picture.
    double gap_dots;
    double radius_dots;
    double strength;
};

constexpr std::array<Sky, 2> skies{{{0.12, 210, 1.9, 0.3}, {0.35, 360, 3.2, 0.36}}};

void draw_speck(Pen& pen, math::Random random, Vec2 at, double radius, double strength, const Palette& palette,
                double frame) {
    radius *= random.between(0.6, 1.2);
    if (palette.glows) {
        const double twinkle = math::direction(random.between(0, math::full_turn) + frame * 0.07).y;
        strength *= 1.35 + 0.45 * twinkle;
        radius *= 0.75;
    }
    const Colour colour = palette.tint(palette.speck, strength);
    if (!random.chance(0.16)) {
        pen.circle(at, radius).fill(colour);
    } else if (palette.glows) {
        pen.star(at, radius * 4).fill(colour);
    } else {
        const double turn = random.between(0, math::pi) + frame * 0.015;
        for (int spoke = 0; spoke < 3; ++spoke) {
            const Vec2 arm = math::direction(turn + spoke * math::pi / 3) * (radius * 2.6);
            pen.segment(at - arm, at + arm);
        }
        pen.stroke(colour, radius * 0.6);
    }
}

/// 1 on the hit's frame, and 0 once the flash is over.
double flash_of(const Hit& hit, double frame) {
    const double left = ramp(mix(quick_flash_frames, flash_frames, hit.leisure), 0, frame - hit.frame);
    return frame < hit.frame ? 0 : left * (0.4 + 0.6 * left);
}

/// A held note keeps glowing under him while he slides.
double held_light_of(const Hit& hit, double frame) {
    const double age = frame - hit.frame;
    const int slide_frames = hit.pad.slide_frames();
    return age < 0 || slide_frames == 0 ? 0 : held_light * ramp(slide_frames + quick_flash_frames, slide_frames, age);
}

/// The part of a pad that he has just lit: all of a dash.
std::vector<Curve> newly_lit(const Hit& hit, double frame) {
    const double lit_px = hit.pad.lit_px(frame - hit.frame);
    return hit.pad.between(lit_px - Pad::dash_px, lit_px);
}

/// Traces what is in view of a pad, as a stroke of this width whose edge he rides on.
Pen& trace_pad(Pen& pen, const View& view, std::span<const Curve> curves, double width) {
    trace_curves(pen, curves, width / 2 - 0.05, view.world().grown(40 + width), view.scale);
    return pen;
}

/// Veils of one opacity, which crowd towards the pad.
void draw_glow(Pen& pen, const View& view, std::span<const Curve> curves, double width, double spread, Colour veil,
               int veils) {
    for (int i = 1; i <= veils; ++i) {
        const double out = static_cast<double>(i) / veils;
        trace_pad(pen, view, curves, width).stroke(veil, width + spread * out * (0.4 + 0.6 * out));
    }
}

void draw_flash(Pen& pen, const View& view, const Palette& palette, const Hit& hit, double frame) {
    const double light = std::max(flash_of(hit, frame), held_light_of(hit, frame));
    if (light == 0) return;
    const double spread = mix(18, widest_flash_px, hit.strength) * mix(0.7, 1, hit.leisure) *
                          (0.75 + 0.25 * ease_out(0, 6, frame - hit.frame));
    const Colour veil = faded(palette.of_pitch(hit.hue), 0.07 * light);
    draw_glow(pen, view, newly_lit(hit, frame), pad_width_px, spread, veil, 9);
}

/// `flash` swells and whitens it.
void draw_lit_pad(Pen& pen, const View& view, const Palette& palette, const Hit& hit, std::span<const Curve> curves,
                  double usual_width, double flash) {
    const Colour colour = palette.of_pitch(hit.hue);
    const double width = usual_width * (1 + flash * mix(0.3, 0.8, hit.strength));
    trace_pad(pen, view, curves, width).stroke(colour, width);
    const double heat = palette.glows ? mix(0.35, 1, flash) : 0.6 * flash;
    if (heat == 0) return;
    trace_pad(pen, view, curves, width)
        .stroke(mix(colour, white, heat), width * mix(0.35, palette.glows ? 0.7 : 0.4, flash));
}

void draw_pad(Pen& pen, const View& view, const Palette& palette, const Hit& hit, double frame, double width) {
    const Colour colour = palette.of_pitch(hit.hue);
    const double lit_px = hit.pad.lit_px(frame - hit.frame);
    const bool all_lit = lit_px >= hit.pad.length_px();
    if (!all_lit) {
        trace_pad(pen, view, hit.pad.curves(), width).stroke(colour, width);
        trace_pad(pen, view, hit.pad.curves(), width).stroke(palette.tint(colour, 0.14), width * 0.56);
    }
    if (frame < hit.frame) return;
    const std::vector<Curve> part = all_lit ? std::vector<Curve>{} : hit.pad.between(0, lit_px);
    const std::span<const Curve> lit = all_lit ? hit.pad.curves() : part;
    if (palette.glows && view.scale >= least_glowing_scale)
        draw_glow(pen, view, lit, width, 2 * width, faded(colour, 0.085), 4);
    const double flash = std::max(flash_of(hit, frame), held_light_of(hit, frame));
    if (flash == 0 || hit.pad.length_px() > Pad::dash_px) draw_lit_pad(pen, view, palette, hit, lit, width, 0);
    if (flash > 0) draw_lit_pad(pen, view, palette, hit, newly_lit(hit, frame), width, flash);
}

void draw_ring(Pen& pen, const Palette& palette, const Hit& hit, double frame) {
    for (const double delay : {0.0, 3.0}) {
        const double age = frame - hit.frame - delay;
        if (age < 0 || age >= ring_frames - delay) continue;
        const double left = ramp(ring_frames - delay, 0, age);
        const double radius = mix(4, delay == 0 ? 26 : 16, ease_out(0, ring_frames, age));
        pen.circle(hit.at, radius).stroke(faded(palette.of_pitch(hit.hue), left), 0.3 + 1.5 * left * left);
    }
}

void draw_burst(Pen& pen, const Palette& palette, const Hit& hit, double age) {
    const math::Random burst = math::Random(hit.frame).branch(hit.rider);
    const Colour colour = palette.of_pitch(hit.hue);
    const Vec2 slide = hit.velocity - hit.inward * dot(hit.velocity, hit.inward);
    const int count = static_cast<int>(mix(11, 32, hit.strength) * mix(0.45, 1, hit.leisure));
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
        const Colour own = mix(colour, white, random.between(0, palette.glows ? 0.6 : 0.3));
        const Vec2 at = place_at(age + 1);
        if (i % 5 == 0)
            pen.star(at, 2.6 * size).fill(own);
        else if (i % 2 == 0)
            pen.circle(at, 0.85 * size).fill(own);
        else
            pen.segment(place_at(std::max(0.1, age - 0.1)), at).stroke(own, 0.8 * size);
    }
}

}  // namespace

void draw_backdrop(DrawList& list, const View& view, const Palette& palette, double frame) {
    const double dot_px = dot_px_of(list.size);
    const double usual = usual_scale(list.size);
    Pen pen(list);
    for (std::size_t depth = 0; depth < skies.size(); ++depth) {
        const Sky& sky = skies[depth];
        // Being far off, it swells less than the track does when the camera closes in.
        const View far{view.window_px, view.centre * (sky.drift * usual / dot_px / sky.gap_dots),
                       dot_px * sky.gap_dots * mix(1, std::min(view.scale / usual, 4.0), sky.drift)};
        const Box cells = far.world().grown(0.1);
        const auto cell_of = [](double place) { return static_cast<std::int64_t>(std::floor(place)); };
        for (std::int64_t row = cell_of(cells.low.y); row <= cell_of(cells.high.y); ++row) {
            for (std::int64_t column = cell_of(cells.low.x); column <= cell_of(cells.high.x); ++column) {
                math::Random random = math::Random(depth).branch(row).branch(column);
                const Vec2 at{static_cast<double>(column) + random.share(), static_cast<double>(row) + random.share()};
                if (!far.shows(at, 0.1)) continue;
                draw_speck(pen, random, far.to_picture(at), sky.radius_dots * dot_px, sky.strength, palette, frame);
            }
        }
    }
}

void draw_trail(DrawList& list, const View& view, const Palette& palette, const ride::Ride& ride, int rider,
                const Hits& hits, double frame) {
    Pen pen(list, view);
    constexpr int step = 2;
    const int first = std::max(0, static_cast<int>(frame) - trail_frames + step) / step * step;
    for (int start = first; start < frame; start += step) {
        const double end = std::min<double>(start + step, frame);
        const Vec2 from = body_at(ride, start);
        const Vec2 to = body_at(ride, end);
        if (!view.shows(from, length(to - from) + 4)) continue;
        const double left = ramp(trail_frames, 0, frame - end);
        const Hit* landing = hits.last_hit(rider, start, 10 * trail_frames);
        const Colour colour = landing != nullptr ? palette.of_pitch(landing->hue) : palette.of_rider(rider);
        const double third = (end - start) / 3;
        pen.move(from).cubic(from + velocity_at(ride, start) * third, to - velocity_at(ride, end) * third, to);
        pen.stroke(palette.tint(colour, (palette.glows ? 0.7 : 0.5) * left * left), 0.3 + 1.2 * left * left * left);
    }
}

void draw_flashes(DrawList& list, const View& view, const Palette& palette, const Hits& hits, double frame) {
    Pen pen(list, view);
    for (const Hit* hit : hits.pads_in(view.world().grown(widest_flash_px)))
        draw_flash(pen, view, palette, *hit, frame);
    for (const Hit& hit : hits.between(frame - ring_frames, frame)) {
        if (hit.kind == CueKind::takeoff && view.shows(hit.at, 30)) draw_ring(pen, palette, hit, frame);
    }
}

void draw_pads(DrawList& list, const View& view, const Palette& palette, const Hits& hits, double frame,
               double least_width_px) {
    Pen pen(list, view);
    const double usual_width = view.at_least(pad_width_px, least_width_px);
    for (const Hit* hit : hits.pads_in(view.world().grown(4 * usual_width)))
        draw_pad(pen, view, palette, *hit, frame, usual_width);
}

void draw_sparks(DrawList& list, const View& view, const Palette& palette, const Hits& hits, double frame) {
    Pen pen(list, view);
    for (const Hit& hit : hits.between(frame - most_spark_frames, frame)) {
        if (is_hit(hit.kind) && view.shows(hit.at, 250)) draw_burst(pen, palette, hit, frame - hit.frame);
    }
}

}  // namespace sledsong::scene
