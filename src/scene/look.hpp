#pragma once

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "sledsong/line.hpp"
#include "theme/theme.hpp"

namespace sledsong::scene {

using theme::Palette;

/// A sled's side view is flat, and the rest are in 3D. The director cuts between the others.
enum class Viewpoint { side, first_person, chase, trackside, director };

/// In ride time.
struct Span {
    double from_seconds = 0;
    double to_seconds = 0;
};

/// Where a rider was meant to be on each frame, from 0.
using GuidePath = std::vector<Vec2>;

enum class TitlePlace { top, top_left, top_right, centre, bottom, bottom_left, bottom_right };

/// As a rule, lyrics are along the track in a wide picture, and all other words are captions.
enum class WordPlace { usual, track, captions, none };

/// In the order of their enums.
inline constexpr auto title_place_names = std::to_array<std::string_view>(
    {"top", "top-left", "top-right", "centre", "bottom", "bottom-left", "bottom-right"});
inline constexpr auto word_place_names = std::to_array<std::string_view>({"auto", "track", "captions", "none"});

/// How a ride is shown. None of it changes the ride.
struct Look {
    theme::SharedTheme theme = theme::named(theme::usual_name);
    bool trail = true;
    bool strip = false;
    bool title = true;
    bool fade = true;
    double zoom = 1;        ///< A factor on the usual scale, held to 0.1..16.
    bool auto_zoom = true;  ///< The camera pulls back for loops and big jumps.
    /// The part that a video shows, if not the usual. The title, the fade and the strip's ends fall at its ends.
    std::optional<Span> excerpt;
    bool show_boost = false;        ///< A planned track's accelerating lines get red edges and arrows.
    std::vector<GuidePath> guides;  ///< Stills show them as faint bands under the ride.
    bool reduced_motion = false;    ///< Nothing moves that need not: no weather, swell, punch or firework.

    bool credit = true;  ///< Under the title.
    TitlePlace title_place = TitlePlace::top;
    Span title_span{0, 3.6};    ///< From the start of the video.
    bool closing_title = true;  ///< It comes back for a reveal.
    WordPlace words = WordPlace::usual;

    std::vector<std::pair<Colour Palette::*, Colour>> colours;  ///< In place of any theme's.
    std::optional<Colour> background;  ///< In place of the theme's world. It may be transparent.
    bool has_backdrop = false;         ///< The back end has a picture to stand in place of the world.
    bool has_face = false;             ///< And one for the first rider's face.

    bool shows_world() const { return !background && !has_backdrop; }
    bool is_transparent() const { return background && background->alpha < 255; }
};

}  // namespace sledsong::scene
