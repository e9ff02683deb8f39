// A page of music: staves with the song's own notes, washes of colour for its chords, and fresh notes as they sound.

#include "scene/layers/lights.hpp"
#include "scene/motion.hpp"
#include "scene/notation.hpp"

namespace sledsong::scene {
namespace {

constexpr int cells_per_bar = 10;
constexpr int bars_per_clef = 4;
constexpr double cell_spaces = 2.7;

/// Staves take turns to be treble and bass. Each is known by its row, and lies `gap` under the last.
struct Page {
    explicit Page(const Brush& brush)
        : gap(std::max(brush.layer.gap, 80.0)), space(std::clamp(brush.layer.size, 8.0, gap / 7)), slid(brush.slid()) {}

    double middle_y(std::int64_t row) const { return static_cast<double>(row) * gap - slid.y; }
    static bool is_treble(std::int64_t row) { return row % 2 == 0; }

    double gap;
    double space;
    Vec2 slid;
};

/// The bass sends a ripple along the staves.
double ripple_at(const Brush& brush, double x) {
    const Moment& moment = brush.moment;
    return 4.5 * brush.layer.music * moment.bass() * wave_at(x / 520 - moment.seconds() * 0.9);
}

/// The song's own, round and round.
int printed_pitch(const World& world, bool treble, std::uint64_t place) {
    const std::span<const ShownNote> low = world.pulse.all(Role::bass);
    const std::span<const Hit> high = world.hits.between(0, world.last_frame());
    if (!treble && !low.empty()) return low[place % low.size()].pitch;
    return high.empty() ? -1 : high[place % high.size()].pitch;
}

/// Four quavers under one beam, or two crotchets.
void print_group(Brush& brush, Pen& pen, std::span<const Vec2> heads) {
    double mean_y = 0;
    for (const Vec2 head : heads) {
        trace_notehead(pen, head);
        mean_y += head.y;
    }
    pen.fill(brush.fill);
    const double way = mean_y > 0 ? -1 : 1;
    if (heads.size() < 4) {
        for (const Vec2 head : heads) draw_stem(pen, head, head.y > 0, false, brush.fill);
        return;
    }
    const double slope =
        std::clamp((heads.back().y - heads.front().y) / (heads.back().x - heads.front().x), -0.12, 0.12);
    double beam_y = -way * 1e9;
    for (const Vec2 head : heads) beam_y = way * std::max(way * beam_y, way * (head.y - slope * head.x) + 2.9);
    const auto tip_of = [&](Vec2 head) { return Vec2{head.x - 0.54 * way, beam_y + slope * head.x}; };
    for (const Vec2 head : heads) pen.segment(head + Vec2{-0.54 * way, 0.2 * way}, tip_of(head));
    pen.stroke(brush.fill, 0.13);
    const Vec2 thick{0, -0.45 * way};
    pen.move(tip_of(heads.front())).line(tip_of(heads.back())).line(tip_of(heads.back()) + thick);
    pen.line(tip_of(heads.front()) + thick).close().fill(brush.fill);
}

void trace_pool(Pen& pen, Vec2 middle, double radius, std::uint64_t seed) {
    constexpr int corners = 22;
    const auto corner_of = [&](int corner) {
        const int own = corner % corners;
        const double lobes = 0.14 * wave_at(3.0 * own / corners + noise_at(0, seed)) +
                             0.1 * wave_at(2.0 * own / corners + noise_at(1, seed));
        const Vec2 out =
            math::direction(math::full_turn * own / corners) * (0.86 + lobes + 0.16 * noise_at(own + 2, seed));
        return middle + Vec2{1.15 * out.x, 0.8 * out.y} * radius;
    };
    pen.move(mix(corner_of(0), corner_of(1), 0.5));
    for (int corner = 1; corner <= corners; ++corner)
        pen.bend(corner_of(corner), mix(corner_of(corner), corner_of(corner + 1), 0.5));
    pen.close();
}

/// A slur, or a hairpin that swells or dies away.
void print_expression(Brush& brush, Pen& pen, math::Random& random) {
    const double choice = random.share();
    const double half = 1.7 * cell_spaces;
    if (choice < 0.2) {
        pen.move({-half, -3.6}).bend({0, -6}, {half, -3.6}).bend({0, -5.5}, {-half, -3.6}).close().fill(brush.fill);
    } else if (choice < 0.32) {
        const double way = random.chance(0.5) ? half : -half;
        pen.move({way, 4.6}).line({-way, 5.2}).line({way, 5.8}).stroke(brush.fill, 0.12);
    }
}

void print_bar(Brush& brush, const Page& page, std::int64_t row, std::int64_t bar) {
    const double left = static_cast<double>(bar * cells_per_bar) * cell_spaces * page.space - page.slid.x;
    const bool treble = Page::is_treble(row);
    const auto pen_from = [&](double spaces) {
        const double x = left + spaces * page.space;
        return brush.pen.within({x, page.middle_y(row) + ripple_at(brush, x)}, {page.space, 0}, {0, page.space});
    };
    pen_from(0).segment({0, -2}, {0, 2}).stroke(brush.line, 0.16);
    math::Random random = math::Random(brush.seed).branch(row).branch(bar);
    for (int half = 0; half < 2; ++half) {
        Pen pen = pen_from((2.5 + 4.5 * half) * cell_spaces + 0.5 * cell_spaces);
        if (half == 0 && (bar + (row >> 1)) % bars_per_clef == 0) {
            draw_clef(pen, {-4.5, 0}, treble, brush.fill);
            continue;
        }
        const int count = random.chance(treble ? 0.7 : 0.25) ? 4 : 2;
        std::vector<Vec2> heads;
        for (int i = 0; i < count; ++i) {
            const int pitch = printed_pitch(brush.moment.world, treble,
                                            static_cast<std::uint64_t>(97 * row + 8 * bar + 4 * half + i + 1'000'000));
            if (pitch >= 0)
                heads.push_back({(i - (count - 1) / 2.0) * cell_spaces * 4 / count, staff_y_of(pitch, treble)});
        }
        print_group(brush, pen, heads);
        print_expression(brush, pen, random);
    }
}

}  // namespace

void draw_staves(Brush& brush) {
    const Page page(brush);
    const double bar_dots = cells_per_bar * cell_spaces * page.space;
    const double step = brush.moment.bass() > 0 ? 40 : brush.corner.x;
    for (std::int64_t row = cell_of(page.slid.y / page.gap);
         row <= cell_of((page.slid.y + brush.corner.y) / page.gap) + 1; ++row) {
        for (int line = -2; line <= 2; ++line) {
            for (int i = 0; (i - 1) * step < brush.corner.x; ++i) {
                const Vec2 at{i * step, page.middle_y(row) + line * page.space + ripple_at(brush, i * step)};
                i == 0 ? brush.pen.move(at) : brush.pen.line(at);
            }
            brush.pen.stroke(brush.line, brush.layer.width);
        }
        for (std::int64_t bar = cell_of(page.slid.x / bar_dots);
             shows(brush.fill) && bar <= cell_of((page.slid.x + brush.corner.x) / bar_dots); ++bar)
            print_bar(brush, page, row, bar);
    }
}

void draw_washes(Brush& brush) {
    constexpr double lasting_frames = 130;
    const Moment& moment = brush.moment;
    for (const ShownNote& chord :
         moment.world.pulse.between(Role::chord, moment.frame - lasting_frames, moment.frame)) {
        math::Random random = math::Random(brush.seed).branch(chord.frame);
        const double age = moment.frame - chord.frame;
        const Vec2 home{brush.corner.x * random.between(0.35, 0.9), brush.corner.y * random.between(0.15, 0.85)};
        const Vec2 at =
            home + (moment.camera->travel_at(chord.frame).pan_dots - moment.travel.pan_dots) * brush.layer.depth;
        const double radius =
            std::min(brush.layer.size, 700.0) * mix(0.55, 1, ease_out(0, 24, age)) * random.between(0.7, 1);
        const double strength = ease_out(-1, 6, age) * ease(lasting_frames, 30, age) * brush.fill.alpha / 255;
        if (!Box{{}, brush.corner}.grown(1.3 * radius).overlaps({at, at})) continue;
        // As watercolour dries: in pools, each darker at its edge.
        const Colour colour = faded(moment.palette.of_pitch(chord.pitch), strength);
        for (const double share : {1.0, 0.74, 0.42}) {
            const Vec2 off{random.wobble(), random.wobble()};
            trace_pool(brush.pen, at + off * (0.25 * radius), share * radius, random.next());
            brush.pen.fill(colour).again().stroke(colour, 3);
        }
    }
}

void draw_noteheads(Brush& brush) {
    const Page page(brush);
    for (const Light& light : lights_of(brush)) {
        if (light.age_frames < 0) continue;
        // The nearest staff to where it would hang.
        const std::int64_t row = math::nearest_whole((light.at.y + page.slid.y) / page.gap);
        const double staff_y = staff_y_of(light.note.pitch, Page::is_treble(row));
        const Vec2 at{light.at.x, page.middle_y(row) + staff_y * page.space + ripple_at(brush, light.at.x)};
        const double space = page.space * (1.15 + 0.7 * light.flash * light.flash);
        const Colour colour = faded(mix(brush.fill, light.colour, ramp(0.3, 0.8, light.warmth)), light.shown);
        brush.pen.glow(at, page.space * (3 + 2 * light.flash),
                       faded(light.colour, light.shown * (0.16 + 0.4 * light.flash)));
        Pen pen = brush.pen.within(at, {space, 0}, {0, space});
        trace_notehead(pen, {});
        light.note.held_frames >= frames_per_second ? pen.stroke(colour, 0.26) : pen.fill(colour);
        draw_stem(pen, {}, staff_y > 0, light.note.held_frames < 12, colour);
    }
}

}  // namespace sledsong::scene
