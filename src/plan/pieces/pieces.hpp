#pragma once

#include "plan/itinerary.hpp"

/// The set pieces, each in a file of its name, with the moves and costs that only it uses.
namespace sledsong::plan::pieces {

struct Figure {
    /// Says what it needs of the landings that lead up to it. These aims hold even if it cannot be made.
    void (*prepare)(const cues::SetPiece&, const Settings&, Aims&);
    Legs (*legs)(const cues::SetPiece&, const Itinerary&);
};

const Figure& figure_for(CueKind kind);

extern const Figure loop;
extern const Figure arc;
extern const Figure flip;
extern const Figure ceiling;
extern const Figure turnaround;
extern const Figure tube;
extern const Figure stairs;
extern const Figure slam;
extern const Figure fall;
extern const Figure hills;

/// From a landing to rest.
Legs ending(const Itinerary& itinerary, int from);

/// For a figure that needs nothing of them.
void prepare_nothing(const cues::SetPiece& piece, const Settings& settings, Aims& aims);

/// Its first landing, those on the way, and its last.
std::vector<int> landings_of(const cues::SetPiece& piece);

}  // namespace sledsong::plan::pieces
