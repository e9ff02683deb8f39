#include "scene/stills.hpp"

#include <fmt/core.h>

#include "scene/effects/effects.hpp"
#include "scene/layers/layers.hpp"
#include "scene/overlays.hpp"

namespace sledsong::scene {
namespace {

constexpr int most_panels = 400;

/// Below this scale he is a blot that would only hide his pads.
constexpr double least_figure_scale = 0.3;

/// Along his path, in the world and in a 1080p picture. Any nearer, and he would hide the lines.
constexpr double least_figure_gap_px = 60;
constexpr double least_figure_gap_dots = 150;

/// Where his path comes back, he must not hide himself.
constexpr double figure_room_px = 24;

constexpr double guide_width_px = 22;

int frame_nearest(double seconds) { return static_cast<int>(std::lround(seconds * frames_per_second)); }

Box ridden_box(const World& world, Span span) {
    Box box;
    for (const ride::Ride& ride : world.rides)
        box.include(path_box(ride, frame_nearest(span.from_seconds), frame_nearest(span.to_seconds)));
    return box.grown(26);
}

double fitting_scale(const Box& box, Vec2 window_px) {
    return 0.94 * std::min(window_px.x / box.size().x, window_px.y / box.size().y);
}

void draw_path(Pen pen, const View& view, const ride::Ride& ride, int first, int last, Colour colour, double width) {
    Vec2 reached = body_at(ride, first);
    pen.move(reached);
    for (int frame = first + 1; frame <= last; ++frame) {
        const Vec2 next = body_at(ride, frame);
        if (frame < last && length(next - reached) * view.scale < 2) continue;
        pen.line(next);
        reached = next;
    }
    pen.stroke(colour, width);
}

std::span<const Vec2> guide_within(std::span<const Vec2> guide, std::size_t first, std::size_t last) {
    return guide.first(std::min(last + 1, guide.size())).subspan(std::min(first, guide.size()));
}

void draw_guide(Pen pen, const View& view, std::span<const Vec2> points, const Palette& palette) {
    if (points.size() < 2) return;
    pen.move(points.front());
    for (const Vec2 point : points.subspan(1)) pen.line(point);
    pen.stroke(faded(palette.soft_ink, 0.2), view.at_least(guide_width_px, 6));
}

/// On hits, through each set piece, and where there is neither, once a second; but only where there is room.
void draw_figures(const Moment& moment, int first, int last) {
    const World& world = moment.world;
    std::vector<std::pair<int, int>> moments;  // Frame, then rider.
    for (const Hit& hit : world.hits.between(first, last)) {
        if (is_hit(hit.kind)) moments.emplace_back(hit.frame, hit.rider);
    }
    for (const Cue& cue : world.cues()) {
        if (!is_set_piece(cue.kind) || static_cast<std::size_t>(cue.rider) >= world.rides.size()) continue;
        for (int frame = std::max(cue.frame, first); frame <= std::min(cue.end_frame, last); frame += 12) {
            if (world.hits.between(frame - 5, frame + 5).empty()) moments.emplace_back(frame, cue.rider);
        }
    }
    if (moments.empty()) {
        for (int frame = first; frame <= last; frame += frames_per_second) {
            for (int rider = 0; rider < std::ssize(world.rides); ++rider) moments.emplace_back(frame, rider);
        }
    }
    std::ranges::sort(moments);
    const double gap_px =
        std::max(least_figure_gap_px, least_figure_gap_dots * dot_px_of(moment.list.size) / moment.view.scale);
    std::vector<double> drawn_at_px(world.rides.size(), -gap_px);
    std::vector<Vec2> drawn;
    for (const auto& [frame, rider] : moments) {
        const ride::Ride& ride = world.rides[rider];
        const double gone_px = world.distances_px[rider][std::min(frame, world.last_frame())];
        const Vec2 body = body_at(ride, frame);
        const auto is_near = [&](Vec2 other) { return length(other - body) < figure_room_px; };
        if (gone_px - drawn_at_px[rider] < gap_px || std::ranges::any_of(drawn, is_near)) continue;
        drawn_at_px[rider] = gone_px;
        drawn.push_back(body);
        draw_rider(moment, rider, frame);
    }
}

/// The number of columns at which the panels' rides are drawn largest.
int best_columns(std::span<const Box> boxes, Vec2 sheet_px) {
    const int count = static_cast<int>(boxes.size());
    int best = 1;
    double best_sum = 0;
    for (int columns = 1; columns <= count; ++columns) {
        const int rows = (count + columns - 1) / columns;
        double sum = 0;
        for (const Box& box : boxes) sum += std::sqrt(fitting_scale(box, {sheet_px.x / columns, sheet_px.y / rows}));
        if (sum > best_sum) std::tie(best, best_sum) = std::pair(columns, sum);
    }
    return best;
}

/// With tenths, if it has any.
std::string panel_time(double seconds) {
    const long tenths = std::lround(seconds * 10);
    const std::string clock = clock_text(static_cast<double>(tenths) / 10);
    return tenths % 10 == 0 ? clock : fmt::format("{}.{}", clock, tenths % 10);
}

double middle_frame_of(Span span) { return (span.from_seconds + span.to_seconds) / 2 * frames_per_second; }

void draw_window(const Easel& easel, const Palette& palette, Span span, const Box& window_px, Layers layers,
                 bool all_lines) {
    const auto& [list, world, look, seasons] = easel;
    Box box = ridden_box(world, span);
    if (all_lines) box.include(world.strokes.bounds());
    if (span.from_seconds == 0) box.include(world.strokes.title_bounds());
    const int first = frame_nearest(span.from_seconds);
    const int last = frame_nearest(span.to_seconds);
    for (const GuidePath& guide : look.guides) {
        for (const Vec2 point : guide_within(guide, first, last)) box.include(point);
    }
    const View view{window_px, box.centre(), fitting_scale(box, window_px.size())};
    const double least_px = std::max(1.0, 1.3 * dot_px_of(list.size));
    Moment moment{list,
                  world,
                  palette,
                  seasons.theme().style,
                  look,
                  view,
                  middle_frame_of(span),
                  has_land(world, seasons.theme(), look)};
    const Strokes::Manner manner{least_px, moment.style.line_width, false, moment.has_land};

    if (look.shows_world()) draw_layers(moment, seasons, layers);
    for (const GuidePath& guide : look.guides)
        draw_guide(Pen(list, view), view, guide_within(guide, first, last), palette);
    world.strokes.draw_halos(list, view, palette, manner);
    for (std::size_t rider = 0; rider < world.rides.size(); ++rider) {
        const Colour colour = faded(world.rides.size() == 1 ? palette.soft_ink : palette.of_rider(rider), 0.5);
        draw_path(Pen(list, view), view, world.rides[rider], first, last, colour, view.at_least(0.4, 0.8 * least_px));
    }
    Pen pen(list, view);
    for (const Hit& hit : world.hits.between(first, last)) {
        if (hit.kind == CueKind::takeoff && view.scale >= least_figure_scale)
            pen.circle(hit.at, 6).stroke(palette.of_pitch(hit.hue), view.at_least(0.8, least_px));
    }
    world.strokes.draw(list, view, palette, manner);
    // Long after the end, when every pad has been landed on and has settled.
    moment.frame = world.last_frame() + frames_per_second;
    draw_pads(moment, (manner.has_land ? 3.6 : 2.2) * least_px);
    if (view.scale >= least_figure_scale) draw_figures(moment, first, last);
}

}  // namespace

void draw_still(const Easel& easel, Size size, Span span, bool all_lines) {
    const Palette palette = as_asked(easel.seasons.palette_at(middle_frame_of(span)), easel.look);
    start_picture(easel.list, size, palette, easel.look);
    draw_window(easel, palette, span, box_of(size), Layers::all, all_lines);
}

void draw_panels(const Easel& easel, Size size, Span span, double seconds_per_panel) {
    DrawList& list = easel.list;
    const World& world = easel.world;
    const Palette palette = as_asked(easel.seasons.palette_at(0), easel.look);
    start_picture(list, size, palette, easel.look);
    const double seconds = span.to_seconds - span.from_seconds;
    const double each = std::max({1.0 / frames_per_second, seconds / most_panels, seconds_per_panel});
    const int count = std::max(1, static_cast<int>(std::ceil(seconds / each - 1e-6)));
    std::vector<Span> spans;
    std::vector<Box> boxes;
    for (int i = 0; i < count; ++i) {
        const double from = i == 0 ? span.from_seconds : spans.back().to_seconds;
        spans.push_back({from, std::min(from + each, span.to_seconds)});
        boxes.push_back(ridden_box(world, spans.back()));
    }

    const Box sheet = box_of(list.size).grown(-6 * dot_px_of(list.size));
    const int columns = best_columns(boxes, sheet.size());
    const int rows = (count + columns - 1) / columns;
    const Vec2 cell{sheet.size().x / columns, sheet.size().y / rows};
    const double short_side = std::min(cell.x, cell.y);
    const double gap = std::min(5 * dot_px_of(list.size), short_side / 20);
    const double text_px = std::min(std::max(11.0, 18 * dot_px_of(list.size)), short_side / 7);
    Pen pen(list);
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        const Vec2 corner = sheet.low + Vec2{cell.x * (i % columns), cell.y * row};
        const Box panel = Box{corner, corner + cell}.grown(-gap);
        pen.rectangle(panel).clip();
        draw_window(easel, palette, spans[i], panel, Layers::ground, false);
        pen.clip();
        pen.rounded(panel, gap).stroke(palette.tint(palette.soft_ink, 0.35), std::max(1.0, dot_px_of(list.size)));
        // Rides mostly fall to the right, and leave this corner free.
        pen.text({fmt::format("{} – {}", panel_time(spans[i].from_seconds), panel_time(spans[i].to_seconds))},
                 {panel.low.x + 0.7 * text_px, panel.high.y - 0.7 * text_px}, text_px, 0.8 * panel.size().x,
                 palette.soft_ink);
    }
}

}  // namespace sledsong::scene
