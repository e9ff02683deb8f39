#include "math/trig.hpp"
#include "scene/easing.hpp"
#include "scene/effects/effects.hpp"
#include "scene/notation.hpp"

namespace sledsong::scene {
namespace {

constexpr double flash_frames = 12;
constexpr double quick_flash_frames = 6;
constexpr double held_light = 0.45;
constexpr double widest_flash_px = 130;
constexpr double ring_frames = 20;
constexpr double beam_frames = 30;
constexpr double pad_width_px = 3.6;
constexpr Colour white_heat = rgb(0xffffff);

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

/// Wide light would flash if it came more than three times a second.
double stateliness_of(const Hit& hit) { return ramp(0.68, 1, hit.leisure); }

void draw_flash(const Moment& moment, Pen& pen, const Hit& hit) {
    const double light = std::max(flash_of(hit, moment.frame), held_light_of(hit, moment.frame));
    if (light == 0) return;
    const Colour colour = moment.palette.of_pitch(hit.hue);
    const std::vector<Curve> lit = newly_lit(hit, moment.frame);
    if (lit.empty()) return;
    const double radius = moment.style.bloom * mix(26, mix(44, 66, hit.strength), stateliness_of(hit));
    pen.glow(mix(lit.front().from.at, lit.back().to.at, 0.5), radius,
             faded(colour, (moment.palette.is_dark() ? 0.85 : 0.55) * light));
}

/// A column of light goes up from a pad that he strikes from above.
void draw_beam(const Moment& moment, const Hit& hit) {
    const double age = moment.frame - hit.frame;
    const double left = ramp(beam_frames * mix(0.6, 1, hit.leisure), 0, age);
    const double half_px = mix(4, 9, stateliness_of(hit)) * mix(0.35, 1, left);
    const double height_px = moment.style.beams * mix(60, 130, hit.strength) * mix(0.5, 1, ease_out(0, 5, age));
    const auto whole = [&](Vec2 offset) {
        const Vec2 at = moment.view.to_picture(hit.at + offset);
        return Vec2{std::round(at.x), std::round(at.y)};
    };
    const Colour colour = moment.palette.of_pitch(hit.hue);
    // Narrower ones within it soften its sides.
    for (const double share : {1.0, 0.66, 0.3}) {
        const Box beam{whole({-share * half_px, -height_px * mix(1, 0.6, share)}), whole({share * half_px, 1.5})};
        if (left > 0 && hit.inward.y > 0.5)
            Pen(moment.list)
                .rectangle(beam)
                .blend(beam.low, faded(colour, 0), {beam.low.x, beam.high.y}, faded(colour, 0.34 * left));
    }
}

void draw_hit_ring(const Moment& moment, Pen& pen, const Hit& hit) {
    const double age = ramp(-1, mix(9, ring_frames, hit.leisure), moment.frame - hit.frame);
    const double radius = moment.style.rings * mix(15, 34, hit.strength * hit.leisure) * ease_out(-0.1, 1, age);
    if (age < 1) pen.circle(hit.at, radius).stroke(moment.palette.of_pitch(hit.hue), 1.5 * (1 - age) * (1 - age));
}

/// `flash` swells and whitens it.
void draw_lit_pad(const Moment& moment, Pen& pen, const Hit& hit, std::span<const Curve> curves, double usual_width,
                  double flash) {
    const bool glows = moment.palette.is_dark();
    const Colour colour = moment.palette.of_pitch(hit.hue);
    const double width = usual_width * (1 + flash * mix(0.3, 0.8, hit.strength));
    trace_pad(pen, moment.view, curves, width).stroke(colour, width);
    const double heat = colour == moment.palette.ink               ? 0
                        : glows && moment.palette.unlit.alpha == 0 ? mix(0.35, 1, flash)
                                                                   : (glows ? 1 : 0.6) * flash;
    if (heat == 0) return;
    trace_pad(pen, moment.view, curves, width)
        .stroke(mix(colour, white_heat, heat), width * mix(0.35, glows ? 0.7 : 0.4, flash));
}

/// It hangs under the place where he strikes, with its stem up to the pad.
void draw_pad_note(const Moment& moment, const Pen& pen, const Hit& hit) {
    const double space =
        moment.view.at_least(4.2, 15 * dot_px_of(moment.list.size) * std::min(1.0, moment.view.scale)) *
        moment.style.noteheads * (1 + 0.45 * flash_of(hit, moment.frame));
    const Vec2 across = -quarter_turn(hit.inward) * space;
    Pen own = pen.within(hit.at + hit.inward * 2, across, quarter_turn(across));
    const Colour colour = moment.palette.of_pitch(hit.hue);
    const Vec2 head{-0.54, 3.3};
    draw_stem(own, head, true, false, colour);
    trace_notehead(own, head);
    moment.frame < hit.frame ? own.fill(moment.palette.background).again().stroke(colour, 0.16) : own.fill(colour);
}

void draw_pad(const Moment& moment, Pen& pen, const Hit& hit, double width) {
    const Palette& palette = moment.palette;
    const View& view = moment.view;
    const Colour colour = palette.of_pitch(hit.hue);
    const double lit_px = hit.pad.lit_px(moment.frame - hit.frame);
    const bool all_lit = lit_px >= hit.pad.length_px();
    const bool near = view.scale >= least_glowing_scale;
    if (moment.style.noteheads > 0 && near) draw_pad_note(moment, pen, hit);
    if (palette.casing.alpha > 0 && near)
        trace_pad(pen, view, hit.pad.curves(), width).stroke(palette.casing, 1.3 * width);
    if (!all_lit && moment.style.hollow > 0) {
        trace_pad(pen, view, hit.pad.curves(), width).stroke(colour, width);
        pen.again().stroke(palette.unlit.alpha > 0 ? palette.unlit : palette.tint(colour, 0.14), width * 0.56);
    } else if (!all_lit) {
        trace_pad(pen, view, hit.pad.curves(), 0.45 * width).stroke(colour, 0.45 * width);
    }
    if (moment.frame < hit.frame) return;
    const std::vector<Curve> part = all_lit ? std::vector<Curve>{} : hit.pad.between(0, lit_px);
    const std::span<const Curve> lit = all_lit ? hit.pad.curves() : part;
    if (palette.is_dark() && near) draw_glow(pen, view, lit, width, 2 * width, faded(colour, 0.11), 3);
    const double flash = std::max(flash_of(hit, moment.frame), held_light_of(hit, moment.frame));
    if (flash == 0 || hit.pad.length_px() > Pad::dash_px) draw_lit_pad(moment, pen, hit, lit, width, 0);
    if (flash > 0) draw_lit_pad(moment, pen, hit, newly_lit(hit, moment.frame), width, flash);
}

void draw_takeoff_rings(Pen& pen, const Palette& palette, const Hit& hit, double frame) {
    for (const double delay : {0.0, 3.0}) {
        const double age = frame - hit.frame - delay;
        if (age < 0 || age >= ring_frames - delay) continue;
        const double left = ramp(ring_frames - delay, 0, age);
        const double radius = mix(4, delay == 0 ? 26 : 16, ease_out(0, ring_frames, age));
        pen.circle(hit.at, radius).stroke(faded(palette.of_pitch(hit.hue), left), 0.3 + 1.5 * left * left);
    }
}

/// From far off, every so often along the track.
void draw_afterglow(const Moment& moment, Pen& pen) {
    const double radius = 44 * dot_px_of(moment.list.size) / moment.view.scale;
    const Hit* last = nullptr;
    for (const Hit* hit : moment.world.hits.pads_in(moment.view.world())) {
        if (last != nullptr && length(hit->at - last->at) < 0.4 * radius) continue;
        last = hit;
        pen.glow(hit->at, radius, faded(moment.palette.of_pitch(hit->hue), 0.42 * moment.revealed));
    }
}

}  // namespace

void draw_flashes(const Moment& moment) {
    Pen pen = moment.track_pen();
    const Hits& hits = moment.world.hits;
    if (moment.revealed > 0 && moment.palette.is_dark()) draw_afterglow(moment, pen);
    for (const Hit* hit : hits.pads_in(moment.view.world().grown(widest_flash_px))) draw_flash(moment, pen, *hit);
    for (const Hit& hit : hits.between(moment.frame - beam_frames, moment.frame)) {
        if (!moment.view.shows(hit.at, 130)) continue;
        if (hit.kind == CueKind::takeoff) draw_takeoff_rings(pen, moment.palette, hit, moment.frame);
        if (is_hit(hit.kind) && moment.style.beams > 0) draw_beam(moment, hit);
        if (is_hit(hit.kind) && moment.style.rings > 0) draw_hit_ring(moment, pen, hit);
    }
}

void draw_pads(const Moment& moment, double least_width_px) {
    Pen pen = moment.track_pen();
    const double width = moment.view.at_least(pad_width_px * std::min(1.0, moment.style.pad_width),
                                              least_width_px * std::max(1.0, moment.style.pad_width));
    for (const Hit* hit : moment.world.hits.pads_in(moment.view.world().grown(4 * width + 16 * moment.style.noteheads)))
        draw_pad(moment, pen, *hit, width);
}

}  // namespace sledsong::scene
