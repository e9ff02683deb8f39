#include <algorithm>

#include "plan/pieces/flight.hpp"
#include "plan/pieces/pieces.hpp"

namespace sledsong::plan::pieces {
namespace {

void prepare_ceiling(const cues::SetPiece& piece, const Settings& settings, Aims& aims) {
    gather_speed(aims, piece.first, 6.5, settings);
    aims[piece.first].pad_slope = 0.05;
}

void make_ceiling(Aim& aim) {
    aim.least_pad_slope = math::pi - math::radians(40);
    aim.most_pad_slope = math::pi + math::radians(40);
    aim.pad_slope = math::pi - 0.1;
    aim.speed_into_pad = std::clamp(aim.speed_into_pad, 1.5, 2.8);
}

/// Half a back flip brings his runners up to the ceiling, and the other half brings them down again.
Legs ceiling_legs(const cues::SetPiece& piece, const Itinerary& itinerary) {
    const std::vector<int> landings = landings_of(piece);
    Legs legs;
    for (std::size_t i = 0; i + 1 < landings.size(); ++i) {
        Leg leg = itinerary.hop(landings[i], landings[i + 1]);
        if (!leg.landing || !leg.next) return {};
        const bool upwards = i % 2 == 0;
        make_ceiling(upwards ? *leg.next : *leg.landing);
        if (!upwards && i + 2 < landings.size()) {
            leg.next->pad_slope = 0.2;
            leg.next->speed_into_pad = std::max(leg.next->speed_into_pad, 2.5);
        }
        leg.changes_hand = true;
        leg.turn = upwards ? -math::pi : math::pi;
        leg.jump_px = 0;
        leg.drop_px = upwards ? -45 : 60;
        leg.least_exit_slope = upwards ? math::radians(-45) : 0;
        leg.most_exit_slope = upwards ? math::radians(10) : 0;
        std::ranges::copy(with_flick(leg), std::back_inserter(legs));
    }
    return legs;
}

}  // namespace

const Figure ceiling{prepare_ceiling, ceiling_legs};

}  // namespace sledsong::plan::pieces
