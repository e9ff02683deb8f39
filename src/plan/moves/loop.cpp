#include <algorithm>

#include "plan/moves/moves.hpp"
#include "plan/moves/strokes.hpp"

namespace sledsong::plan::moves {
namespace {

/// Shorter than a flight after which a touchdown would look like a landing on no note.
constexpr int longest_gap_frames = 5;
constexpr double gap_px = 42;
/// What he needs on either side of his centre to pass through the gap, hat included.
constexpr double half_width_px = 13;

Push push_for(const Settings& settings) { return settings.red_loops ? Push::boost : Push::none; }

/// How far from the gap's nearer end he flies through it; negative if he misses it.
double gap_clearance_px(const Body& launch, Vec2 from, Vec2 to, double frames) {
    const double width_px = length(to - from);
    const Vec2 across = (to - from) * (1 / width_px);
    const auto side = [&](double frame) { return cross(across, flown(launch, frame).centre - from); };
    double early = 0;
    double late = frames;
    const bool starts_below = side(early) > 0;
    if (starts_below == (side(late) > 0)) return -1;
    for (int i = 0; i < 7; ++i) ((side((early + late) / 2) > 0) == starts_below ? early : late) = (early + late) / 2;
    const Body passing = flown(launch, early);
    const double along_px = dot(passing.centre - from, across);
    const double squareness = std::abs(cross(across, passing.velocity)) / length(passing.velocity);
    return std::min(along_px, width_px - along_px) * squareness;
}

}  // namespace

bool loop_approach(const Situation& situation, math::Random& random, Sketch& sketch) {
    Pen pen = begin(situation, random);
    const double leaving_frame = situation.leg.end_frame - 4 + 10 * random.wobble();
    const double diving_frames = leaving_frame - pen.frame() - random.between(9, 18);
    const double pulling_out_frame = pen.frame() + diving_frames;
    if (random.chance(0.7)) pen.crest(math::radians(60), diving_frames, random.between(0.3, 0.85));
    pen.run_until(pulling_out_frame);
    kick(pen, random, random.between(-0.6, -0.05), leaving_frame);
    const int gap_frames = std::min(longest_gap_frames, static_cast<int>(gap_px / pen.speed() + 0.6));
    return end_in_gap(situation, pen, gap_frames, sketch);
}

bool loop(const Situation& situation, math::Random& random, Sketch& sketch) {
    Pen pen = begin(situation, random);
    const Push push = push_for(situation.settings);
    const double turn = pen.slope() + math::full_turn - random.between(0.55, 1.3);

    // Wide where he is fast and tight at the top, as a roller coaster's is.
    const double top = 1 / random.between(22, 24 + 0.45 * pen.speed() * pen.speed());
    const double rising = top * random.between(0.35, 1);
    const double falling = top * random.between(0.3, 1);
    const Arc way_in{random.between(8, 25), 0, rising, push};
    const Arc way_out{random.between(6, 20), falling, 0};
    const double round = turn - way_in.turn_at(1) - way_out.turn_at(1);
    const double upward = round * random.between(0.4, 0.6);
    pen.arc(way_in);
    pen.arc({2 * upward / (rising + top), rising, top, push});
    pen.arc({2 * (round - upward) / (top + falling), top, falling});
    pen.arc(way_out);
    pen.straight(random.between(0, 14));
    if (!end_before_landing(situation, pen, sketch)) return false;

    // The next pad must lie well below the way in.
    const Vec2 gap_from = situation.footing.lip.at;
    if (sketch.guess.body.centre.y < gap_from.y + 24) return false;
    const double clearance_px =
        gap_clearance_px(pen.launch(), gap_from, pen.runway().start.at, situation.leg.end_frame - pen.frame());
    sketch.flaw = std::max(0.0, half_width_px + 3 - clearance_px) + 60 * top;
    return clearance_px > half_width_px - 4;
}

}  // namespace sledsong::plan::moves
