#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sledsong/result.hpp"
#include "theme/palette.hpp"

/// How a ride's world looks, as data. docs/themes.md gives the file.
namespace sledsong::theme {

/// What a layer draws. Those after the ground are only notes, and go with any background.
enum class Kind : std::uint8_t {
    sky,
    sun,
    moon,
    rays,
    aurora,
    fireworks,
    peaks,
    hills,
    mesas,
    forest,
    village,
    city,
    water,
    grid,
    clouds,
    birds,
    stars,
    snow,
    rain,
    staves,
    ground,
    lanterns,
    glints,
    diamonds,
    quavers,
    spray
};

/// The place of a colour among a palette's paints.
using Paint = std::optional<std::size_t>;

/// Lengths are in dots: pixels of a 1080p picture.
struct Layer {
    Kind kind = Kind::sky;
    std::vector<bool> shown_in;  ///< For each palette.
    Paint fill;
    Paint foot;  ///< What the fill turns into, towards its lower edge.
    Paint light;
    Paint shade;
    Paint line;
    double depth = 0;  ///< How fast it passes, from 0 for the sky to 1 for the track.
    double x = 0.5;    ///< These two are shares of the picture.
    double y = 0.5;
    double size = 100;
    double gap = 300;
    double width = 3;  ///< Of its line.
    double hatch = 0;  ///< The gap between the strokes that stand for its shade; 0 for none.
    double music = 1;  ///< How strongly it answers the notes.
    double wind = 0;   ///< These two are in dots a second.
    double fall = 0;
};

/// Factors on the usual, in which 0 leaves the thing out.
struct Style {
    double line_width = 1;
    double pad_width = 1;
    double rim_width = 1;
    double casing_width = 1;
    double hollow = 1;  ///< A pad waits as an outline, or else as a plain line.
    double thread = 0;  ///< A dotted line along his way ahead.
    double bloom = 0.65;
    double beams = 0;
    double rings = 0;
    double sparks = 1;
    double trail = 1;
    double noteheads = 0;  ///< On the pads.
    double wobble = 0;     ///< Of the world's lines, as a hand would draw them.
    double serif = 0;      ///< For words that the font lacks, or if there is none.
    std::string font;
};

/// What a palette is for.
enum class Use : std::uint8_t { section, climax, finale };

struct Theme {
    std::string about;
    std::vector<Palette> palettes{1};     ///< The sections' come first, from the calmest to the most intense.
    std::vector<Use> uses{Use::section};  ///< For each palette.
    std::vector<Layer> layers;            ///< From far to near.
    Style style;
};

using SharedTheme = std::shared_ptr<const Theme>;

inline constexpr std::string_view usual_name = "mountain";

/// Of those that are built in.
std::span<const std::string_view> names();

/// In any letter case. Null if there is none.
SharedTheme named(std::string_view name);

/// Reads a theme's file. An error names the place of the mistake.
Result<SharedTheme> read_theme(std::string_view text);

}  // namespace sledsong::theme
