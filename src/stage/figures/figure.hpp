#pragma once

#include "sledsong/set_pieces.hpp"
#include "stage/guide/wishes.hpp"
#include "stage/offer.hpp"

namespace sledsong::stage {

/// A shape that he can ride. A figure fills a passage of some phrases; a set piece is short, and lies over one.
struct Figure {
    bool fills_passage = false;
    bool is_ground = false;  ///< Set pieces may lie over it.
    double daring = 0;       ///< From 0 to 1: the intensity of the music that it suits.
    double per_minute = 0;   ///< Of a set piece, at the usual excitement.
    double sinks = 0;        ///< The share of a rising tune that it takes downhill.
    bool needs_boost = false;
    bool rises_high = false;  ///< Into the lane above.
    bool climbs = false;      ///< It ends far above where it began.
    bool loops = false;
    bool turns_back = false;  ///< If it is a set piece, he leaves it going the other way.
    bool fits_shaft = false;  ///< It needs little width.
    int marks_in_part = 0;    ///< Of a figure that is a row of loops or turns, in each of those.

    /// Whether it can be ridden there. It sets the marks and the merit.
    bool (*offer)(Offer&) = nullptr;
    void (*draw)(const Placement&, Wishes&) = nullptr;
};

namespace figures {
#define SLEDSONG_FIGURE(identifier, ...) extern const Figure identifier;
SLEDSONG_SET_PIECES(SLEDSONG_FIGURE)  // NOLINT(bugprone-dynamic-static-initializers)
#undef SLEDSONG_FIGURE
}  // namespace figures

const Figure& figure_for(CueKind kind);

/// Whether the settings leave him the means to ride it.
bool can_ride(const Figure& figure, const Settings& settings);

/// Calm music has nothing daring, and wild music no tame figure.
bool suits(const Figure& figure, Mood mood);

/// Whether they also want the planner to choose it.
bool may_choose(CueKind kind, const Settings& settings);

}  // namespace sledsong::stage
