#pragma once

#include <vector>

#include "plan/itinerary.hpp"

namespace sledsong::plan {

/// One way from a landing to a later one, or to the end of the ride.
struct Route {
    Legs legs;
    int to = 0;  ///< The landing that it reaches; the number of landings for the end.
    bool takes_off = false;
    const cues::SetPiece* set_piece = nullptr;
};

/// Says which routes to try from each landing, of which -1 is the start. The sheet and the settings must outlive it.
class Router {
public:
    Router(const cues::CueSheet& sheet, const Settings& settings);

    int landing_count() const { return static_cast<int>(aims_.size()); }
    const Aim& aim(int landing) const { return aims_[landing]; }

    /// The most wanted first. `hand` is that with which he lands there.
    std::vector<Route> routes_from(int landing, double hand) const;

    /// With no set piece or take-off, and passing over any landings between.
    Route plain_route(int from, int to) const;

private:
    Itinerary itinerary() const { return {*sheet_, *settings_, aims_}; }

    const cues::CueSheet* sheet_;
    const Settings* settings_;
    Aims aims_;
};

}  // namespace sledsong::plan
