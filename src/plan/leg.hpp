#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "math/random.hpp"
#include "plan/aim.hpp"
#include "plan/shape/body.hpp"
#include "plan/shape/runway.hpp"

/// The words that the search shares with the moves and costs, so that it need know none of them by name.
namespace sledsong::plan {

/// Where a leg leaves him, and the next takes him up.
struct Footing {
    physics::Rider rider;
    Body body;
    int frame = 0;
    Lip lip;  ///< The end of the last runway.
    /// Whether he is still on that runway, which the next must then continue. Otherwise he is in the air.
    bool rolling = false;
    double hand = 1;      ///< That of his next pad.
    double lowest_y = 0;  ///< Of the last few legs.
};

enum class Ending : std::uint8_t {
    before_landing,  ///< In the air, on the frame before the next landing.
    in_gap,          ///< `Sketch::gap_frames` after he leaves the runway.
    rolling,         ///< Just short of the runway's end.
    at_rest,
};

/// How a leg goes, whether guessed by the pen or ridden.
struct Outcome {
    Body body;  ///< As it ends.
    double frame = 0;
    double impact = 0;
    double mean_speed = 0;
    double air_frames = 0;
    double arc_px = 0;
    double stress = 0;
    int scraping_frames = 0;  ///< On which more than his runners and feet touch.
};

struct Move;

/// What an onlooker would recognise if it came again.
struct Manner {
    const Move* move = nullptr;
    double exit_slope = 0;
    double air_share = 0;
};

/// A runway that may be worth riding.
struct Sketch {
    Runway runway;
    Ending ending = Ending::before_landing;
    int gap_frames = 0;
    double next_hand = 1;
    double leaving_frame = 0;  ///< When he should reach the runway's end.
    Outcome guess;
    Manner manner;
    double flaw = 0;  ///< What the move itself holds against it.
};

struct Leg;

struct Situation {
    const Leg& leg;
    const Footing& footing;
    const Settings& settings;
    const Manner* echo;  ///< How he rode this passage the last time, if it has come before.
};

struct Move {
    /// Fills in the sketch from random choices, or returns false where they come to nothing.
    bool (*sketch)(const Situation&, math::Random&, Sketch&);
    double weight = 1;  ///< How often it is tried, against its fellows.
};

struct Cost {
    /// Infinite for what the leg does not allow.
    double (*measure)(const Situation&, const Sketch&, const Outcome&);
    double weight = 1;
    /// A guess at the next leg's costs. It ranks the runs in a beam, and is forgotten once that leg is ridden.
    bool outlook = false;
};

struct Repertoire {
    std::span<const Move> moves;
    std::span<const Cost> costs;
    std::size_t sketches = 1;  ///< A factor, for moves whose sketches mostly come to nothing.
    std::size_t trials = 1;    ///< A factor, for moves that the pen guesses badly.
};

/// One step of the search: a runway, and the ride on it and after it.
struct Leg {
    Repertoire repertoire;
    std::optional<Aim> landing;  ///< The landing on which it begins.
    std::optional<Aim> next;     ///< The landing that it leads towards.
    std::optional<Aim> after_next;
    int landing_index = -1;
    int start_frame = 0;  ///< Of the last landing.
    int end_frame = 0;    ///< Exact before a landing; otherwise what to aim at.
    std::optional<int> takeoff_frame;

    // Wishes, as in `Aim`.
    double pace = 0;
    double end_pace = 0;
    double drop_px = 0;
    double air_share = 0;
    double jump_px = 0;
    double least_arc_px = 0;
    double detail_px = 0;

    double roll = 0;  ///< How far a hill should turn him over its crest.

    // For a flight that turns him.
    double turn = 0;  ///< Roughly, with his leading end going down.
    double least_turn = 0;
    bool changes_hand = false;
    double least_exit_slope = 0;
    double most_exit_slope = 0;
};

}  // namespace sledsong::plan
