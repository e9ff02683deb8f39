#include <algorithm>
#include <array>

#include "plan/costs.hpp"
#include "plan/moves/strokes.hpp"
#include "plan/pieces/flight.hpp"
#include "plan/pieces/pieces.hpp"

namespace sledsong::plan::pieces {
namespace {

/// A rider's length, and a little for the landing's own jolt.
constexpr double lowest_arc_px = 18;
constexpr int high_arc_frames = 66;

bool leap(const Situation& situation, math::Random& random, Sketch& sketch) {
    const Leg& leg = situation.leg;
    Pen pen = begin(situation, random);
    const double frames = leg.end_frame - pen.frame();
    const double leaving_frame = leg.takeoff_frame ? *leg.takeoff_frame + 0.3 * random.wobble()
                                                   : pen.frame() + frames * random.between(0.1, 0.4);
    if (random.chance(0.25)) pen.run_until(pen.frame() + (leaving_frame - pen.frame()) * random.between(0, 0.4));
    const double rising_speed = gravity * (leg.end_frame - leaving_frame) / 2 * random.between(0.8, 1.35);
    const double slope = -std::min(math::arcsine(rising_speed / pen.speed()), math::radians(66));
    kick(pen, random, slope, leaving_frame);
    return end_before_landing(situation, pen, sketch);
}

constexpr std::array arc_moves{Move{leap}};
constexpr std::array arc_costs{Cost{costs::jump_height},     Cost{costs::pace, 0.3}, Cost{costs::melody, 0.7},
                               Cost{costs::accent},          Cost{costs::strain},    Cost{costs::air_time},
                               Cost{costs::arrival, 1, true}};

Legs arc_legs(const cues::SetPiece& piece, const Itinerary& itinerary) {
    Leg leg = itinerary.hop(piece.first, piece.last);
    leg.repertoire = {.moves = arc_moves, .costs = arc_costs, .sketches = 2, .trials = 2};
    leg.jump_px = std::max(lowest_arc_px + 3, height_px_of(piece, itinerary.settings, itinerary.aims));
    leg.least_arc_px = lowest_arc_px;
    leg.air_share = 0.82;
    if (piece.takeoff || itinerary.frames_between(piece.first, piece.last) < high_arc_frames) return {leg};

    // Over so long a flight the least spin would land him on his head, so a speck past the lip trims it.
    leg.least_exit_slope = math::radians(-62);
    leg.most_exit_slope = math::radians(-20);
    return with_flick(leg);
}

}  // namespace

const Figure arc{prepare_high_flight, arc_legs};

}  // namespace sledsong::plan::pieces
