#pragma once

#include <vector>

#include "scene/box_tree.hpp"
#include "scene/curves.hpp"
#include "scene/look.hpp"
#include "scene/own_scenery.hpp"
#include "scene/pen.hpp"
#include "sledsong/track.hpp"

namespace sledsong::scene {

/// A solid line's stroke lies wholly on its solid side, so that he rides on its edge.
inline constexpr double stroke_width_px = 1.8;

/// From further off, the night's glow would be a blur.
inline constexpr double least_glowing_scale = 0.3;

/// The `#rrggbb` that a layer's name starts with.
std::optional<Colour> colour_in(std::string_view layer_name);

/// Traces the curves that are within `seen`, moved `depth` into their solid side.
void trace_curves(Pen& pen, std::span<const Curve> curves, double depth, const Box& seen, double scale);

/// The lines of a track's visible layers, ready to draw.
class Strokes {
public:
    explicit Strokes(const Track& track, bool show_boost = false, std::span<const std::int32_t> pad_ids = {});

    /// How they are drawn in one picture.
    struct Manner {
        double least_width_px = 1;  ///< Of the picture.
        double width = 1;           ///< A factor on the usual.
        bool has_words =
            false;              ///< The picture sets the title and the words, and lights the notes and pads, by itself.
        bool has_land = false;  ///< And draws its own land and sky.
        double casing_width = 1;
    };

    void draw(DrawList& list, const View& view, const Palette& palette, const Manner& manner) const;

    /// Their glow, which goes behind everything else.
    void draw_halos(DrawList& list, const View& view, const Palette& palette, const Manner& manner) const;

    bool has_hand_drawn_scenery() const;

    /// Where a ball comes to lie when the solid lines push it out, of those that `tether` is in front of.
    Vec2 pushed_clear(Vec2 centre, double radius, Vec2 tether) const;

    Box bounds() const { return bounds_; }
    /// Of the title in its own scenery.
    Box title_bounds() const { return title_bounds_; }

private:
    struct Style {
        Colour colour;
        LineType type = LineType::plain;
        double width = 1;      ///< A factor on the usual.
        bool flipped = false;  ///< Red lines only: they push against the curve's heading.
        std::optional<Ink> ink;
        int hue = -1;  ///< Of a rider's own lines.
        bool is_pad = false;

        friend bool operator==(const Style&, const Style&) = default;
    };

    /// A few curves in a row, of one chain and one style.
    struct Run {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        Style style;
    };

    /// `layer` may be null.
    static Style style_of(const Line& line, const Layer* layer, const Track& track);

    std::span<const Curve> curves_in(const Run& run) const { return std::span(curves_).subspan(run.first, run.count); }

    /// Calls `paint` with each longest row of curves that has one style and one chain.
    template <class Painter>
    void for_each_row(std::span<const std::uint32_t> runs, Painter paint) const;

    std::vector<Curve> curves_;
    std::vector<Run> runs_;  ///< In the order of painting.
    BoxTree index_;
    Box bounds_;
    Box title_bounds_;
};

}  // namespace sledsong::scene
