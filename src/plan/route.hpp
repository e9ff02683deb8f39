#pragma once

#include <vector>

#include "plan/leg.hpp"

namespace sledsong::plan {

/// One way from a landing to a later one, or to the end of the ride.
struct Route {
    std::vector<Leg> legs;
    int to = 0;  ///< The landing that it reaches; the number of landings for the end.
    bool takes_off = false;
    const cues::SetPiece* set_piece = nullptr;
};

/// Turns the cue sheet into legs. Landing -1 is the start. The sheet and the settings must outlive it.
class Router {
public:
    Router(const cues::CueSheet& sheet, const Settings& settings);

    int landing_count() const { return static_cast<int>(aims_.size()); }
    const Aim& aim(int landing) const { return aims_[landing]; }

    /// The ways on from a landing, the most wanted first.
    std::vector<Route> routes_from(int landing) const;

    /// A last resort that passes over the landings between.
    Route plain_route(int from, int to) const { return hops(from, to, false); }

private:
    Leg leg_between(int from, int to) const;
    Route hops(int from, int to, bool takes_off) const;
    Route loop(const cues::SetPiece& piece) const;
    Route finish(int from) const;

    const cues::CueSheet* sheet_;
    const Settings* settings_;
    std::vector<Aim> aims_;
};

}  // namespace sledsong::plan
