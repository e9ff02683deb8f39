#include "scene/easing.hpp"
#include "scene/effects/effects.hpp"
#include "scene/finale.hpp"

namespace sledsong::scene {
namespace {

void draw_whole_path(const Moment& moment, const ride::Ride& ride) {
    const double dot_px = dot_px_of(moment.list.size) / moment.view.scale;
    const double shown = std::min(1.0, path_share_of(moment) / 0.6);
    if (shown == 0) return;
    Pen pen = moment.track_pen();
    Vec2 last = ride.frames.front().centre;
    pen.move(last);
    for (const ride::Frame& frame : ride.frames) {
        if (length(frame.centre - last) > 3 * dot_px) pen.line(last = frame.centre);
    }
    pen.stroke(faded(moment.palette.ink, shown * (moment.style.hollow > 0 ? 0.45 : 1)),
               (moment.style.hollow > 0 ? 1.5 : std::clamp(30 / dot_px, 2.0, 4.0)) * dot_px);
}

}  // namespace

double path_share_of(const Moment& moment) {
    // Nearer, it would lie beside the pads and not through them.
    return ease(1.5, 3, dot_px_of(moment.list.size) / moment.view.scale) * moment.revealed;
}

void draw_afterglow(const Moment& moment) {
    if (moment.revealed == 0) return;
    for (const ride::Ride& ride : moment.world.rides) draw_whole_path(moment, ride);
    if (moment.style.bloom == 0) return;
    const std::span<const Hit> hits = moment.world.hits.between(0, moment.world.last_frame());
    const double radius = (is_tall(moment.list.size) ? 32 : 46) * dot_px_of(moment.list.size) / moment.view.scale;
    const double reached = ease(0.45, 1, moment.revealed) * 1.1;
    Pen pen = moment.track_pen();
    Vec2 last{-1e12, 0};
    for (std::size_t i = 0; i < hits.size(); ++i) {
        const double behind = reached - static_cast<double>(i) / static_cast<double>(hits.size());
        if (behind < 0 || length(hits[i].at - last) < 0.35 * radius || !moment.view.shows(hits[i].at, 2 * radius))
            continue;
        last = hits[i].at;
        const double fresh = ease(0.1, 0, behind);
        const double strength = (moment.palette.is_dark() ? 0.5 : 0.2) * (1 + fresh);
        pen.glow(last, radius * (1 + fresh), faded(moment.palette.of_pitch(hits[i].hue), strength));
    }
}

void draw_medallion(const Moment& moment, Vec2 offset_px) {
    const double dot_px = dot_px_of(moment.list.size);
    const double shown = ease_out(0.7, 1, moment.revealed) * ease(1.6, 0.8, moment.view.scale / dot_px);
    if (shown == 0) return;
    const Palette& palette = moment.palette;
    const Vec2 body = body_at(moment.world.rides.front(), moment.frame);
    const Vec2 tip = moment.view.to_picture(body);
    const double radius = medallion_radius_dots * dot_px * shown;
    const Vec2 middle = tip + offset_px * shown;
    const Vec2 side = quarter_turn(unit(middle - tip)) * (0.22 * radius);
    Pen pen(moment.list);
    pen.polygon({tip, middle - side * 1.6, middle + side * 1.6}).fill(palette.ink);
    pen.circle(middle, radius)
        .fill(palette.is_dark() ? mix(palette.background, palette.of_pitch(8), 0.45) : palette.background)
        .again()
        .stroke(palette.ink, 5 * dot_px * shown);
    Moment close = moment;
    close.view = {Box{middle, middle}.grown(radius), body + Vec2{1, -2.5}, radius / 17};
    draw_rider(close, 0, moment.frame);
}

}  // namespace sledsong::scene
