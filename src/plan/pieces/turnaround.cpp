#include <algorithm>
#include <array>

#include "plan/costs.hpp"
#include "plan/moves/strokes.hpp"
#include "plan/pieces/flight.hpp"
#include "plan/pieces/pieces.hpp"

namespace sledsong::plan::pieces {
namespace {

/// Between the lowest of the track that he came by and his way back under it.
constexpr double underpass_px = 22;

bool down_the_wall(const Situation& situation, math::Random& random, Sketch& sketch) {
    Pen pen = begin(situation, random);
    const double leaving_frame = situation.leg.end_frame - random.between(4, 16);
    pen.run_until(pen.frame() + (leaving_frame - pen.frame()) * random.between(0, 0.55));
    kick(pen, random, random.between(-0.3, 0.35), leaving_frame);
    if (!end_before_landing(situation, pen, sketch)) return false;
    const double highest_y = std::min(sketch.guess.body.centre.y, pen.lip().at.y) - sketch.guess.arc_px;
    sketch.flaw = 0.3 * std::max(0.0, situation.footing.lowest_y + underpass_px - highest_y);
    return true;
}

constexpr std::array return_moves{Move{down_the_wall}};
constexpr std::array return_costs{Cost{costs::accent, 0.3}, Cost{costs::strain}, Cost{costs::arrival, 1, true}};

void prepare_turnaround(const cues::SetPiece& piece, const Settings& settings, Aims& aims) {
    if (piece.kind == CueKind::turnaround) gather_speed(aims, piece.first, 6.8, settings);
    aims[piece.first].pad_slope = 0;
}

/// He flies up nose first, meets a wall with his runners, and slides down it tail first. A quarter pipe takes nearly
/// all his forward speed beforehand; otherwise the wall does.
Legs turnaround_legs(const cues::SetPiece& piece, const Itinerary& itinerary) {
    const bool pipe = piece.kind == CueKind::turnaround;
    Leg up = itinerary.hop(piece.first, piece.via.front());
    Leg down = itinerary.hop(piece.via.front(), piece.last);
    if (!up.next) return {};
    Aim& wall = *up.next;
    wall.least_pad_slope = math::radians(pipe ? 66 : 76);
    wall.most_pad_slope = math::radians(90);
    wall.pad_slope = math::radians(80);
    wall.speed_into_pad = pipe ? std::clamp(wall.speed_into_pad, 1.5, 2.8) : 3.6;
    wall.speed_on_pad.reset();
    up.end_pace = 3.8;
    up.changes_hand = true;
    up.turn = pipe ? 0 : -math::pi / 4;
    up.jump_px = pipe ? 25 : 8;
    up.drop_px = pipe ? -30 : -10;
    up.least_exit_slope = math::radians(pipe ? -82 : -68);
    up.most_exit_slope = math::radians(pipe ? -55 : -15);
    down.landing = wall;
    down.repertoire = {.moves = return_moves, .costs = return_costs, .sketches = 2};

    Legs legs = with_flick(up);
    legs.push_back(down);
    return legs;
}

}  // namespace

const Figure turnaround{prepare_turnaround, turnaround_legs};

}  // namespace sledsong::plan::pieces
