#pragma once

#include "scene/layers/brush.hpp"

namespace sledsong::scene {

/// Where a layer of far land lies now. Along it, lengths are counted in its gaps.
struct Skyline {
    explicit Skyline(Brush& brush);

    /// `rise` is a share of its height.
    Vec2 at(double along, double rise) const { return {along * gap - slid, foot_y - rise * height}; }

    /// Adds the land under a crest to the path, and fills that and all below. Its colour turns from `top_rise` down.
    void fill_under(Brush& brush, std::span<const Vec2> crest, double top_rise = 0.8) const;

    double gap;
    double slid;
    double foot_y;
    double height;
    std::int64_t first;  ///< The cells in view, with both ends included.
    std::int64_t last;
};

void stroke_crest(Brush& brush, std::span<const Vec2> crest);

}  // namespace sledsong::scene
