#include "plan/route.hpp"

#include <algorithm>

#include "plan/pieces/pieces.hpp"

namespace sledsong::plan {

namespace {

/// Where one turn could not be made, the next is left out too, or he would ride backwards from then on.
bool suits(const cues::SetPiece& piece, double hand) {
    const bool turns = piece.kind == CueKind::turnaround || piece.kind == CueKind::wall;
    return !turns || piece.backwards == (hand > 0);
}

}  // namespace

Router::Router(const cues::CueSheet& sheet, const Settings& settings)
    : sheet_(&sheet), settings_(&settings), aims_(aims_for(sheet, settings)) {
    for (const cues::SetPiece& piece : sheet.set_pieces) pieces::figure_for(piece.kind).prepare(piece, settings, aims_);
}

Route Router::plain_route(int from, int to) const {
    if (to >= landing_count()) return {.legs = pieces::ending(itinerary(), from), .to = landing_count()};
    return {.legs = itinerary().after_hills(itinerary().hop(from, to)), .to = to};
}

std::vector<Route> Router::routes_from(int landing, double hand) const {
    std::vector<Route> routes;
    const auto piece = std::ranges::lower_bound(sheet_->set_pieces, landing, {}, &cues::SetPiece::first);
    if (piece != sheet_->set_pieces.end() && piece->first == landing && suits(*piece, hand)) {
        Route route{pieces::figure_for(piece->kind).legs(*piece, itinerary()), piece->last, false, &*piece};
        if (const auto takeoff = piece->takeoff) {
            routes.push_back(route);
            routes.back().takes_off = true;
            routes.back().legs.back().takeoff_frame = takeoff->frame;
        }
        routes.push_back(route);
        if (piece->kind == CueKind::flip && piece->backwards) {
            // A front flip is the easier, and as good a flip.
            cues::SetPiece forwards = *piece;
            forwards.backwards = false;
            route.legs = pieces::figure_for(piece->kind).legs(forwards, itinerary());
            routes.push_back(route);
        }
    }
    if (landing >= 0 && landing + 1 < landing_count()) {
        if (const auto takeoff = sheet_->landings[landing].takeoff) {
            Leg leg = itinerary().hop(landing, landing + 1);
            leg.takeoff_frame = takeoff->frame;
            routes.push_back({itinerary().after_hills(leg), landing + 1, true});
        }
    }
    routes.push_back(plain_route(landing, landing + 1));
    return routes;
}

}  // namespace sledsong::plan
