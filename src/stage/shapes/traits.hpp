#pragma once

#include "stage/figures/figure.hpp"

namespace sledsong::stage {

/// What the music is like from an offer's first hit to its last.
struct Traits {
    double hits_per_second = 0;
    double rise = 0;         ///< From -1 for a melody that only falls to 1 for one that only rises.
    double rising_runs = 0;  ///< From -1 to 1: how its runs of three notes or more go.
    double range_semitones = 0;
    double swell = 0;            ///< The energy of its second half less that of its first.
    double evenness = 0;         ///< The share of its hops that are as long as the one before.
    bool broken_chords = false;  ///< It rises and drops back too fast for him to follow.

    static Traits of(const Offer& offer);
};

/// Marks the hits after breaths that are about so far apart, and then the last. Returns the number of stretches.
int mark_breaths(Offer& offer, int least_frames, int most_frames);

/// Has him fly, rather than slide, over the crest before a mark: nothing turns him downwards as fast as a flight.
void leap_into(Wishes& wishes, int mark);

/// A hard landing would take back the turn that the leap into the mark has given him.
inline void land_softly(Wishes& wishes, int mark) {
    double& impact = wishes.touches[wishes.hit_on(mark)].impact;
    impact = std::min(impact, 1.2);
}

/// His speed `nearness` of the way to a crest. Only his weight turns him over one, so it is the rounder the faster he
/// is.
inline double speed_near_crest(double speed, double nearness) { return mixed(speed, 1.1 + 0.4 * speed, nearness); }

/// Calls `draw(span, index)` for each stretch between two marks.
void for_each_stretch(const Placement& placement, auto draw) {
    for (int i = 0; i + 1 < count_of(placement.marks); ++i) draw(Span{placement.marks[i], placement.marks[i + 1]}, i);
}

/// The placement's size, less for each time that it has proved too hard.
inline double boldness(const Placement& placement) { return placement.size / (1 + placement.easings); }

inline double degrees_for(const Placement& placement, double smallest, double largest) {
    return math::radians(mixed(smallest, largest, boldness(placement)));
}

}  // namespace sledsong::stage
