#include <algorithm>
#include <array>

#include "plan/costs.hpp"
#include "plan/moves/strokes.hpp"
#include "plan/pieces/pieces.hpp"
#include "plan/tuning.hpp"

namespace sledsong::plan::pieces {
namespace {

/// Shorter than a flight after which a touchdown would look like a landing on no note.
constexpr int longest_gap_frames = 5;
constexpr double gap_px = 42;
/// What he needs on either side of his centre to pass through the gap, hat included.
constexpr double half_width_px = 13;
/// The loop ends at least so far above the way in, so that he flies in under it.
constexpr double headroom_px = 22;

Push push_for(const Settings& settings) { return settings.red_loops ? Push::boost : Push::none; }

/// Wide where he is fast and tight at the top, as a roller coaster's is. Curvatures are in radians a pixel.
struct Shape {
    double exit_slope;
    double top;
    double rising;
    double falling;
    double upward_share;
    double way_in_px;
    double way_out_px;
};

Pen drawn(Pen pen, const Shape& shape, double lead_in_px, Push push) {
    const Arc way_in{shape.way_in_px, 0, shape.rising, push};
    const Arc way_out{shape.way_out_px, shape.falling, 0};
    const double turn = pen.slope() + math::full_turn - shape.exit_slope - way_in.turn_at(1) - way_out.turn_at(1);
    pen.straight(lead_in_px, push);
    pen.arc(way_in);
    pen.arc({2 * turn * shape.upward_share / (shape.rising + shape.top), shape.rising, shape.top, push});
    pen.arc({2 * turn * (1 - shape.upward_share) / (shape.top + shape.falling), shape.top, shape.falling});
    pen.arc(way_out);
    return pen;
}

/// The way in, between the approach's lip and the loop's first line.
struct Gap {
    Vec2 middle;
    Vec2 across;
    double half_px;
    Vec2 down;

    double height_px(Vec2 point) const { return dot(middle - point, down); }

    /// He as he falls through its level.
    Body passing(const Body& launch) const {
        const double falling = dot(launch.velocity, down);
        const double pull = gravity * down.y;
        return flown(launch, (std::sqrt(falling * falling + 2 * pull * height_px(launch.centre)) - falling) / pull);
    }
};

bool loop_approach(const Situation& situation, math::Random& random, Sketch& sketch) {
    Pen pen = begin(situation, random);
    const double leaving_frame = situation.leg.end_frame - 4 + 10 * random.wobble();
    const double diving_frames = leaving_frame - pen.frame() - random.between(9, 18);
    const double pulling_out_frame = pen.frame() + diving_frames;
    if (random.chance(0.7)) pen.crest(math::radians(60), diving_frames, random.between(0.3, 0.85));
    pen.run_until(pulling_out_frame);
    kick(pen, random, random.between(-0.7, -0.3), leaving_frame);
    const int gap_frames = std::min(longest_gap_frames, static_cast<int>(gap_px / pen.speed() + 0.6));
    return end_in_gap(situation, pen, gap_frames, sketch);
}

bool round_the_loop(const Situation& situation, math::Random& random, Sketch& sketch) {
    const Pen entry = begin(situation, random);
    const Push push = push_for(situation.settings);
    const Vec2 span = entry.runway().start.at - situation.footing.lip.at;
    const Vec2 across = span * (1 / length(span));
    const Gap gap{situation.footing.lip.at + span * 0.5, across, length(span) / 2,
                  quarter_turn(across) * situation.footing.hand};

    const double top = 1 / random.between(20, (push == Push::none ? 16 : 36) + 0.3 * entry.speed() * entry.speed());
    const Shape shape{random.between(0.75, 1.45),
                      top,
                      top * random.between(0.3, 1.15),
                      top * random.between(0.3, 1.1),
                      random.between(0.4, 0.6),
                      random.between(6, 22),
                      random.between(6, 22)};
    Pen pen = drawn(entry, shape, 0, push);
    if (!pen.holds() || gap.height_px(pen.lip().at) < headroom_px - 4) return false;

    // A straight lead-in slides the whole loop along, until he leaves through the middle of the gap.
    const double short_px = dot(gap.middle - gap.passing(pen.launch()).centre, across);
    if (short_px > 2) pen = drawn(entry, shape, short_px, push);
    if (gap.height_px(pen.lip().at) < headroom_px || !end_before_landing(situation, pen, sketch)) return false;

    // The next pad must lie well below the way in.
    if (gap.height_px(sketch.guess.body.centre) > -24) return false;
    const Body passing = gap.passing(pen.launch());
    const double squareness = dot(passing.velocity, gap.down) / length(passing.velocity);
    const double clearance_px = (gap.half_px - std::abs(dot(passing.centre - gap.middle, across))) * squareness;
    sketch.flaw = std::max(0.0, half_width_px + 3 - clearance_px) + 4000 / pen.distance_px();
    return clearance_px > half_width_px - 3;
}

constexpr std::array approach_moves{Move{loop_approach}};
constexpr std::array loop_moves{Move{round_the_loop}};
constexpr std::array loop_costs{Cost{costs::strain, 0.3}, Cost{costs::arrival, 1, true}};

/// From 0 to 1. A big loop takes loud music and a long time.
double size_of(const cues::SetPiece& piece, const Aims& aims) {
    const double frames = aims[piece.last].frame - aims[piece.first].frame;
    return std::clamp(std::min((aims[piece.first].pace - 6) / 2.3, (frames - 82) / 16), 0.0, 1.0);
}

/// A loop takes more speed than one dive can give, so he lands on its first pad fast and already diving.
void prepare_loop(const cues::SetPiece& piece, const Settings& settings, Aims& aims) {
    const double size = size_of(piece, aims);
    make_room(aims, piece.first, 50);
    if (settings.red_loops) return;
    gather_speed(aims, piece.first,
                 tuning::small_loop_pad_speed + size * (tuning::big_loop_pad_speed - tuning::small_loop_pad_speed),
                 settings);
    aims[piece.first].pad_slope = tuning::loop_pad_slope;
    aims[piece.first].insistence = 2;
}

Legs loop_legs(const cues::SetPiece& piece, const Itinerary& itinerary) {
    const Settings& settings = itinerary.settings;
    Leg approach = itinerary.hop(piece.first, piece.last);
    approach.detail_px = std::max(2.0, settings.line_detail_px * 0.75);
    const Leg round = continued(approach, {.moves = loop_moves, .costs = loop_costs, .sketches = 5});
    approach.repertoire = {approach_moves, costs::of_passing};
    const double pad_speed = itinerary.aims[piece.first].speed_on_pad.value_or(tuning::small_loop_pad_speed);
    const int loop_frames = static_cast<int>(6 * pad_speed + 4);
    approach.end_frame -= std::min(loop_frames, itinerary.frames_between(piece.first, piece.last) * 7 / 10);
    approach.end_pace = settings.red_loops ? 8 : std::min(pad_speed + 1.5, settings.speed_limit_px_per_frame - 1.5);
    return {approach, round};
}

}  // namespace

const Figure loop{prepare_loop, loop_legs};

}  // namespace sledsong::plan::pieces
