#pragma once

#include <optional>
#include <vector>

#include "sledsong/line.hpp"

namespace sledsong::scene {

enum class Theme { paper, night };

/// All but the first are in 3D.
enum class Viewpoint { side, first_person, chase };

/// In ride time.
struct Span {
    double from_seconds = 0;
    double to_seconds = 0;
};

/// Where a rider was meant to be on each frame, from 0.
using GuidePath = std::vector<Vec2>;

/// How a ride is shown. None of it changes the ride.
struct Look {
    Theme theme = Theme::paper;
    bool trail = true;
    bool strip = true;
    bool title = true;
    bool fade = true;
    double zoom = 1;        ///< A factor on the usual scale, held to 0.1..16.
    bool auto_zoom = true;  ///< The camera pulls back for loops and big jumps.
    /// The part that a video shows, if not the usual. The title, the fade and the strip's ends fall at its ends.
    std::optional<Span> excerpt;
    bool show_boost = false;        ///< A planned track's accelerating lines get red edges and arrows.
    std::vector<GuidePath> guides;  ///< Stills show them as faint bands under the ride.
};

}  // namespace sledsong::scene
