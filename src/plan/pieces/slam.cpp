
#include "plan/pieces/pieces.hpp"

namespace sledsong::plan::pieces {
namespace {

void prepare_slam(const cues::SetPiece& piece, const Settings& settings, Aims& aims) {
    gather_speed(aims, piece.first, 6, settings);
}

/// A jump that comes down flat on a nearly level pad.
Legs slam_legs(const cues::SetPiece& piece, const Itinerary& itinerary) {
    Leg down = itinerary.hop(piece.first, piece.via.front());
    Leg away = itinerary.hop(piece.via.front(), piece.last);
    if (!down.next) return {};
    Aim& slam = *down.next;
    slam.speed_into_pad = 4.5;
    slam.least_impact = 3.7;
    slam.pad_slope = 0.05;
    down.air_share = 0.8;
    down.drop_px = 50;
    down.jump_px = 10;
    down.repertoire.trials = 2;
    away.landing = slam;
    return {down, away};
}

}  // namespace

const Figure slam{prepare_slam, slam_legs};

}  // namespace sledsong::plan::pieces
