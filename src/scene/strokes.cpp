#include "scene/strokes.hpp"

#include <map>

#include "scene/boost.hpp"
#include "scene/easing.hpp"
#include "theme/colour_text.hpp"

namespace sledsong::scene {
namespace {

constexpr std::uint32_t most_curves_in_run = 12;
constexpr double scenery_width_px = 2;
constexpr double arrow_gap_px = 16;

/// A curve that is shorter than this in the picture looks no different from its line.
constexpr double least_bent_picture_px = 4;

struct Halo {
    double widths;
    double strength;
};

constexpr std::array<Halo, 4> halos{{{4.4, 0.045}, {3.2, 0.08}, {2.25, 0.15}, {1.5, 0.36}}};

bool is_replaced(std::optional<Ink> ink, const Strokes::Manner& manner) {
    if (!ink || ink == Ink::supports || ink == Ink::finish) return false;
    return *ink >= Ink::title ? manner.has_words : manner.has_land;
}

/// That of the rider whose layer it is, so that his lines have the theme's colour for him.
int rider_hue_of(const Layer& layer, const Track& track) {
    for (std::size_t rider = 0; track.choreography && rider < track.riders.size(); ++rider) {
        if (layer.name.ends_with("Rider " + std::to_string(rider + 1))) return theme::hue_of(rider);
    }
    return -1;
}

void trace_arrows(Pen& pen, std::span<const Curve> curves, double depth, bool backwards, const Box& seen) {
    for (const Curve& curve : curves) {
        const std::optional<Portion> portion = portion_within(curve.from.at, curve.to.at, seen);
        if (!portion) continue;
        const double length_px = length(curve.to.at - curve.from.at);
        const Vec2 heading = unit(curve.to.at - curve.from.at);
        const Vec2 inward = quarter_turn(heading);
        const Vec2 push = backwards ? -heading : heading;
        // The first comes early, so that a short line has one too.
        const double start_px = curve.along_px - 3;
        const auto count_to = [&](double share) {
            return static_cast<int>(std::ceil((start_px + share * length_px) / arrow_gap_px));
        };
        for (int arrow = count_to(portion->from); arrow < count_to(portion->to); ++arrow) {
            const Vec2 at = curve.from.at + heading * (arrow * arrow_gap_px - start_px) + inward * (depth + 2.6);
            pen.move(at + push * 2.2).line(at - push * 1.8 + inward * 1.8).line(at - push * 0.8);
            pen.line(at - push * 1.8 - inward * 1.8).close();
        }
    }
}

}  // namespace

std::optional<Colour> colour_in(std::string_view layer_name) {
    return layer_name.size() >= 7 && layer_name.front() == '#' && layer_name[6] != ' '
               ? theme::colour_typed(layer_name.substr(0, 7))
               : std::nullopt;
}

void trace_curves(Pen& pen, std::span<const Curve> curves, double depth, const Box& seen, double scale) {
    std::optional<Vec2> reached;
    for (const Curve& curve : curves) {
        const Vec2 from = curve.from.at + curve.from.inward * depth;
        const Vec2 to = curve.to.at + curve.to.inward * depth;
        const std::optional<Portion> portion = portion_within(from, to, seen);
        if (!portion) {
            reached.reset();
            continue;
        }
        const Portion drawn = curve.straight ? *portion : Portion{};
        if (!reached) {
            reached = mix(from, to, drawn.from);
            pen.move(*reached);
        }
        if (&curve != &curves.back() && length(to - *reached) * scale < 1) continue;
        const double length_px = length(to - from);
        if (curve.straight || length_px * scale < least_bent_picture_px)
            pen.line(mix(from, to, drawn.to));
        else
            pen.cubic(from + curve.from.heading * (length_px / 3), to - curve.to.heading * (length_px / 3), to);
        reached = drawn.to < 1 ? std::nullopt : std::optional(to);
    }
}

Strokes::Style Strokes::style_of(const Line& line, const Layer* layer, const Track& track) {
    const bool is_scenery = line.type == LineType::scenery;
    Style style{
        .type = line.type, .width = is_scenery ? line.width : 1, .flipped = line.type == LineType::red && line.flipped};
    if (layer == nullptr) return style;
    style.colour = colour_in(layer->name).value_or(Colour{});
    if (is_scenery) style.ink = ink_of(*layer);
    if (track.riders.size() > 1) style.hue = rider_hue_of(*layer, track);
    return style;
}

Strokes::Strokes(const Track& track, bool show_boost, std::span<const std::int32_t> pad_ids) {
    const std::vector<Line> lines = lines_to_show(track, show_boost);
    curves_ = curves_of(lines);
    std::map<std::int32_t, const Layer*> layers;
    for (const Layer& layer : track.layers) layers.emplace(layer.id, &layer);
    const auto layer_of = [&](const Line& line) {
        const auto found = layers.find(line.layer);
        return found == layers.end() ? nullptr : found->second;
    };

    for (std::uint32_t i = 0; i < curves_.size(); ++i) {
        const Line& line = lines[curves_[i].line];
        const Layer* layer = layer_of(line);
        if (layer != nullptr && !layer->visible) continue;
        Style style = style_of(line, layer, track);
        style.is_pad = line.type == LineType::plain && std::ranges::binary_search(pad_ids, line.id);
        if (runs_.empty() || !curves_[i].joined || runs_.back().first + runs_.back().count != i ||
            runs_.back().count == most_curves_in_run || runs_.back().style != style)
            runs_.push_back({.first = i, .style = style});
        ++runs_.back().count;
    }

    // Scenery lies behind solid lines, and among either, earlier layers lie behind later ones.
    std::ranges::stable_sort(runs_, {}, [&](const Run& run) {
        const Layer* layer = layer_of(lines[curves_[run.first].line]);
        return std::pair(run.style.type != LineType::scenery, layer == nullptr ? 0 : layer - track.layers.data());
    });

    std::vector<Box> boxes;
    boxes.reserve(runs_.size());
    for (const Run& run : runs_) {
        Box box;
        box.include(curves_[run.first].from.at);
        for (const Curve& curve : curves_in(run)) box.include(curve.to.at);
        bounds_.include(box);
        if (run.style.ink == Ink::title) title_bounds_.include(box);
        boxes.push_back(box.grown(std::abs(run.style.width) * scenery_width_px / 2));
    }
    index_ = BoxTree(boxes);
}

template <class Painter>
void Strokes::for_each_row(std::span<const std::uint32_t> runs, Painter paint) const {
    for (std::size_t i = 0; i < runs.size();) {
        Run row = runs_[runs[i]];
        for (++i; i < runs.size(); ++i) {
            const Run& next = runs_[runs[i]];
            if (next.first != row.first + row.count || !curves_[next.first].joined || next.style != row.style) break;
            row.count += next.count;
        }
        paint(curves_in(row), row.style);
    }
}

bool Strokes::has_hand_drawn_scenery() const {
    return std::ranges::any_of(runs_,
                               [](const Run& run) { return run.style.type == LineType::scenery && !run.style.ink; });
}

void Strokes::draw_halos(DrawList& list, const View& view, const Palette& palette, const Manner& manner) const {
    if (palette.halo.alpha == 0 || view.scale < least_glowing_scale) return;
    const double width = manner.width * view.at_least(stroke_width_px, manner.least_width_px);
    const Box seen = view.world().grown(5 * width);
    const std::vector<std::uint32_t> runs = index_.overlapping(seen);
    Pen pen(list, view);
    for (const Halo& halo : halos) {
        for_each_row(runs, [&](std::span<const Curve> curves, const Style& style) {
            if (style.type == LineType::scenery) return;
            trace_curves(pen, curves, width / 2, seen, view.scale);
            pen.stroke(faded(palette.halo, halo.strength), halo.widths * width);
        });
    }
}

void Strokes::draw(DrawList& list, const View& view, const Palette& palette, const Manner& manner) const {
    const double width = manner.width * view.at_least(stroke_width_px, manner.least_width_px);
    const Box seen = view.world().grown(5 * width);
    const std::vector<std::uint32_t> runs = index_.overlapping(seen);
    Pen pen(list, view);

    for_each_row(runs, [&](std::span<const Curve> curves, const Style& style) {
        if (style.type != LineType::scenery || is_replaced(style.ink, manner)) return;
        const double own_width = view.at_least(style.width * scenery_width_px, manner.least_width_px / 3);
        trace_curves(pen, curves, 0, seen.grown(own_width), view.scale);
        pen.stroke(style.ink && manner.has_land ? palette.soft_ink : palette.of_scenery(style.colour), own_width);
    });
    // A pad that is faint would show its line through it.
    const auto is_passed_over = [&](const Style& style) {
        return style.type == LineType::scenery || (style.is_pad && manner.has_words);
    };
    for_each_row(palette.casing.alpha > 0 ? runs : std::span<const std::uint32_t>{},
                 [&](std::span<const Curve> curves, const Style& style) {
                     if (is_passed_over(style)) return;
                     trace_curves(pen, curves, width / 2, seen, view.scale);
                     pen.stroke(palette.casing, (1 + 0.6 * manner.casing_width) * width);
                 });
    for_each_row(runs, [&](std::span<const Curve> curves, const Style& style) {
        if (is_passed_over(style)) return;
        if (style.type == LineType::red) {
            trace_curves(pen, curves, width * 1.25, seen, view.scale);
            pen.stroke(palette.red_line, width);
            if (view.scale > 0.5) trace_arrows(pen, curves, width * 1.75, style.flipped, seen);
            pen.fill(palette.red_line);
        }
        trace_curves(pen, curves, width / 2, seen, view.scale);
        pen.stroke(style.hue >= 0 ? palette.of_pitch(style.hue) : palette.of_layer(style.colour), width);
    });
}

Vec2 Strokes::pushed_clear(Vec2 centre, double radius, Vec2 tether) const {
    for (const std::uint32_t run : index_.overlapping(Box{centre, centre}.grown(2 * radius))) {
        if (runs_[run].style.type == LineType::scenery) continue;
        for (const Curve& curve : curves_in(runs_[run])) {
            const Vec2 span = curve.to.at - curve.from.at;
            const Vec2 heading = unit(span);
            const Vec2 inward = quarter_turn(heading);
            const double depth = dot(centre - curve.from.at, inward) + radius;
            const double along = dot(centre - curve.from.at, heading);
            const double beyond = std::max({0.0, -along, along - length(span)});
            // It lets go by degrees, past the line's ends and as the tether passes through it.
            const double hold = ease(radius, 0, beyond) * ease(2, 0.5, dot(tether - curve.from.at, inward));
            if (depth > 0) centre += inward * (-depth * hold);
        }
    }
    return centre;
}

}  // namespace sledsong::scene
