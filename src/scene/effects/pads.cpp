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

/// Soft light all along it.
void draw_glow(Pen& pen, const View& view, const Pad& pad, double lit_px, double width, Colour colour) {
    const double pitch_px = 2.2 * width;
    const int count = static_cast<int>(std::min(lit_px / pitch_px, 400.0));
    const std::vector<Curve> lit = pad.between(0, lit_px);
    auto curve = lit.begin();
    for (int i = 0; i <= count && !lit.empty(); ++i) {
        const double along_px = lit.front().along_px + lit_px * (i + 0.5) / (count + 1);
        while (&*curve != &lit.back() && (curve + 1)->along_px < along_px) ++curve;
        const Vec2 at =
            mix(curve->from.at, curve->to.at, ramp(0, length_of(*curve) + 1e-9, along_px - curve->along_px)) +
            curve->from.inward * (width / 2);
        if (view.shows(at, 4 * width)) pen.glow(at, 3.4 * width, colour);
    }
}

/// What he has long left, or is far from, stands back, so that his next pads stand out.
double prominence_of(const Moment& moment, const Hit& hit) {
    if (moment.is_still() || moment.style.hollow == 0) return 1;
    const double age = moment.frame - hit.frame;
    const double own =
        age < 0 ? mix(0.55, 1, ease(-95, -55, age)) : mix(0.7, 1, ease(150, 90, age - hit.pad.slide_frames()));
    return mix(own, 1, moment.revealed);
}

/// Wide light would flash if it came more than three times a second.
double stateliness_of(const Hit& hit) { return ramp(0.8, 1, hit.leisure); }

void draw_flash(const Moment& moment, Pen& pen, const Hit& hit) {
    const double light = std::max(flash_of(hit, moment.frame), held_light_of(hit, moment.frame));
    if (light == 0) return;
    const Colour colour = moment.palette.of_pitch(hit.hue);
    const std::vector<Curve> lit = newly_lit(hit, moment.frame);
    if (lit.empty()) return;
    const double quick_px = std::min(30.0, 140 * dot_px_of(moment.list.size) / moment.view.scale);
    const double radius = moment.style.bloom * mix(quick_px, mix(54, 80, hit.strength), stateliness_of(hit));
    const Vec2 middle = mix(lit.front().from.at, lit.back().to.at, 0.5);
    pen.glow(middle, radius, faded(colour, (moment.palette.is_dark() ? 0.9 : 0.55) * light));
    if (moment.palette.is_dark()) pen.glow(middle, 0.55 * radius, faded(white_heat, 0.85 * light * light));
}

/// A column of light goes up from a pad that he strikes from above.
void draw_beam(const Moment& moment, Pen& pen, const Hit& hit) {
    constexpr int glows = 12;
    const double age = moment.frame - hit.frame;
    const double left = ramp(beam_frames * mix(0.6, 1, hit.leisure), 0, age);
    const double radius_px = mix(9, 14, stateliness_of(hit));
    const double height_px = moment.style.beams * mix(45, 70, hit.strength) * mix(0.4, 1, ease_out(0, 6, age));
    const Colour colour = mix(moment.palette.of_pitch(hit.hue), white_heat, 0.25);
    for (int i = 0; i < glows && hit.inward.y > 0.5; ++i) {
        const double share = static_cast<double>(i) / glows;
        pen.glow(hit.at - Vec2{0, share * height_px}, radius_px * mix(0.7, 1.2, share),
                 faded(colour, 0.4 * left * left * (1 - share)));
    }
}

/// As a cartoonist shows a blow: a fan of strokes, so many to each side of `way`.
void trace_dashes(Pen& pen, Vec2 at, Vec2 way, double from_px, double to_px, int each_side) {
    for (int dash = -each_side; dash <= each_side; ++dash) {
        const Vec2 out = turned(way, math::direction(1.05 * dash / each_side));
        pen.segment(at + out * from_px, at + out * (dash % 2 == 0 ? to_px : mix(from_px, to_px, 0.6)));
    }
}

void draw_hit_ring(const Moment& moment, Pen& pen, const Hit& hit) {
    const double age = ramp(-1, mix(7, 13, hit.leisure), moment.frame - hit.frame);
    const double radius = moment.style.rings * mix(15, 34, hit.strength * hit.leisure) * ease_out(-0.1, 1, age);
    const Colour colour = mix(moment.palette.of_pitch(hit.hue), white_heat, moment.palette.is_dark() ? 0.55 : 0);
    if (age >= 1) return;
    if (moment.style.wobble > 0) {
        trace_dashes(pen, hit.at, hit.inward, radius * mix(0.6, 1.2, age), 1.3 * radius, 3);
    } else {
        pen.circle(hit.at, radius);
    }
    pen.stroke(colour, (moment.palette.is_dark() ? 3 : 1.6) * (1 - age));
}

/// `flash` swells and whitens it.
void draw_lit_pad(const Moment& moment, Pen& pen, const Hit& hit, std::span<const Curve> curves, double usual_width,
                  double flash) {
    const bool glows = moment.palette.is_dark();
    const Colour colour = moment.palette.of_pitch(hit.hue);
    const double opacity = prominence_of(moment, hit);
    const double width = usual_width * (1 + flash * mix(0.55, 1, hit.strength));
    trace_pad(pen, moment.view, curves, width).stroke(faded(colour, opacity), width);
    const double heat = colour == moment.palette.ink ? 0
                        : glows                      ? mix(0.42 * (1 - moment.revealed), 1, std::sqrt(flash))
                                                     : 0.7 * flash;
    if (heat > 0)
        pen.again().stroke(faded(mix(colour, white_heat, heat), opacity), width * mix(0.36, glows ? 0.82 : 0.5, flash));
}

/// A plain line thickens as under a pen that is pressed harder, with no step.
void draw_swell(const Moment& moment, Pen& pen, const Hit& hit, double usual_width, double flash) {
    constexpr int strokes = 8;
    const double end_px = std::min(hit.pad.lit_px(moment.frame - hit.frame), hit.pad.length_px());
    const double span_px = std::min(end_px, Pad::dash_px);
    for (int stroke = 1; stroke <= strokes; ++stroke) {
        const double share = static_cast<double>(stroke) / strokes;
        const double inset_px = 0.42 * span_px * share * share;
        const double width = usual_width * (1 + 0.7 * flash * share);
        trace_pad(pen, moment.view, hit.pad.between(end_px - span_px + inset_px, end_px - inset_px), width)
            .stroke(moment.palette.of_pitch(hit.hue), width);
    }
}

/// The pad is the beam of two quavers, which hang on its solid side. They are upright unless it is steep.
void draw_pad_notes(const Moment& moment, const Pen& pen, const Hit& hit, double width) {
    const double space = 1.35 * width * moment.style.noteheads * (1 + 0.3 * flash_of(hit, moment.frame));
    const std::span<const Curve> curves = hit.pad.curves();
    const Colour ink = mix(moment.palette.background, moment.palette.ink, prominence_of(moment, hit));
    const Colour colour = mix(moment.palette.background, moment.palette.of_pitch(hit.hue), prominence_of(moment, hit));
    for (const auto& end : {curves.front().from, curves.back().to}) {
        const Vec2 down = std::abs(end.inward.y) > 0.7 ? Vec2{0, std::copysign(1.0, end.inward.y)} : end.inward;
        Pen own = pen.within(end.at + end.inward * (width / 2), -quarter_turn(down) * space, down * space);
        const Vec2 head{-0.54, 2.3};
        own.segment({}, head + Vec2{0.54, -0.2}).stroke(ink, 0.16);
        trace_notehead(own, head);
        own.fill(moment.frame < hit.frame ? ink : colour).again().stroke(ink, 0.14);
    }
}

void draw_pad(const Moment& moment, Pen& pen, const Hit& hit, double width) {
    const Palette& palette = moment.palette;
    const View& view = moment.view;
    const Colour colour = palette.of_pitch(hit.hue);
    const double lit_px = hit.pad.lit_px(moment.frame - hit.frame);
    const bool all_lit = lit_px >= hit.pad.length_px();
    const bool near = view.scale >= least_glowing_scale;
    const double opacity = prominence_of(moment, hit);
    if (moment.style.noteheads > 0 && near) draw_pad_notes(moment, pen, hit, width);
    if (palette.casing.alpha > 0 && near)
        trace_pad(pen, view, hit.pad.curves(), width)
            .stroke(faded(palette.casing, opacity * opacity), (1 + 0.3 * moment.style.casing_width) * width);
    if (!all_lit && moment.style.hollow > 0) {
        trace_pad(pen, view, hit.pad.curves(), width).stroke(faded(colour, opacity), width);
        pen.again().stroke(faded(palette.unlit.alpha > 0 ? palette.unlit : palette.tint(colour, 0.14), opacity),
                           width * 0.54);
    } else if (!all_lit) {
        trace_pad(pen, view, hit.pad.curves(), width).stroke(colour, width);
    }
    if (moment.frame < hit.frame) return;
    const std::vector<Curve> part = all_lit ? std::vector<Curve>{} : hit.pad.between(0, lit_px);
    const std::span<const Curve> lit = all_lit ? hit.pad.curves() : part;
    if (palette.is_dark() && near && opacity > 0.7)
        draw_glow(pen, view, hit.pad, lit_px, width, faded(colour, 1.07 * (opacity - 0.7)));
    const double flash = std::max(flash_of(hit, moment.frame), held_light_of(hit, moment.frame));
    // With no colour to tell them apart, a pad that he has left thins, and those to come stand out.
    const double spent_share =
        moment.style.hollow > 0 || moment.is_still()
            ? 1
            : mix(0.45, 1,
                  std::max(0.4 * moment.revealed, ease(24, 6, moment.frame - hit.frame - hit.pad.slide_frames())));
    if (flash == 0 || hit.pad.length_px() > Pad::dash_px || moment.style.hollow == 0)
        draw_lit_pad(moment, pen, hit, lit, spent_share * width, 0);
    if (flash > 0 && moment.style.hollow == 0) return draw_swell(moment, pen, hit, spent_share * width, flash);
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

}  // namespace

void draw_flashes(const Moment& moment) {
    Pen pen = moment.track_pen();
    const Hits& hits = moment.world.hits;
    for (const Hit* hit : hits.pads_in(moment.view.world().grown(widest_flash_px))) draw_flash(moment, pen, *hit);
    for (const Hit& hit : hits.between(moment.frame - beam_frames, moment.frame)) {
        if (!moment.view.shows(hit.at, 130)) continue;
        if (hit.kind == CueKind::takeoff) draw_takeoff_rings(pen, moment.palette, hit, moment.frame);
        if (is_hit(hit.kind) && moment.style.beams > 0) draw_beam(moment, pen, hit);
        if (is_hit(hit.kind) && moment.style.rings > 0) draw_hit_ring(moment, pen, hit);
    }
}

void draw_pads(const Moment& moment, double least_width_px) {
    Pen pen = moment.track_pen();
    const double width = moment.view.at_least(pad_width_px * std::min(1.0, moment.style.pad_width),
                                              least_width_px * std::max(1.0, moment.style.pad_width));
    for (const Hit* hit :
         moment.world.hits.pads_in(moment.view.world().grown(4 * width + 5 * width * moment.style.noteheads)))
        draw_pad(moment, pen, *hit, width);
}

}  // namespace sledsong::scene
