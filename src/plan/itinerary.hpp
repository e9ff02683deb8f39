#pragma once

#include <vector>

#include "plan/leg.hpp"

namespace sledsong::plan {

using Legs = std::vector<Leg>;

/// Makes legs between the sheet's landings, of which -1 is the start. What it refers to must outlive it.
struct Itinerary {
    const cues::CueSheet& sheet;
    const Settings& settings;
    const Aims& aims;

    int frames_between(int from, int to) const { return aims[to].frame - (from < 0 ? 0 : aims[from].frame); }

    /// With the ordinary moves for its length.
    Leg hop(int from, int to) const;

    /// `leg`, after as many hills as bring its runway down to a length that the pen can guess.
    Legs after_hills(Leg leg) const;
};

/// The same leg for when he is already under way: its landing is behind him.
Leg continued(Leg leg, const Repertoire& repertoire);

}  // namespace sledsong::plan
